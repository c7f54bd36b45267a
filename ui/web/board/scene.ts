import {Vector3} from "three";

import {brickColor, mixed, Rgb, rgbOf, theme} from "../theme";
import {Cell, Piece, Size} from "../wire";

export const layerHeight = 0.86;
export const studHeight = 0.13;
const plateThickness = 0.2;
const up = new Vector3(0, 1, 0);

export type Square = [ x: number, z: number ];

export interface Ghost {
    piece: Piece;
    opacity: number;
    tint?: string;
}

/** What stands on a board. */
export interface Scene {
    size: Size;
    pieces: Piece[];
    ghosts?: Ghost[];
    isTable?: boolean;
    cursor?: Square|null;
}

/** One flat polygon of the picture. Its corners run counter-clockwise as seen from outside. */
export interface Facet {
    corners: Vector3[];
    /** A facet without a normal is not lit. */
    normal: Vector3|null;
    color: Rgb;
    opacity: number;
    /** For each corner of a brick's face, its distance to the four edges of the whole piece. */
    borders?: number[][];
    /** How far each corner lies in the shade of other bricks, from 0 to 1. */
    shades?: number[];
    /** The cell that it is a part of. The plate and the table have none. */
    cell?: Cell;
}

export function cellsOf(piece: Piece): Cell[]
{
    return piece.filter((part): part is Cell => Array.isArray(part));
}

export function pointOf(size: Size, x: number, y: number, z: number): Vector3
{
    return new Vector3(x - size[0] / 2, y * layerHeight, z - size[2] / 2);
}

export function centreOf(size: Size, [ x, y, z ]: Cell): Vector3
{
    return pointOf(size, x + 0.5, y + 0.5, z + 0.5);
}

export function tableRadius(size: Size): number
{
    return size[0] * 0.71 + 0.5;
}

/** Each side of a cell: its normal, and the directions across and up its face. */
const sides: [ Cell, Cell, Cell ][] = [
    [ [ 0, 1, 0 ], [ 1, 0, 0 ], [ 0, 0, -1 ] ], [ [ 0, 0, 1 ], [ 1, 0, 0 ], [ 0, 1, 0 ] ],
    [ [ 0, 0, -1 ], [ -1, 0, 0 ], [ 0, 1, 0 ] ], [ [ 1, 0, 0 ], [ 0, 0, -1 ], [ 0, 1, 0 ] ],
    [ [ -1, 0, 0 ], [ 0, 0, 1 ], [ 0, 1, 0 ] ]
];
const cornerSigns = [ [ -1, -1 ], [ 1, -1 ], [ 1, 1 ], [ -1, 1 ] ];

function moved(cell: Cell, direction: Cell, steps = 1): Cell
{
    return cell.map((own, axis) => own + direction[axis] * steps) as Cell;
}

function circle(centre: Vector3, radius: number, segments: number): Vector3[]
{
    return Array.from({length : segments}, (_, index) => {
        const angle = 2 * Math.PI * index / segments;
        return new Vector3(Math.cos(angle) * radius, 0, -Math.sin(angle) * radius).add(centre);
    });
}

/** Returns the sides that hang down from a level polygon. */
function skirt(rim: Vector3[], depth: number, look: Omit<Facet, "corners"|"normal">): Facet[]
{
    return rim.map((from, index) => {
        const to = rim[(index + 1) % rim.length];
        const lowered = (point: Vector3): Vector3 => point.clone().addScaledVector(up, -depth);
        return {
            ...look,
            corners : [ lowered(from), lowered(to), to, from ],
            normal : to.clone().sub(from).cross(up).normalize()
        };
    });
}

function stud(base: Vector3, height: number, segments: number, look: Omit<Facet, "corners"|"normal">): Facet[]
{
    const rim = circle(base.clone().addScaledVector(up, height), 0.25, segments);
    return [
        ...skirt(rim, height, {...look, shades : [ 0.8, 0.8, 0, 0 ]}),
        {...look, color : mixed(look.color, [ 1, 1, 1 ], 0.06), corners : rim, normal : up}
    ];
}

