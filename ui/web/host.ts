import {recall, remember} from "./memory";
import {Answer, Greeting, Page} from "./wire";

const tokenKey = `tacit-token-${location.pathname}`;

function pause(milliseconds: number): Promise<void>
{
    return new Promise(resolve => setTimeout(resolve, milliseconds));
}

function newToken(): string
{
    return Array.from(crypto.getRandomValues(new Uint8Array(16)), byte => byte.toString(16).padStart(2, "0"))
        .join("");
}

/**
 * Talks to Tacit. Every request can be sent twice without harm, so each is simply repeated until it gets
 * through.
 */
export class Host {
    token = "";
    onConnection?: (isConnected: boolean) => void;

    private readonly isRehearsal = new URLSearchParams(location.search).has("rehearse");
    private deeds: Promise<unknown> = Promise.resolve();

    constructor()
    {
        // Each tab of a rehearsal is a person of its own.
        const kept = recall<string>("sessionStorage", tokenKey + location.search) ??
                     (this.isRehearsal ? null : recall<string>("localStorage", tokenKey));
        const invited = new URLSearchParams(location.hash.slice(1)).get("seat");
        if (invited) {
            this.token = encodeURIComponent(invited);
        } else {
            this.keepToken(kept ?? newToken());
        }
    }

    /** Says who is here, and with `consent` what they have agreed to. */
    async join(consent: object = {}): Promise<Greeting>
    {
        const greeting =
            await this.send<Greeting>("api/join", {query : location.search.slice(1), ...consent});
        if (greeting && !greeting.needs_new_token) {
            return greeting;
        }
        if (greeting) {
            this.keepToken(newToken());
        }
        await pause(greeting ? 0 : 1000);
        return this.join(consent);
    }

    /** Waits for a page other than `seen`. Returns null if the token holds no seat. */
    nextPage(seen: Page|null): Promise<Page|null>
    {
        const query = new URLSearchParams({
            revision : seen?.revision ?? "",
            page : seen?.id ?? "",
            lines : String(seen?.kind === "game" ? seen.view.steps : 0)
        });
        return this.send<Page>(`api/page?${query}`);
    }

    /** Deeds reach the host in the order in which they were done. */
    act(deed: object): Promise<Answer>
    {
        const answer =
            this.deeds.then(async () => await this.send<Answer>("api/act", deed) ?? {refused : true});
        this.deeds = answer;
        return answer;
    }

    private keepToken(token: string): void
    {
        this.token = token;
        remember("sessionStorage", tokenKey + location.search, token);
        if (!this.isRehearsal) {
            remember("localStorage", tokenKey, token);
        }
    }

    /** Returns null if the host refuses the request for good. */
    private async send<Result>(path: string, body?: object): Promise<Result|null>
    {
        for (let failures = 0;; ++failures) {
            const deadline = new AbortController();
            const abort = (): void => deadline.abort();
            const timer = setTimeout(abort, body ? 15000 : 30000);
            // A browser may keep a page that was left, and its open request would say that the person is
            // still here.
            if (!body) {
                addEventListener("pagehide", abort);
            }
            try {
                // After a failure the page is asked for afresh, so that the answer shows at once that the
                // host is back.
                const response = await fetch(failures > 0 ? path.replace(/revision=\w+/, "") : path, {
                    method : body ? "POST" : "GET",
                    body : JSON.stringify(body),
                    headers : {Authorization : `Bearer ${this.token}`},
                    cache : "no-store",
                    signal : deadline.signal
                });
                if (response.ok || [ 400, 401, 413 ].includes(response.status)) {
                    const result = response.ok ? await response.json() as Result : null;
                    this.onConnection?.(true);
                    return result;
                }
            } catch {
                // It is tried again below.
            } finally {
                clearTimeout(timer);
                removeEventListener("pagehide", abort);
            }
            if (failures > 0) {
                this.onConnection?.(false);
            }
            await pause(Math.min(3000, 250 * 2 ** failures) * (0.5 + Math.random()));
        }
    }
}
