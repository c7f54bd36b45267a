// The script of the HTML replay, resources/export/replay.html.
import {BoardView, linkPoses} from "./board/view";
import {box, fill, make, write} from "./dom";
import {capitalised, setPhrases} from "./phrases";
import {applyTheme, brickColor, brickInk} from "./theme";
import {Piece, Size, WallBrick} from "./wire";

interface Label {
    by: string;
    maxim: string;
    value: "kept"|"flouted"|"unsure";
    kinds: string[];
    evidence: string;
}

interface Step {
    kind: string;
    text: string;
    who?: string;
    player?: string;
    labels?: Label[];
    board?: Piece[];
    goal?: Piece[];
}

interface Game {
    title: string;
    players: string;
    result: string;
    size: Size;
    walls: {name: string, pieces: WallBrick[]}[];
    context: string[];
    steps: Step[];
}

function byId<Own extends HTMLElement = HTMLElement>(id: string): Own
{
    return document.getElementById(id) as Own;
}

const games = JSON.parse(byId("data").textContent ?? "") as Game[];
const chooser = byId<HTMLSelectElement>("games");
const slider = byId<HTMLInputElement>("position");
const letters = byId<HTMLInputElement>("letters");
let views: Record<"board"|"goal", BoardView>;
let position = 0;
let timer = 0;

function game(): Game
{
    return games[chooser.selectedIndex];
}

function makeWall({name, pieces}: Game["walls"][number]): HTMLElement
{
    const bricks = pieces.map(([ color, left, layer, length ]) => {
        const brick = box("", letters.checked && color[0].toUpperCase());
        Object.assign(brick.style, {
            background : brickColor(color),
            color : brickInk(color),
            gridArea : `${3 - layer} / ${left + 1} / span 1 / span ${length}`
        });
        return brick;
    });
    return make("figure", {}, box("wall", ...bricks), make("figcaption", {}, name));
}

function show(wanted: number): void
{
    const {steps, size, walls} = game();
    position = Math.max(0, Math.min(steps.length - 1, wanted));
    slider.value = String(position);
    for (const part of ["board", "goal"] as const) {
        const pieces = steps.slice(0, position + 1).reverse().find(step => step[part])?.[part] ?? [];
        views[part].show({size, pieces, isTable : walls.length > 0},
                         {letters : letters.checked, seats : [ {seat : "builder", text : "Front"} ]});
        byId(`${part}Panel`).hidden = part === "goal" ? pieces.length === 0 : size[0] === 0;
    }
    fill(byId("walls"), ...walls.map(makeWall));
    byId("lines").querySelectorAll("li:not(.context)").forEach((line, index) => {
        line.classList.toggle("ahead", index > position);
        line.classList.toggle("current", index === position);
    });
    byId("lines").querySelector(".current")?.scrollIntoView({block : "nearest"});
}

function makeLabels(labels: Label[]): HTMLElement[]
{
    return [...new Set(labels.map(label => label.by)) ].flatMap(by => {
        const own = labels.filter(label => label.by === by);
        const flouts = own.filter(label => label.value === "flouted");
        const chips = flouts.map(({maxim, kinds}) => {
            const chip = make("span", {className : "chip flouted"},
                              `${capitalised(maxim)}: ${kinds.join(", ").replace(/-/g, " ") || "flouted"}`);
            chip.style.color = `var(--${maxim})`;
            return chip;
        });
        const unsure = own.filter(label => label.value === "unsure").map(label => capitalised(label.maxim));
        if (unsure.length > 0 || flouts.length === 0) {
            chips.push(make("span", {className : "chip"},
                            unsure.length > 0 ? `Unsure of ${unsure.join(", ")}` : "✓"));
        }
        return [
            box("", ...chips, make("small", {}, by)),
            ...own.filter(label => label.evidence)
                .map(label => box("evidence", `${capitalised(label.maxim)}: ${label.evidence}`))
        ];
    });
}

function openGame(): void
{
    const {title, players, result, size, context, steps} = game();
    const scene = {size, pieces : []};
    views = {
        board : new BoardView("board", "The board. Drag to turn it.", scene),
        goal : new BoardView("goal", "The goal", scene)
    };
    linkPoses(views.board, views.goal);
    Object.entries(views).forEach(([ id, view ]) => byId(id).replaceWith(view.element));
    write(byId("title"), document.title = title);
    write(byId("about"), `${players} · ${result}`);
    slider.max = String(steps.length - 1);
    fill(byId("lines"), ...context.map(text => make("li", {className : "context"}, text)),
         ...steps.map((step, place) => make("li", {className : step.kind, onclick : () => show(place)},
                                            step.who && make("b", {}, `${step.who} `),
                                            step.who && make("small", {}, step.player),
                                            box("words", step.text), ...makeLabels(step.labels ?? []))));
    show(0);
}

function setPlaying(isPlaying: boolean): void
{
    clearInterval(timer);
    timer = isPlaying
                ? setInterval(
                      () => position + 1 < game().steps.length ? show(position + 1) : setPlaying(false), 1100)
                : 0;
    write(byId("play"), isPlaying ? "Pause" : "Play");
}

applyTheme();
setPhrases(Object.fromEntries([ "red", "blue", "green", "yellow", "purple", "orange" ].map(
    color => [`letter.${color}`, color[0].toUpperCase()])));
fill(chooser, ...games.map((own, index) => make("option", {}, `${index + 1}. ${own.title}`)));
chooser.hidden = games.length < 2;
if (games.length > 0) {
    chooser.onchange = openGame;
    byId("back").onclick = () => show(position - 1);
    byId("forward").onclick = () => show(position + 1);
    byId("play").onclick = () => setPlaying(timer === 0);
    slider.oninput = () => show(Number(slider.value));
    letters.onchange = () => show(position);
    document.onkeydown = event => {
        if (/^Arrow(Left|Right)$/.test(event.key) &&
            !(event.target as Element).matches("input, select, canvas")) {
            show(position + (event.key === "ArrowLeft" ? -1 : 1));
        }
    };
    openGame();
} else {
    write(byId("title"), "There are no games in this export.");
}