function plateFacets(scene: Scene, isFilled: (cell: Cell) => boolean, segments: number): Facet[]
{
    const [width, , depth] = scene.size;
    const plate = rgbOf(theme().plate);
    const facets: Facet[] = [];
    if (scene.isTable) {
        const rim = circle(new Vector3(0, -plateThickness - 0.01, 0), tableRadius(scene.size), 72);
        const table = rgbOf(theme().table);
        facets.push(...skirt(rim, 0.09, {color : mixed(table, plate, 0.55), opacity : 1}),
                    {corners : rim, normal : null, color : table, opacity : 1});
    }
    const outline = [ [ 0, depth ], [ width, depth ], [ width, 0 ], [ 0, 0 ] ].map(
        ([ x, z ]) => pointOf(scene.size, x, 0, z));
    facets.push(...skirt(outline, plateThickness, {color : mixed(plate, [ 0, 0, 0 ], 0.1), opacity : 1}));
    const studs: Facet[] = [];
    for (let x = 0; x < width; ++x) {
        for (let z = 0; z < depth; ++z) {
            const isMiddle = !scene.isTable && 2 * x + 1 === width && 2 * z + 1 === depth;
            const own = isMiddle ? mixed(plate, [ 1, 1, 1 ], 0.8) : plate;
            const color =
                String(scene.cursor) === String([ x, z ]) ? mixed(plate, rgbOf(theme().accent), 0.5) : own;
            const spots = [ [ 0, 1 ], [ 1, 1 ], [ 1, 0 ], [ 0, 0 ] ];
            facets.push({
                corners : spots.map(([ u, v ]) => pointOf(scene.size, x + u, 0, z + v)),
                normal : up,
                color,
                opacity : 1,
                borders : spots.map(([ u, v ]) => [u, 1 - u, 1 - v, v].map(distance => distance + 0.004)),
                shades : spots.map(
                    ([ u, v ]) => Math.min(
                        1, spots.filter(([ a, b ]) => isFilled([ x + u - a, 0, z + v - b ])).length * 0.6)),
            });
            if (!isFilled([ x, 0, z ])) {
                studs.push(...stud(pointOf(scene.size, x + 0.5, 0, z + 0.5), studHeight / 2, segments,
                                   {color, opacity : 1}));
            }
        }
    }
    return [...facets, ...studs ];
}

function brickFacets(size: Size, {piece, opacity, tint}: Ghost, isFilled: (cell: Cell) => boolean,
                     segments: number): Facet[]
{
    const cells = cellsOf(piece);
    const isOwn = (cell: Cell): boolean => cells.some(own => String(own) === String(cell));
    const blocks = (cell: Cell): number => Number(opacity === 1 && (cell[1] < 0 || isFilled(cell)));
    return cells.flatMap(cell => sides.flatMap(([ way, across, upward ]) => {
        const outside = moved(cell, way);
        if (isOwn(outside) || isFilled(outside)) {
            return [];
        }
        const look = {color : rgbOf(tint ?? brickColor(piece[0])), opacity, cell};
        // A ghost's faces stand out a little, so that it shows over a brick in the same cell.
        const centre = moved(cell, way, opacity < 1 ? 0.512 : 0.5);
        const reach = (axis: Cell, from: number, toward: number): number =>
            (from === toward ? 0 : (axis[1] ? layerHeight : 1)) + Number(isOwn(moved(cell, axis, toward)));
        const face: Facet = {
            ...look,
            corners : cornerSigns.map(([ u, v ]) =>
                                          centreOf(size, moved(moved(centre, across, u / 2), upward, v / 2))),
            normal : new Vector3(...way),
            borders : cornerSigns.map(([ u, v ]) => [reach(across, u, -1), reach(across, u, 1),
                                                     reach(upward, v, -1), reach(upward, v, 1)]),
            shades : cornerSigns.map(([ u, v ]) => (blocks(moved(outside, across, u)) +
                                                    blocks(moved(outside, upward, v)) +
                                                    blocks(moved(moved(outside, across, u), upward, v))) /
                                                   3),
        };
        return way[1] ? [ face, ...stud(centreOf(size, centre), studHeight, segments, look) ] : [ face ];
    }));
}

/** Returns the polygons of a scene: the table and the plate from the bottom up, and then the bricks. */
export function facetsOf(scene: Scene): Facet[]
{
    const filled = new Set(scene.pieces.flatMap(cellsOf).map(String));
    const isFilled = (cell: Cell): boolean => filled.has(String(cell));
    const segments = scene.size[0] > 3 ? 14 : 28;
    const bricks = [...scene.pieces.map(piece => ({piece, opacity : 1})), ...scene.ghosts ?? [] ];
    return [
        ...plateFacets(scene, isFilled, segments),
        ...bricks.flatMap(brick => brickFacets(scene.size, brick, isFilled, segments))
    ];
}
