import {Unsent} from "./memory";
import {Answer, Page} from "./wire";

/** What a page's screen can do. */
export interface Visit {
    readonly unsent: Unsent;
    /** Sends a deed that belongs to this page. */
    act(deed: object): Promise<Answer>;
    /** Finishes the page, and says how long it was shown. */
    finish(values?: string[]): Promise<Answer>;
    consent(agrees: boolean, ticks: boolean[]): void;
    /** Tells the host soon that the person is there, and what they have typed. */
    report(draft?: {request: number, text: string}): void;
}

/** Shows one page. It lives until the host sends a page with another id. */
export interface Screen {
    readonly element: HTMLElement;
    /** Shows the page as it is now. */
    update?(page: Page): void;
    /** Saves what must survive a reload. */
    save?(): void;
}
