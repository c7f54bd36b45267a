// The pages of a study that are for reading.
import {box, button, countDown, labelled, make, write} from "./dom";
import {say} from "./phrases";
import {Screen, Visit} from "./screen";
import {ConsentPage, EndPage, Prose, TextPage, WaitPage} from "./wire";

/** The host makes the HTML from the researcher's Markdown, in which any HTML of their own stays text. */
function makeProse(text: Prose): HTMLElement
{
    if ("plain" in text) {
        return box("prose plain", text.plain);
    }
    const prose = box("prose", ...new DOMParser().parseFromString(text.html, "text/html").body.childNodes);
    for (const link of prose.querySelectorAll("a")) {
        if (/^(https?|mailto):/i.test(link.getAttribute("href") ?? "")) {
            labelled(link, {target : "_blank", rel : "noreferrer"});
        } else {
            link.removeAttribute("href");
        }
    }
    return prose;
}

export function readingColumn(title: string, ...content: (Node|string|false|undefined)[]): HTMLElement
{
    return make("main", {className : "reading"}, make("h1", {tabIndex : -1}, title), ...content);
}

export function consentScreen(page: ConsentPage, visit: Visit): Screen
{
    const ticks = page.boxes.map(
        (_, index) =>
            make("input", {type : "checkbox", id : `consent_${index + 1}`, onchange : () => enable()}));
    const answer = (agrees: boolean) => (): void => visit.consent(agrees, ticks.map(tick => tick.checked));
    const agree = button("agree", say("consent.agree"), answer(true), "primary");
    const enable = ():
        void => { agree.disabled = page.boxes.some((own, index) => !own.optional && !ticks[index].checked); };
    enable();
    const boxes = page.boxes.map(
        (own, index) => make("label", {className : "tick"}, ticks[index], make("span", {}, own.text)));
    return {
        element : readingColumn(
            page.title, makeProse(page.text), page.notice && box("callout", page.notice),
            boxes.length > 0 && box("card", ...boxes, box("caption", say("consent.tick_all"))),
            box("buttons", button("saveConsent", say("consent.save_copy"), () => print(), "apart"),
                button("decline", say("consent.decline"), answer(false)), agree))
    };
}

export function textScreen(page: TextPage, visit: Visit): Screen
{
    return {
        element : readingColumn(
            page.title, makeProse(page.text),
            box("buttons", button("continue", say("page.continue"), () => visit.finish(), "primary")))
    };
}

export function waitScreen(page: WaitPage): Screen
{
    const left = make("p", {className : "caption", id : "lobbyTime"});
    let stop: (() => void)|undefined;
    return {
        element : readingColumn(
            page.title,
            labelled(make("p", {id : "waiting", className : "prose"}, page.note), {role : "status"}),
            box("pulse"), left),
        update : ({clocks}) => {
            stop?.();
            stop = clocks?.lobby === undefined
                       ? undefined
                       : countDown(left, clocks.lobby, time => write(left, say("web.lobby_time", {time})));
        },
    };
}

function makeHandback(page: EndPage, redirect: string): HTMLElement
{
    const soon = make("p", {className : "caption", id : "handBackSoon"});
    const link =
        make("a", {href : redirect, id : "handBack", className : "button primary"}, say("web.hand_back"));
    if (page.stays) {
        return box("buttons", link);
    }
    // The person's paid time runs on until they are back, but they get long enough to read the page.
    const characters = JSON.stringify([ page.text ?? "", page.reason ?? "", page.notes ]).length;
    const stop =
        countDown(soon, 5000 + characters * 70, time => write(soon, say("web.hand_back_soon", {time})),
                  () => location.assign(redirect));
    const stay = button("stay", say("web.stay"), () => {
        stop();
        soon.remove();
        stay.remove();
    });
    soon.classList.add("apart");
    return box("buttons", soon, stay, link);
}

export function endScreen(page: EndPage): Screen
{
    return {
        element : readingColumn(
            page.title, page.reason && box("callout", page.reason), page.text && makeProse(page.text),
            ...page.notes.filter(Boolean).map(note => make("p", {className : "prose farewell"}, note)),
            page.code && box("card", box("caption", say("web.completion_code")),
                             make("p", {id : "completionCode"}, page.code)),
            page.redirect && makeHandback(page, page.redirect))
    };
}
