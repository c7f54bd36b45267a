import {box, labelled, make, write} from "./dom";
import {say} from "./phrases";
import {GamePage, Line} from "./wire";

function makeLine(line: Line): HTMLElement
{
    const outcome = line.outcome && line.outcome !== "moved" &&
                    make("b", {className : line.outcome}, say(`outcome.${line.outcome}`) + ". ");
    const who =
        line.kind === "speech" && box("who", line.player ? say("seat.yours", {seat : line.who}) : line.who);
    return labelled(make("li", {className : `${line.kind}${line.player ? " own" : ""}`}, who, outcome,
                         make("span", {className : "words"}, line.text)),
                    {"data-step" : String(line.step)});
}

/** Shows what has been said, as far back as the seat remembers. */
export class Dialogue {
    readonly element = labelled(make("ol", {id : "dialogue", tabIndex: 0}),
                                {"role" : "log", "aria-label": say("dialogue.title")});
    /**
     * It repeats the last words and what came of them beside the message box, for a screen on which the
     * dialogue may be out of sight.
     */
    readonly latest = labelled(make("p", {id : "latest", className: "words"}), {"aria-hidden" : "true"});
    private next = 0;
    private lastWords = "";

    constructor()
    {
        new ResizeObserver(() => this.showLast()).observe(this.element);
    }

    update(page: GamePage): void
    {
        for (const old of this.element.querySelectorAll("li")) {
            if (Number(old.dataset.step) < page.first_step) {
                old.remove();
                write(this.latest, this.lastWords = "");
            }
        }
        const fresh = page.lines.filter(line => line.step >= this.next && line.text);
        this.element.append(...fresh.map(makeLine));
        this.next = page.view.steps;
        for (const line of fresh.filter(own => own.kind !== "heading")) {
            this.lastWords = line.kind === "speech" ? `${line.who}: ${line.text}` : this.lastWords;
            write(this.latest,
                  line.kind === "speech" ? this.lastWords : `${this.lastWords}\n${line.text}`.trim());
        }
        if (fresh.length > 0) {
            this.showLast();
        }
    }

    private showLast(): void
    {
        this.element.scrollTop = this.element.scrollHeight;
    }
}
