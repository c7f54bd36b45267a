// Draws a scene without WebGL, by painting its polygons from the back to the front.
import {theme} from "../theme";
import {Size} from "../wire";

import {Camera} from "./camera";
import {centreOf, Facet} from "./scene";

function styleOf(facet: Facet, brightness: number, opacity: number): string
{
    return `rgba(${facet.color.map(part => Math.round(255 * Math.min(1, part * brightness))).join(",")},${
        opacity})`;
}

export function paintFlat(context: CanvasRenderingContext2D, facets: Facet[], camera: Camera,
                          size: Size): void
{
    context.fillStyle = theme().stage;
    context.fillRect(0, 0, camera.width, camera.height);
    context.lineJoin = "round";
    const depthOf = (facet: Facet): number =>
        facet.cell ? centreOf(size, facet.cell).distanceTo(camera.eye) : Number.MAX_VALUE;
    const seen =
        facets.filter(({normal, corners}) => !normal || normal.dot(camera.eye.clone().sub(corners[0])) > 0);
    for (const facet of seen.sort((a, b) => depthOf(b) - depthOf(a))) {
        const brightness = facet.normal ? 0.48 + 0.62 * (facet.normal.dot(camera.light) * 0.5 + 0.5) : 1;
        const points = facet.corners.map(corner => camera.project(corner));
        context.beginPath();
        points.forEach(point => context.lineTo(...point));
        context.closePath();
        context.fillStyle = context.strokeStyle = styleOf(facet, brightness, facet.opacity);
        context.fill();
        // The outline closes the hairline gaps between neighbours.
        if (facet.opacity === 1) {
            context.stroke();
        }
        // The two halves of a large piece have no seam between them.
        context.strokeStyle = styleOf(facet, brightness * 0.6, Math.min(1, facet.opacity * 3));
        context.beginPath();
        facet.borders?.forEach((own, index, all) => {
            const next = (index + 1) % all.length;
            if (own.some((distance, edge) => distance < 0.01 && all[next][edge] < 0.01)) {
                context.moveTo(...points[index]);
                context.lineTo(...points[next]);
            }
        });
        context.stroke();
    }
}
