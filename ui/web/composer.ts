import {box, button, confirmThen, labelled, make, write} from "./dom";
import {say} from "./phrases";
import {Visit} from "./screen";
import {Turn} from "./turn";
import {View} from "./wire";

/** The box in which a person types, with the other things that they can do instead of building. */
export class Composer {
    readonly element: HTMLElement;
    private readonly status = labelled(make("p", {id : "status"}), {role : "status"});
    private readonly text =
        labelled(make("textarea", {id : "message", rows: 2, maxLength: 20000, enterKeyHint: "send"}),
                 {"aria-label" : say("message.box")});
    private readonly count = box("caption apart");
    private readonly send = button("send", "", () => this.sendWords(), "primary");
    private readonly pass = button("pass", say("message.pass"), () => this.turn?.send({action : "pass"}));
    private readonly decline =
        button("declineTrial", say("message.decline"), () => this.turn?.send({action : "decline"}));
    private readonly done =
        button("done", say("message.done"),
               () => confirmThen(`${say("message.done_question")} ${say("message.done_detail")}`,
                                 say("message.done_yes"), say("message.done_no"),
                                 () => this.turn?.send({action : "done"})));
    private view?: View;
    private turn: Turn|null = null;

    constructor(private readonly visit: Visit)
    {
        this.element = box("composer", this.status, this.text,
                           box("buttons", this.count, this.pass, this.decline, this.done, this.send));
        this.text.onkeydown = event => {
            if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
                event.preventDefault();
                this.send.click();
            }
        };
        this.text.oninput = () => {
            if (this.turn) {
                this.turn.stopwatch.noteInput();
                visit.unsent.set("words", this.turn.stopwatch.occasion, this.text.value);
                visit.report({request : this.turn.request, text : this.text.value});
            }
            this.refresh();
        };
    }

    update(view: View, turn: Turn|null, wasRefused: boolean): void
    {
        const isNew = turn !== this.turn;
        this.view = view;
        this.turn = turn;
        if (isNew) {
            this.text.value = (turn && this.visit.unsent.get<string>("words", turn.stopwatch.occasion)) ?? "";
        }
        write(this.status,
              wasRefused ? say("message.not_sent") : (turn ? view.controls.prompt : view.status));
        this.element.classList.toggle("active", turn !== null);
        this.refresh();
        // On a phone the keyboard would cover what the person has to look at first.
        if (isNew && turn && !view.controls.building && matchMedia("(pointer: fine)").matches) {
            this.text.focus();
        }
    }

    private sendWords(): void
    {
        this.turn?.send({
            action : this.view?.controls.speech === "question" ? "ask" : "say",
            text : this.text.value.trim()
        });
    }

    private refresh(): void
    {
        if (!this.view) {
            return;
        }
        const {controls, over} = this.view;
        const isOpen = this.turn !== null && !this.turn.isSending;
        const words = this.text.value.split(/\s+/).filter(Boolean).length;
        const cap = controls.word_cap;
        Object.assign(this.text, {
            readOnly : !isOpen || !controls.may_speak,
            hidden : !controls.speech || over,
            placeholder : controls.hint
        });
        Object.assign(this.send,
                      {disabled : !isOpen || !controls.may_speak || words === 0, hidden : this.text.hidden});
        write(this.send, say(controls.speech === "question" ? "message.ask" : "message.send"));
        write(this.count, cap === null || this.text.hidden
                              ? ""
                              : say(words > cap ? "message.too_many_words" : "message.words",
                                    {count : words, cap, excess : words - cap}));
        this.count.classList.toggle("fault", cap !== null && words > cap);
        for (const [own, isOffered] of [[ this.pass, controls.may_pass ],
                                        [ this.decline, controls.may_decline ],
                                        [ this.done, controls.may_finish ]] as const) {
            Object.assign(own, {hidden : !isOffered, disabled : !isOpen});
        }
    }
}
