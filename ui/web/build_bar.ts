import {cellsOf, Square} from "./board/scene";
import {BoardView} from "./board/view";
import {box, button, labelled, make, write} from "./dom";
import {say} from "./phrases";
import {Visit} from "./screen";
import {brickColor, brickInk} from "./theme";
import {Turn} from "./turn";
import {toolButton} from "./view_buttons";
import {Building, Draft, Stage} from "./wire";

interface Tool {
    kind: "place"|"remove";
    color: string;
    size: "small"|"large";
    turns: number;
}

type Edit = (Tool&{x : number, z : number})|{keep : true};

const arrowKeys = [ "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown" ];
const arrowSteps: Square[] = [ [ 1, 0 ], [ 0, -1 ], [ -1, 0 ], [ 0, 1 ] ];

/**
 * Lets a person build. It knows no rules: it keeps their clicks, and asks the host what stands after them.
 */
export class BuildBar {
    readonly element: HTMLElement;
    draft: Draft|null = null;
    cursor: Square|null = null;

    private readonly tool: Tool;
    private edits: Edit[] = [];
    private occasion = "";
    private turn: Turn|null = null;
    private refusal = "";
    /** Each edit waits for the host's answer to the one before. */
    private work: Promise<unknown> = Promise.resolve();
    private readonly swatches: HTMLButtonElement[];
    private readonly large =
        toolButton("large", say("build.large"), say("build.large_help"),
                   () => this.choose({kind : "place", size: this.tool.size === "large"? "small": "large"}));
    private readonly rotate =
        toolButton("turn", say("web.turn"), say("build.turn_help"), () => this.turnPiece());
    private readonly remove =
        toolButton("remove", say("web.remove"), say("build.remove_help"),
                   () => this.choose({kind : this.tool.kind === "remove" ? "place" : "remove"}));
    private readonly undo = toolButton("undo", say("build.undo"), say("build.undo_help"),
                                       () => this.edit(edits => edits.slice(0, -1)));
    private readonly keep =
        button("keep", say("build.keep"), () => this.edit(edits => [...edits, {keep : true}]));
    private readonly tryOut = button("try", say("build.try"), () => this.send("trial"));
    private readonly submit = button("submit", say("build.submit"), () => this.send("action"), "primary");
    private readonly confidence = labelled(
        make("select", {id : "confidence", onchange: () => this.edit(edits => edits)},
             ...["question", 1, 2, 3, 4].map(own => make("option", {}, say(`build.confidence_${own}`)))),
        {"aria-label" : say("build.confidence")});
    private readonly hint = labelled(make("p", {id : "buildHint", className: "caption"}), {role : "status"});
    private readonly spoken = labelled(box("unseen"), {role : "status"});

    constructor(private readonly rules: Building, private stage: Stage, private readonly board: BoardView,
                private readonly visit: Visit, private readonly onChange: () => void)
    {
        this.tool = {kind : "place", color : rules.colors[0], size : "small", turns : 0};
        this.swatches = rules.colors.map(color => {
            const swatch = toolButton(
                color, say(`letter.${color}`),
                say("board.with_key", {action : say(`color.${color}`), key : color[0].toUpperCase()}),
                () => this.choose({kind : "place", color}));
            swatch.classList.add("swatch");
            Object.assign(swatch.style, {background : brickColor(color), color : brickInk(color)});
            return swatch;
        });
        this.element =
            box("build",
                box("tools", ...this.swatches, rules.large_pieces && this.large,
                    rules.large_pieces && this.rotate, this.remove, this.undo),
                box("buttons", box("apart", this.hint), rules.takes_lists && this.keep,
                    rules.has_tries && this.tryOut, rules.needs_rating && this.confidence, this.submit),
                this.spoken);
        board.onHover = square => this.pointAt(square);
        board.onTap = (square, isSecondButton) =>
            this.use(square, isSecondButton ? "remove" : this.tool.kind);
        board.onKey = event => this.turn !== null && this.handleKey(event);
    }

    /** A draft lasts for a whole turn of the game, so a question does not undo it. */
    update(pageId: string, stage: Stage, turn: Turn|null): void
    {
        const occasion = `${pageId}/${stage.turn}/${Boolean(stage.feedback)}`;
        const isNew = turn !== this.turn;
        this.stage = stage;
        this.turn = turn;
        if (occasion !== this.occasion) {
            this.occasion = occasion;
            this.edits = this.visit.unsent.get<Edit[]>("edits", occasion) ?? [];
            this.draft = null;
            this.refusal = "";
            this.confidence.selectedIndex = 0;
        }
        if (isNew && turn) {
            this.edit(edits => edits, false);
            this.board.element.focus({preventScroll : true});
        }
        this.cursor = turn ? this.cursor : null;
        this.refresh();
    }

    private pointAt(square: Square|null): void
    {
        if (this.turn && String(square) !== String(this.cursor)) {
            this.cursor = square;
            this.onChange();
        }
    }

    private choose(change: Partial<Tool>): void
    {
        Object.assign(this.tool, change);
        this.refresh();
    }

