// Paints what lies over the picture of a board: letters, marks, and the names of seats and sides.
import {Vector3} from "three";

import {say} from "../phrases";
import {brickInk, theme} from "../theme";
import {Cell} from "../wire";

import {Camera, seatYaws, towardEye, wrapped} from "./camera";
import {cellsOf, centreOf, Facet, Scene, studHeight, tableRadius} from "./scene";

export interface Overlay {
    letters?: boolean;
    seats?: {seat: string, text: string, isActive?: boolean}[];
    /** A mark without text is a ring. */
    marks?: {cell: Cell, color: string, text?: string, isCrossed?: boolean}[];
    /** The cells that each Director calls left, middle and right. */
    wallCells?: Record<string, Cell[]>;
}

function setFont(context: CanvasRenderingContext2D, pixels: number): void
{
    context.font = `600 ${pixels}px Inter, system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
}

function paintPill(context: CanvasRenderingContext2D, camera: Camera, [ x, y ]: [ number, number ],
                   text: string, ink: string, ground: string): void
{
    setFont(context, 12);
    const half = context.measureText(text).width / 2;
    const middle = Math.max(half + 16, Math.min(camera.width - half - 16, x));
    const level = Math.max(16, Math.min(camera.height - 16, y));
    context.beginPath();
    context.arc(middle - half + 2, level, 11, Math.PI / 2, -Math.PI / 2);
    context.arc(middle + half - 2, level, 11, -Math.PI / 2, Math.PI / 2);
    context.closePath();
    context.fillStyle = ground;
    context.strokeStyle = theme().border;
    context.fill();
    context.stroke();
    context.fillStyle = ink;
    context.fillText(text, middle, level + 0.5);
}

/** Returns, for each cell that can be seen, the middle of the face that is turned most toward the eye. */
function bestFaces(facets: Facet[], camera: Camera): Map<string, Vector3>
{
    const best = new Map<string, Vector3>();
    const facings = new Map<string, number>();
    for (const {cell, corners, normal} of facets.filter(facet => facet.cell && facet.borders &&
                                                                 facet.opacity === 1)) {
        const centre = new Vector3().addScaledVector(corners[0], 0.5).addScaledVector(corners[2], 0.5);
        const facing = normal?.dot(camera.eye.clone().sub(centre).normalize()) ?? 0;
        if (facing > (facings.get(String(cell)) ?? 0.2) && !camera.isHidden(centre)) {
            facings.set(String(cell), facing);
            best.set(String(cell), centre.add(new Vector3(0, normal?.y ? studHeight : 0, 0)));
        }
    }
    return best;
}

function paintCells(context: CanvasRenderingContext2D, overlay: Overlay, scene: Scene, facets: Facet[],
                    camera: Camera): void
{
    const faces = bestFaces(facets, camera);
    const cellPixels =
        Math.abs(camera.project(towardEye(camera.pose.yaw + 90, 0))[0] - camera.project(new Vector3())[0]);
    setFont(context, Math.max(10, Math.min(40, cellPixels * 0.4)));
    for (const piece of overlay.letters ? scene.pieces : []) {
        context.fillStyle = brickInk(piece[0]);
        for (const face of cellsOf(piece).flatMap(cell => faces.get(String(cell)) ?? [])) {
            context.fillText(say(`letter.${piece[0]}`), ...camera.project(face));
        }
    }
    for (const {cell, color, text, isCrossed} of overlay.marks ?? []) {
        const at = camera.project(faces.get(String(cell)) ?? centreOf(scene.size, cell));
        if (text) {
            paintPill(context, camera, at, text, color, theme().surface);
        } else {
            context.save();
            context.beginPath();
            context.arc(...at, Math.max(6, Math.min(14, cellPixels / 4)), 0, 2 * Math.PI);
            Object.assign(
                context,
                {fillStyle : theme().surface + "b0", strokeStyle : color, lineWidth : isCrossed ? 1.5 : 3});
            context.fill();
            for (const slope of isCrossed ? [ -3, 3 ] : []) {
                context.moveTo(at[0] - 3, at[1] - slope);
                context.lineTo(at[0] + 3, at[1] + slope);
            }
            context.stroke();
            context.restore();
        }
    }
}

export function paintOverlay(context: CanvasRenderingContext2D, overlay: Overlay, scene: Scene,
                             facets: Facet[], camera: Camera): void
{
    if (overlay.letters || overlay.marks?.length) {
        paintCells(context, overlay, scene, facets, camera);
    }
    setFont(context, 12);
    context.fillStyle = theme().muted;
    for (const [seat, cells] of Object.entries(overlay.wallCells ?? {})) {
        for (const [position, cell] of Math.abs(wrapped(camera.pose.yaw - seatYaws[seat])) < 35
                 ? cells.entries()
                 : []) {
            const point = centreOf(scene.size, cell).addScaledVector(towardEye(seatYaws[seat], 0), 0.56);
            point.y = -0.2;
            const [x, y] = camera.project(point);
            context.fillText(say(`board.${["left", "middle", "right"][position]}`), x, y + 10);
        }
    }
    for (const {seat, text, isActive} of overlay.seats ?? []) {
        const point =
            new Vector3(0, -0.2, 0)
                .addScaledVector(towardEye(seatYaws[seat], 0),
                                 scene.isTable ? tableRadius(scene.size) + 0.1 : scene.size[2] / 2 + 0.9);
        // The name of a seat behind the structure is raised until the bricks no longer hide it.
        while (point.y < 4 &&
               (camera.isHidden(point) || camera.isHidden(new Vector3(0, -0.3, 0).add(point)))) {
            point.y += 0.2;
        }
        const [x, y] = camera.project(point);
        // A seat right in front would cover the word under the middle of its wall.
        const isInFront = scene.isTable && Math.abs(wrapped(camera.pose.yaw - seatYaws[seat])) < 35;
        paintPill(context, camera, [ x, y + (isInFront ? 14 : 0) ], text,
                  isActive ? theme().onAccent : theme().muted, isActive ? theme().accent : theme().surface);
    }
}
