import {BoardView, linkPoses} from "./board/view";
import {BoardPanel, frontOverlay, sceneOf} from "./board_panel";
import {makeCard} from "./card";
import {Composer} from "./composer";
import {Dialogue} from "./dialogue";
import {box, button, countDown, fill, labelled, make, write} from "./dom";
import {recall, remember} from "./memory";
import {capitalised, say} from "./phrases";
import {Screen, Visit} from "./screen";
import {theme} from "./theme";
import {Turn} from "./turn";
import {toolButton} from "./view_buttons";
import {Feedback, GamePage, Page, View} from "./wire";

function titleOfKnowledge({stage, seat}: View): string
{
    if (stage.cards.length === 1) {
        return "goal.your_wall";
    }
    if (stage.goal) {
        return seat === "speaker" ? "goal.yours" : "goal.title";
    }
    return [ "goal.none", "", "goal.your_walls", "goal.three_walls" ][stage.cards.length];
}

function feedbackText({outcome, points, wrong, missing}: Feedback): string
{
    const key = outcome === "correct" || outcome === "incorrect" ? outcome : "nothing";
    const differences =
        Object.entries({wrong, missing})
            .filter(([, pieces ]) => key === "incorrect" && pieces.length > 0)
            .map(([ name, pieces ]) => say(`speaker.feedback_${name}`, {count : pieces.length}));
    return say(`speaker.feedback_${key}`, {points : points < 0 ? points : `+${points}`}) +
           (differences.length > 0 ? ` ${differences.join(", ")}.` : "");
}

/** Shows one seat of a game: what it knows, the board and the dialogue. */
export class GameScreen implements Screen {
    readonly element: HTMLElement;
    private readonly standing = make("span", {id : "standing"});
    private readonly clock = make("span", {id : "timeLeft"});
    private readonly notice = labelled(make("div", {id : "notice"}), {role : "status"});
    private readonly knowledge =
        {title : make("h2"), callout: box("callout"), cards: box("cards"), notes: box("caption plain")};
    private readonly lettersButton = labelled(
        toolButton("letters", "Aa", say("board.letters"), () => this.toggleLetters()), {"data-key" : "c"});
    private readonly goal: BoardView;
    private readonly panel: BoardPanel;
    private readonly dialogue = new Dialogue();
    private readonly composer: Composer;
    private turn: Turn|null = null;
    private letters = recall<boolean>("localStorage", "tacit-letters") ?? false;
    private shownNotice = "";
    private stopClock?: () => void;

    constructor(private page: GamePage, private readonly visit: Visit)
    {
        const {title, callout, cards, notes} = this.knowledge;
        const {view} = page;
        this.goal = new BoardView("goal", say("goal.name"), sceneOf(view.stage));
        this.panel = new BoardPanel(view, visit, this.lettersButton);
        this.composer = new Composer(visit);
        this.goal.setPose(this.panel.board.pose);
        linkPoses(this.goal, this.panel.board);
        this.element =
            make("main", {className : `game ${view.stage.world} as-${view.seat}`},
                 make("header", {}, make("h1", {tabIndex : -1}, page.title),
                      make("span", {id : "role"}, say("seat.role", {seat : say(`seat.${view.seat}`)})),
                      this.clock, this.standing),
                 make("section", {id : "knowledge"}, make("header", {}, title), callout, this.goal.element,
                      cards, notes),
                 this.panel.element,
                 make("section", {id : "talk"}, make("header", {}, make("h2", {}, say("dialogue.title"))),
                      this.dialogue.element),
                 box("actions", this.dialogue.latest, this.notice, this.composer.element));
        this.element.onkeydown = event => {
            if (!(event.target as Element).matches("textarea, select") && /^\w$/.test(event.key) &&
                !event.ctrlKey && !event.metaKey && !event.altKey) {
                this.element.querySelector<HTMLElement>(`[data-key="${event.key}"]`)?.click();
            }
        };
    }

    update(page: Page): void
    {
        this.page = page as GamePage;
        const {request} = this.page.view;
        if (request !== (this.turn?.request ?? null)) {
            this.turn = request === null ? null
                                         : new Turn(this.visit, this.page, request,
                                                    wasRefused => this.refresh(wasRefused));
        }
        this.stopClock?.();
        write(this.clock, "");
        if (page.clocks?.turn !== undefined) {
            this.stopClock = countDown(this.clock, page.clocks.turn,
                                       time => write(this.clock, say("game.time_left", {time})));
        }
        this.dialogue.update(this.page);
        this.refresh(false);
    }

    save(): void
    {
        this.turn?.stopwatch.save();
    }

    private toggleLetters(): void
    {
        this.letters = !this.letters;
        remember("localStorage", "tacit-letters", this.letters);
        this.refresh(false);
    }

    private refresh(wasRefused: boolean): void
    {
        const {view} = this.page;
        const {stage} = view;
        const standing = say("game.standing", {
            turn : capitalised(stage.turn_name),
            number : Math.max(1, stage.turn),
            count : stage.turn_limit
        });
        write(this.standing,
              stage.score === null ? standing : `${standing} · ${say("game.score", {points : stage.score})}`);
        this.lettersButton.setAttribute("aria-pressed", String(this.letters));
        this.showKnowledge();
        this.panel.update(this.page, this.turn, this.letters);
        this.composer.update(view, this.turn, wasRefused);
        this.showNotice();
    }

    private showKnowledge(): void
    {
        const {view} = this.page;
        const {stage} = view;
        const {title, callout, cards, notes} = this.knowledge;
        write(title, say(titleOfKnowledge(view)));
        write(callout, stage.callout);
        write(notes, stage.notes.join("\n\n"));
        fill(cards, ...stage.cards.map(card => makeCard(card, stage.cards.length === 1, this.letters)));
        const marks = stage.ringed.map(cell => ({cell, color : theme().accent}));
        this.goal.element.hidden = !stage.goal;
        this.goal.show(
            {...sceneOf(stage), pieces : stage.goal ?? []},
            {...stage.world === "director" ? {letters : this.letters} : frontOverlay(this.letters), marks});
    }

    /** Shows feedback, or whatever else the person has to confirm. */
    private showNotice(): void
    {
        const {view, guest, trouble} = this.page;
        const {feedback, turn_name} = view.stage;
        const texts = [
            view.ran_out_of_time && say("game.timed_out"), feedback && feedbackText(feedback),
            view.over && say("game.over"), trouble && say("web.trouble")
        ];
        const goOn = (): unknown => this.visit.act({do : "go_on", steps : view.steps});
        const choices: [ boolean, string, string, () => unknown ][] = [
            [ view.over && !guest, "continue", say("page.continue"), () => this.visit.finish() ],
            [ view.ran_out_of_time, "goOn", say("game.go_on"), goOn ],
            [ view.may_go_on, "next", say("game.next_turn", {turn : turn_name}), goOn ]
        ];
        const choice = choices.find(([ isOffered ]) => isOffered);
        const text = texts.filter(Boolean).join(" ");
        const shown = `${text}/${choice?.[1]}/${view.steps}`;
        this.composer.element.hidden = Boolean(choice) || view.over;
        if (shown !== this.shownNotice) {
            this.shownNotice = shown;
            const own = choice && button(choice[1], choice[2], choice[3], "primary");
            this.notice.className =
                feedback?.outcome === "correct" || (view.over && !feedback) ? "banner good" : "banner";
            fill(this.notice, text && make("span", {}, text), own);
            // Someone whose time ran out may still be typing, and must not press the button unawares.
            if (!view.ran_out_of_time) {
                own?.focus({preventScroll : true});
            }
        }
    }
}
