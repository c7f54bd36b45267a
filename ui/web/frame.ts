import {box, button, confirmThen, fill, labelled, make} from "./dom";
import {GameScreen} from "./game";
import {Host} from "./host";
import {Stopwatch, Unsent} from "./memory";
import {consentScreen, endScreen, textScreen, waitScreen} from "./pages";
import {say, setPhrases} from "./phrases";
import {questionnaireScreen} from "./questionnaire";
import {Screen, Visit} from "./screen";
import {tutorialScreen} from "./tutorial";
import {Answer, Page} from "./wire";

function screenFor(page: Page, visit: Visit): Screen
{
    switch (page.kind) {
    case "consent":
        return consentScreen(page, visit);
    case "text":
        return textScreen(page, visit);
    case "wait":
        return waitScreen(page);
    case "tutorial":
        return tutorialScreen(page, visit);
    case "questions":
        return questionnaireScreen(page, visit);
    case "game":
        return new GameScreen(page, visit);
    case "end":
        return endScreen(page);
    }
}

/**
 * Follows the host from page to page, and holds what is round every page: the progress, the alerts and the
 * way out.
 */
export class Frame implements Visit {
    unsent: Unsent;
    private readonly host = new Host();
    private readonly progress = make("progress", {max : 100});
    private readonly offline = labelled(make("div", {id : "offline", className: "banner"}), {role : "alert"});
    private readonly nudge = labelled(make("div", {id : "nudge", className: "banner"}), {role : "alert"});
    private readonly footer = make("footer");
    private page: Page|null = null;
    private screen: Screen|null = null;
    private stopwatch?: Stopwatch;
    private isJoining = false;
    private lastReport = -Infinity;
    private pendingReport = 0;
    private draft?: {request: number, text: string};

    constructor()
    {
        this.unsent = new Unsent(this.host.token);
        this.host.onConnection = isConnected =>
            fill(this.offline, !isConnected && this.page !== null && say("web.offline"));
        // What a person does shows that they are there. No timer does, since browsers slow those of a hidden
        // tab.
        for (const name of ["pointerdown", "pointermove", "keydown", "wheel", "input"]) {
            addEventListener(name, () => this.report(), {passive : true, capture : true});
        }
        addEventListener("pagehide", () => this.save());
        document.addEventListener("visibilitychange", () => this.save());
        addEventListener("hashchange", () => location.reload());
        // The second click of a double click would land on the next page, where it could press a button or
        // tick an answer.
        let clickedPage: string|undefined;
        addEventListener("click", event => {
            const isButton = (event.target as Element).matches(".buttons button, #notice button");
            if (event.detail <= 1) {
                clickedPage = this.page?.id;
            } else if (isButton || clickedPage !== this.page?.id) {
                event.stopPropagation();
                event.preventDefault();
            }
        }, {capture : true});
    }

    async run(consent: object = {}): Promise<void>
    {
        if (this.isJoining) {
            return;
        }
        this.isJoining = true;
        for (let greeting = await this.host.join(consent);; greeting = await this.host.join()) {
            setPhrases(greeting.phrases);
            document.documentElement.lang = greeting.language;
            this.unsent = new Unsent(this.host.token);
            if (greeting.page) {
                this.show(greeting.page);
                break;
            }
            if (await this.follow()) {
                break;
            }
        }
        this.isJoining = false;
    }

    act(deed: object): Promise<Answer>
    {
        return this.host.act({...deed, page : this.page?.id});
    }

    finish(values?: string[]): Promise<Answer>
    {
        return this.act({do : "continue", ms : this.stopwatch?.elapsed(), values});
    }

    consent(agrees: boolean, ticks: boolean[]): void
    {
        this.run({agrees, ticks, page : this.page?.id});
    }

    report(draft?: {request: number, text: string}): void
    {
        this.draft = draft ?? this.draft;
        const every = this.page?.report_ms;
        if (every === undefined || this.pendingReport) {
            return;
        }
        this.pendingReport = setTimeout(
            async () => {
                const own = this.draft;
                this.draft = undefined;
                this.lastReport = performance.now();
                await this.act({do : "note", ...own});
                this.pendingReport = 0;
                if (this.draft) {
                    this.report();
                }
            },
            Math.max(0, this.lastReport + (this.page?.nudge ? Math.min(every, 500) : every) -
                            performance.now()));
    }

    /**
     * Shows each page as it comes. Returns true at the end, and false if the host does not know this browser
     * any more.
     */
    private async follow(): Promise<boolean>
    {
        let seen = await this.host.nextPage(null);
        for (; seen; seen = await this.host.nextPage(seen)) {
            this.show(seen);
            if (seen.kind === "end") {
                break;
            }
        }
        return seen !== null;
    }

    private save(): void
    {
        if (this.page?.may_leave) {
            this.stopwatch?.save();
        }
        this.screen?.save?.();
    }

    private show(page: Page): void
    {
        const before = this.page;
        const isNew = page.id !== before?.id;
        this.page = page;
        if (isNew) {
            this.draft = undefined;
            this.stopwatch = new Stopwatch(this.unsent, "page", page.id);
            this.screen = screenFor(page, this);
            const leave = (): void =>
                confirmThen(say(this.page?.let_down ? "web.let_down" : "web.leave_question"),
                            say("web.leave"), say("web.stay"), () => this.act({do : "leave"}));
            fill(this.footer, page.may_leave && button("leave", say("web.leave"), leave, "quiet"));
            labelled(Object.assign(this.progress,
                                   {value : page.progress ?? 0, hidden : page.progress === undefined}),
                     {"aria-label" : say("page.progress")});
            fill(document.body, this.progress, box("alerts", this.offline, this.nudge), this.screen.element,
                 this.footer);
            document.body.className = `page-${page.kind}`;
            scrollTo(0, 0);
            document.querySelector("h1")?.focus();
        }
        if (page.kind === "end") {
            this.unsent.clear();
        }
        if (page.nudge !== before?.nudge || page.let_down !== before?.let_down) {
            fill(this.nudge, page.let_down && make("span", {}, say("web.let_down")),
                 page.nudge && make("span", {}, say("web.still_there")),
                 page.nudge && button("here", say("web.here"), () => this.report()));
        }
        const isAwaited = page.nudge || (page.kind === "game" && page.view.request !== null);
        document.title = isAwaited ? `● ${say("web.your_turn")}` : page.title;
        this.screen?.update?.(page);
    }
}
