// The experimenter's page on a host that has no window. It only reads.
import {box, fill, labelled, make, write} from "./dom";

interface Standings {
    summary: string;
    rows: string[][];
}

export function watch(): void
{
    const passphrase =
        labelled(make("input", {id : "passphrase", type : "password", placeholder : "Passphrase"}),
                 {"aria-label" : "Passphrase"});
    const summary = make("p", {id : "summary", className : "prose"});
    const table = make("table", {id : "standings"});
    let timer = 0;
    const refresh = async(): Promise<void> => {
        const response = await fetch("api/watch", {
                             method : "POST",
                             body : JSON.stringify({passphrase : passphrase.value})
                         }).catch(() => null);
        if (response?.ok) {
            const standings = await response.json() as Standings;
            const row = (tag: "th"|"td", cells: string[]): HTMLElement =>
                make("tr", {}, ...cells.map(cell => make(tag, {}, cell)));
            passphrase.hidden = true;
            write(summary, standings.summary);
            fill(table, row("th", [ "Participant", "Group", "Where", "Minutes there", "Stuck" ]),
                 ...standings.rows.map(cells => row("td", cells)));
        } else {
            write(summary,
                  response && response.status < 500 ? await response.text() : "The host does not answer.");
            passphrase.hidden = passphrase.hidden && response?.status !== 403;
            fill(table);
        }
        clearTimeout(timer);
        timer = passphrase.hidden ? setTimeout(refresh, 2000) : 0;
    };
    passphrase.onkeydown = event => event.key !== "Enter" || refresh();
    document.title = "Who is where";
    fill(document.body, make("main", {className : "reading wide"}, make("h1", {}, document.title), passphrase,
                             summary, box("prose", table)));
    passphrase.focus();
}
