type Child = Node|string|false|null|undefined;

/** Makes an element. Strings go in as text, so nothing that anyone typed can become markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: Child[]): HTMLElementTagNameMap[Tag]
{
    const element = Object.assign(document.createElement(tag), properties);
    fill(element, ...children);
    return element;
}

export function fill(parent: Element, ...children: Child[]): void
{
    parent.replaceChildren(...children.filter((child): child is Node|string => Boolean(child)));
}

export function box(className: string, ...children: Child[]): HTMLDivElement
{
    return make("div", {className}, ...children);
}

export function button(id: string, text: string, onclick: () => void, className = ""): HTMLButtonElement
{
    return make("button", {id, className, onclick, type : "button"}, text);
}

export function labelled<Own extends Element>(element: Own, attributes: Record<string, string>): Own
{
    Object.entries(attributes).forEach(([ name, value ]) => element.setAttribute(name, value));
    return element;
}

/** Sets the text only if it differs, so that a screen reader does not read it out again. */
export function write(element: Element, text: string): void
{
    if (element.textContent !== text) {
        element.textContent = text;
    }
}

/**
 * Asks before something that cannot be undone. The browser's own dialog has words that a study cannot
 * choose.
 */
export function confirmThen(question: string, yes: string, no: string, act: () => void): void
{
    const dialog = make("dialog", {}, make("p", {}, question));
    const close = (): void => dialog.remove();
    dialog.append(box("buttons", button("cancel", no, close), button("confirm", yes, () => {
                          close();
                          act();
                      }, "primary")));
    dialog.addEventListener("close", close);
    document.body.append(dialog);
    dialog.showModal();
}

/**
 * Calls `show` with the time that is left until it has run out, or the element has gone from the page.
 * Returns a function that stops it.
 */
export function countDown(element: Element, milliseconds: number, show: (time: string) => void,
                          done?: () => void): () => void
{
    const end = performance.now() + milliseconds;
    const tick = (): void => {
        const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
        show(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    };
    const timer = setInterval(() => {
        tick();
        if (!element.isConnected || performance.now() >= end) {
            clearInterval(timer);
            if (element.isConnected) {
                done?.();
            }
        }
    }, 250);
    tick();
    return () => clearInterval(timer);
}
