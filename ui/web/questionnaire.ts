import {box, button, labelled, make, write} from "./dom";
import {readingColumn} from "./pages";
import {say} from "./phrases";
import {Screen, Visit} from "./screen";
import {Question, QuestionsPage} from "./wire";

/** Holds a page's values, and makes the fields that edit them. The host checks them. */
class Form {
    readonly values: string[];

    constructor(private readonly page: QuestionsPage, private readonly visit: Visit)
    {
        this.values =
            visit.unsent.get<string[]>("answers", page.id) ?? new Array<string>(page.slots).fill("");
    }

    set(slot: number, value: string): void
    {
        this.values[slot] = value;
        this.visit.unsent.set("answers", this.page.id, this.values);
    }

    option(type: "radio"|"checkbox", slot: number, value: string): HTMLElement
    {
        const input: HTMLInputElement = make("input", {
            type,
            value,
            name : `slot${slot}`,
            checked : this.values[slot] === value,
            onchange : () => this.set(slot, input.checked ? value : "")
        });
        return make("label", {className : "tick"}, input, make("span", {}, value));
    }

    scale(question: Question, slot: number, name: string): HTMLElement
    {
        const hasWords = question.options.some(option => option.length > 3);
        return box("scale",
                   labelled(box(hasWords ? "points words" : "points",
                                ...question.options.map(option => this.option("radio", slot, option))),
                            {"role" : "radiogroup", "aria-label" : name}),
                   this.ends(question.low, question.high));
    }

    ends(low: string, high: string): HTMLElement|false
    {
        return Boolean(low || high) && box("ends caption", make("span", {}, low), make("span", {}, high));
    }

    /** It has no thumb until it is touched, so that its middle is not taken for an answer. */
    slider(question: Question): HTMLElement
    {
        const decimals =
            question.decimals ? Math.max(0, 2 - Math.floor(Math.log10(question.max - question.min))) : 0;
        const separator = (0.5).toLocaleString(document.documentElement.lang).charAt(1);
        const given = this.values[question.slot];
        const input = labelled(make("input", {
                                   type : "range",
                                   name : `slot${question.slot}`,
                                   min : String(question.min),
                                   max : String(question.max),
                                   step : String(1 / 10 ** decimals),
                                   className : given ? "" : "unset"
                               }),
                               {"aria-label" : question.text});
        const shown = make("output", {}, given || say("question.slider"));
        input.value = given ? given.replace(separator, ".") : String((question.min + question.max) / 2);
        input.oninput = input.onclick = () => {
            this.set(question.slot, input.value.replace(".", separator));
            write(shown, this.values[question.slot]);
            input.className = "";
        };
        return box("scale", input,
                   this.ends(question.low || String(question.min), question.high || String(question.max)),
                   shown);
    }

    fields(question: Question): HTMLElement
    {
        const {kind, slot} = question;
        if (kind === "number" || kind === "text") {
            // A number is typed as text, because a browser's own field would silently drop what is no number.
            const inputMode = question.decimals ? "decimal" : "numeric";
            const input = kind === "text" ? make("textarea", {rows : 3, maxLength : 20000}) : make("input", {
                type : "text",
                autocomplete : "off",
                inputMode : question.min < 0 ? "text" : inputMode
            });
            input.value = this.values[slot];
            input.oninput = () => this.set(slot, input.value);
            return labelled(input, {"name" : `slot${slot}`, "aria-label" : question.text});
        }
        switch (kind) {
        case "choice":
            return box("", ...question.options.map(option => this.option("radio", slot, option)));
        case "multiple":
            return box("", box("caption", say("question.tick_any")),
                       ...question.parts.map(part => this.option("checkbox", part.slot, part.text)));
        case "matrix":
            return box("", ...question.parts.map(part => box("statement", make("p", {}, part.text),
                                                             this.scale(question, part.slot, part.text))));
        default:
            return kind === "slider" ? this.slider(question) : this.scale(question, slot, question.text);
        }
    }

    card(question: Question, number: number): HTMLElement
    {
        let fields = this.fields(question);
        const clear = (): void => {
            [question.slot, ...question.parts.map(part => part.slot)].forEach(slot => this.set(slot, ""));
            const empty = this.fields(question);
            fields.replaceWith(empty);
            fields = empty;
        };
        const isClearable = question.optional && !["text", "number", "multiple"].includes(question.kind);
        return make("fieldset", {className : "card"},
                    make("legend", {},
                         say(question.optional ? "question.optional_heading" : "question.heading",
                             {number, text : question.text})),
                    fields, isClearable && button(`clear${number}`, say("question.clear"), clear, "quiet"),
                    labelled(box("fault"), {role : "alert"}));
    }
}

export function questionnaireScreen(page: QuestionsPage, visit: Visit): Screen
{
    const form = new Form(page, visit);
    const cards = page.questions.map((question, index) => form.card(question, index + 1));
    const refusal = box("fault");
    const send = async(): Promise<void> => {
        const {faults, refused} = await visit.finish(form.values);
        write(refusal, refused ? say("message.not_sent") : "");
        cards.forEach((card, index) => {
            card.classList.toggle("faulty", Boolean(faults?.[index + 1]));
            write(card.lastElementChild as Element, faults?.[index + 1] ?? "");
        });
        const first = cards.find(card => card.classList.contains("faulty"));
        first?.querySelector<HTMLElement>("input, textarea")?.focus();
        first?.scrollIntoView({block : "center"});
    };
    return {
        element : readingColumn(page.title, ...cards, refusal,
                                box("buttons", button("continue", say("page.continue"), send, "primary")))
    };
}
