import {fromSeat, overview} from "./board/camera";
import {Overlay} from "./board/overlay";
import {cellsOf, Ghost, Scene} from "./board/scene";
import {BoardView} from "./board/view";
import {BuildBar} from "./build_bar";
import {box, button, fill, make, write} from "./dom";
import {say} from "./phrases";
import {Visit} from "./screen";
import {theme} from "./theme";
import {Turn} from "./turn";
import {viewButtons} from "./view_buttons";
import {GamePage, Moved, Stage, View} from "./wire";

export function sceneOf(stage: Stage): Scene
{
    return {size : stage.size, pieces : stage.board, isTable : stage.world === "director"};
}

export function frontOverlay(letters: boolean): Overlay
{
    return {letters, seats : [ {seat : "builder", text : say("board.front")} ]};
}

function ghostsOf(stage: Stage): Ghost[]
{
    const ofMove = ({move, pieces, refusal}: Moved, opacity: number): Ghost[] =>
        pieces.map(piece => ({
                       piece,
                       opacity,
                       tint : refusal ? theme().faint : (move.kind === "remove" ? "#ffffff" : undefined)
                   }));
    return [
        ...stage.tries.flatMap(own => ofMove(own, 0.42)), ...stage.oracle.flatMap(own => ofMove(own, 0.22)),
        ...(stage.feedback?.missing ?? []).map(piece => ({piece, opacity : 0.3}))
    ];
}

function overlayOf({stage, seat, active_seat}: View, letters: boolean): Overlay
{
    const marks: NonNullable<Overlay["marks"]> =
        (stage.feedback?.wrong ??
         []).map(piece => ({cell : cellsOf(piece)[0], color : theme().bad, isCrossed : true}));
    if (stage.world !== "director") {
        return {...frontOverlay(letters), marks};
    }
    marks.push(...stage.tries.map((own, index) => ({
                                      cell : own.move.cell,
                                      color : own.refusal ? theme().bad : theme().text,
                                      text : say("board.try", {number : index + 1})
                                  })));
    const seats = stage.seats.map(
        own => ({
            seat : own,
            text : own === seat ? say("seat.yours", {seat : say(`seat.${own}`)}) : say(`seat.${own}`),
            isActive : own === active_seat
        }));
    return {letters, marks, seats, wallCells : stage.wall_cells};
}

/**
 * Shows the board that everyone sees, with the tools of a seat that builds, or the structures that a speaker
 * picks from.
 */
export class BoardPanel {
    readonly element: HTMLElement;
    readonly board: BoardView;
    private readonly title = make("h2");
    private readonly choices = box("choices");
    private readonly tools = box("");
    private bar?: BuildBar;
    private view: View;
    private turn: Turn|null = null;
    private letters = false;
    private shownChoices = "";

    constructor(view: View, private readonly visit: Visit, lettersButton: HTMLElement)
    {
        const home = view.stage.world === "director" ? fromSeat(view.seat) : overview(view.stage.size);
        this.view = view;
        this.board =
            new BoardView("board", `${say("board.name")}. ${say("board.help")}`, sceneOf(view.stage));
        this.board.setPose(home);
        this.element = make("section", {id : "boardPanel"},
                            make("header", {}, this.title,
                                 box("tools", ...viewButtons(this.board, view.stage, home), lettersButton)),
                            this.board.element, this.choices, this.tools);
    }

    update(page: GamePage, turn: Turn|null, letters: boolean): void
    {
        const {stage, controls, over} = this.view = page.view;
        this.turn = turn;
        this.letters = letters;
        if (controls.building && !this.bar) {
            this.bar = new BuildBar(controls.building, stage, this.board, this.visit, () => this.redraw());
            this.tools.append(this.bar.element);
        }
        const awaitsPick = stage.choices.length > 0;
        write(this.title, awaitsPick ? say("pick.title") : stage.board_title);
        this.board.element.hidden = awaitsPick;
        this.tools.hidden = !controls.building || Boolean(stage.feedback) || awaitsPick || over;
        this.bar?.update(page.id, stage, controls.building ? turn : null);
        this.showChoices();
        this.redraw();
    }

    private showChoices(): void
    {
        const {stage, controls} = this.view;
        const mayPick = this.turn !== null && controls.may_pick;
        const shown = JSON.stringify([ stage.choices, mayPick, this.letters ]);
        if (shown === this.shownChoices) {
            return;
        }
        this.shownChoices = shown;
        const pick = (number: number|null) => (): unknown => this.turn?.send({action : "pick", number});
        const cards = stage.choices.map(({words, pieces}, index) => {
            const scene = {...sceneOf(stage), pieces};
            const own = new BoardView(`choice${index + 1}`, say("pick.name", {number : index + 1}), scene);
            own.show(scene, frontOverlay(this.letters));
            return box("choice", own.element, box("caption", words),
                       mayPick && button(`pick${index + 1}`, say("pick.one", {number : index + 1}),
                                         pick(index + 1), "primary"));
        });
        fill(this.choices, ...cards,
             mayPick && cards.length > 0 && button("pickNone", say("pick.none"), pick(null)));
    }

    private redraw(): void
    {
        const {stage, over} = this.view;
        const draft = over ? null : this.bar?.draft;
        const ghosts: Ghost[] =
            [...ghostsOf(stage), ...(draft?.removed ?? []).map(piece => ({piece, opacity : 0.15})) ];
        const pieces = draft?.board ?? stage.board;
        const cursor = this.bar?.cursor;
        // A stack hides its square, so its top piece shows the cursor too.
        const top = pieces.flatMap(cellsOf)
                        .filter(([ x, , z ]) => String([ x, z ]) === String(cursor))
                        .sort((a, b) => b[1] - a[1])[0];
        if (top) {
            ghosts.push({piece : [ "", top ], opacity : 0.35, tint : "#ffffff"});
        }
        this.board.show({...sceneOf(stage), pieces, ghosts, cursor}, overlayOf(this.view, this.letters));
    }
}
