// Draws a Director's wall as a card.
import {box, labelled, make} from "./dom";
import {capitalised, say} from "./phrases";
import {brickColor, brickInk} from "./theme";
import {Card, WallBrick} from "./wire";

const layers = [ "bottom", "middle", "top" ];

function spoken(bricks: WallBrick[]): string
{
    return layers
        .map((name, layer) => {
            const cells = [ 0, 1, 2 ].map(position => {
                const brick = bricks.find(([, left, level, length ]) => level === layer && position >= left &&
                                                                        position < left + length);
                return brick ? say(brick[3] > 1 ? "card.spoken_half" : "card.spoken_small",
                                   {color : say(`move.${brick[0]}`)})
                             : say("card.spoken_empty");
            });
            return say("card.spoken_layer",
                       {layer : capitalised(say(`move.${name}_layer`)), cells : cells.join(", ")});
        })
        .join(" ");
}

function placed(element: HTMLElement, row: number, column: number, length = 1): HTMLElement
{
    element.style.gridArea = `${row} / ${column} / span 1 / span ${length}`;
    return element;
}

/** With `isNamed`, the layers and the positions have their words beside them. */
export function makeWall(caption: string, bricks: WallBrick[], letters: boolean, isNamed = false): HTMLElement
{
    const cells = [ 0, 1, 2, 3, 4, 5, 6, 7, 8 ].map(
        index => placed(box("empty"), Math.floor(index / 3) + 1, index % 3 + 2));
    for (const [color, position, layer, length, isWrong] of bricks) {
        const brick = box(isWrong ? "brick wrong" : "brick", letters && say(`letter.${color}`));
        Object.assign(brick.style, {background : brickColor(color), color : brickInk(color)});
        cells.push(placed(brick, 3 - layer, position + 2, length));
    }
    for (const [index, side] of isNamed ? [ "left", "middle", "right" ].entries() : []) {
        cells.push(placed(box("name", say(`board.${side}`)), 4, index + 2),
                   placed(box("name layer", say(`card.${layers[index]}`)), 3 - index, 1));
    }
    return make("figure", {className : isNamed ? "named" : ""}, make("figcaption", {}, caption),
                labelled(box("wall", ...cells), {"role" : "img", "aria-label" : spoken(bricks)}));
}

export function makeCard(card: Card, isOnly: boolean, letters: boolean): HTMLElement
{
    const name = say(isOnly ? "goal.title" : `seat.${card.seat}`);
    return box("walls",
               makeWall(card.mirrored ? say("card.mirrored", {name}) : name, card.goal, letters, isOnly),
               makeWall(say(card.complete ? "card.complete" : "card.built"), card.built, letters));
}