    private use([ x, z ]: Square, kind: Tool["kind"]): void
    {
        const edit = {...this.tool, kind, x, z};
        this.edit(edits => this.rules.one_move ? [ edit ] : [...edits, edit ]);
    }

    /** A finger cannot hover, so a large piece that was just put down turns where it lies. */
    private turnPiece(): void
    {
        this.choose({turns : (this.tool.turns + 1) % 4});
        const last = this.edits[this.edits.length - 1];
        if (last && "x" in last && last.kind === "place" && last.size === "large") {
            const turned = {...last, turns : this.tool.turns};
            this.edit(edits => [...edits.slice(0, -1), turned]);
        }
    }

    private edit(change: (edits: Edit[]) => Edit[], isInput = true): void
    {
        const turn = this.turn;
        if (!turn || turn.isSending) {
            return;
        }
        if (isInput) {
            turn.stopwatch.noteInput();
        }
        // A button that this edit disables would take the keyboard with it.
        if (document.activeElement === this.undo || document.activeElement === this.keep) {
            this.board.element.focus({preventScroll : true});
        }
        this.work = this.work.then(async () => {
            const edits = change(this.edits);
            const {draft} =
                await turn.ask({do : "draft", edits, confidence : this.confidence.selectedIndex || null});
            if (draft && turn === this.turn) {
                this.refusal = draft.refusal ?? "";
                if (!draft.refusal) {
                    this.edits = edits;
                    this.draft = draft;
                    this.visit.unsent.set("edits", this.occasion, edits);
                }
                this.refresh();
                this.onChange();
            }
        });
    }

    private send(which: "action"|"trial"): void
    {
        const turn = this.turn;
        const times = turn?.stopwatch.times();
        this.work = this.work.then(async () => {
            const action = this.draft?.[which];
            if (action && turn === this.turn) {
                await turn?.send({...action, ...times});
            }
        });
    }

    /** The arrows follow the screen, from whichever side the board is seen. */
    private moveCursor(key: string): void
    {
        const [width, , depth] = this.stage.size;
        const [across, down] =
            arrowSteps[(arrowKeys.indexOf(key) + Math.round(this.board.pose.yaw / 90) + 4) % 4];
        const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
        const [x, z] = this.cursor
                           ? [ within(this.cursor[0] + across, width), within(this.cursor[1] + down, depth) ]
                           : [ width >> 1, depth >> 1 ];
        const height = (this.draft?.board ?? this.stage.board)
                           .flatMap(cellsOf)
                           .filter(cell => cell[0] === x && cell[2] === z)
                           .length;
        write(this.spoken, say("web.square", {column : x + 1, row : depth - z, height}));
        this.pointAt([ x, z ]);
    }

    private handleKey(event: KeyboardEvent): boolean
    {
        const key = event.key.toLowerCase();
        const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.shiftKey;
        const buttons: Record<string, HTMLButtonElement|undefined> =
            {l : this.large, t : this.rotate, x : this.remove, enter : this.submit};
        const own = isPlain ? buttons[key] ?? this.swatches.find(swatch => swatch.id[0] === key)
                            : (key === "z" && (event.ctrlKey || event.metaKey) && this.undo);
        if (own && own.isConnected) {
            // A held Enter must not also submit the next trial.
            if (!event.repeat) {
                own.click();
            }
        } else if (isPlain && (arrowKeys.includes(event.key) || (key === " " && !this.cursor))) {
            this.moveCursor(key === " " ? "ArrowUp" : event.key);
        } else if (isPlain && this.cursor && [ " ", "delete", "backspace" ].includes(key)) {
            this.use(this.cursor, key === " " ? this.tool.kind : "remove");
        } else {
            return false;
        }
        return true;
    }

    private refresh(): void
    {
        const {tool, draft} = this;
        const isOpen = this.turn !== null && !this.turn.isSending;
        const press = (own: HTMLElement, isPressed: boolean): void =>
            own.setAttribute("aria-pressed", String(isPressed));
        this.element.querySelectorAll<HTMLButtonElement>("button, select")
            .forEach(own => own.disabled = !isOpen);
        this.swatches.forEach(swatch => press(swatch, tool.kind === "place" && swatch.id === tool.color));
        press(this.large, tool.size === "large");
        press(this.remove, tool.kind === "remove");
        this.rotate.disabled = !isOpen || tool.size !== "large";
        this.undo.disabled = !isOpen || !draft || draft.empty;
        this.keep.disabled = !isOpen || !draft?.may_keep;
        this.tryOut.disabled = !isOpen || !draft?.trial;
        this.submit.disabled = !isOpen || !draft?.action;
        const usual = this.rules.one_move && draft?.action ? "web.build_moved" : "web.build_hint";
        write(this.hint, this.refusal
                             ? say("build.refused", {reason : say(`refusal.${this.refusal}`)})
                             : say(draft?.kept ? "build.hint_listed" : usual, {count : draft?.kept ?? 0}));
        this.hint.classList.toggle("fault", Boolean(this.refusal));
    }
}
