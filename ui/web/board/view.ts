import {labelled, make} from "../dom";
import {onThemeChange} from "../theme";

import {Camera, clamped, overview, Pose} from "./camera";
import {paintFlat} from "./flat";
import {Overlay, paintOverlay} from "./overlay";
import {Facet, facetsOf, Scene, Square} from "./scene";
import {SolidPainter} from "./solid";

const turnOfKey: Record<string, [ number, number ]> = {
    ArrowLeft : [ 12, 0 ],
    ArrowRight : [ -12, 0 ],
    ArrowUp : [ 0, 8 ],
    ArrowDown : [ 0, -8 ]
};
const zoomOfKey: Record<string, number> = {
    "+" : 1.2,
    "=" : 1.2,
    "-" : 1 / 1.2
};

/**
 * Shows a board that can be turned and zoomed by mouse, touch and keyboard. A game's page and the HTML
 * replay both use it.
 */
export class BoardView {
    readonly element: HTMLCanvasElement;
    pose: Pose;
    onPose?: (pose: Pose) => void;
    onHover?: (square: Square|null) => void;
    onTap?: (square: Square, isSecondButton: boolean) => void;
    /** Returns whether it has used the key. */
    onKey?: (event: KeyboardEvent) => boolean;

    private overlay: Overlay = {};
    private facets: Facet[]|null = null;
    private readonly solid = new SolidPainter();
    private readonly pointers = new Map<number, {x : number, y: number}>();
    private travelled = 0;
    private frame = 0;

    constructor(id: string, name: string, private scene: Scene)
    {
        this.element = labelled(make("canvas", {id, className : "board", tabIndex : 0}),
                                {"role" : "application", "aria-label" : name});
        this.pose = overview(scene.size);
        new ResizeObserver(() => this.redraw()).observe(this.element);
        onThemeChange(() => {
            this.facets = null;
            this.redraw();
        });
        this.listenToPointers();
        this.element.onkeydown = event => this.handleKey(event);
    }

    show(scene: Scene, overlay: Overlay): void
    {
        if (JSON.stringify(scene) !== JSON.stringify(this.scene)) {
            this.facets = null;
        }
        this.scene = scene;
        this.overlay = overlay;
        this.redraw();
    }

    setPose(pose: Pose): void
    {
        this.pose = clamped(pose);
        this.redraw();
    }

    /** Changes the pose as the person does, so that a linked board follows. */
    moveTo(pose: Partial<Pose>): void
    {
        this.setPose({...this.pose, ...pose});
        this.onPose?.(this.pose);
    }

    private camera(): Camera
    {
        return new Camera(this.scene, this.pose, Math.max(1, this.element.clientWidth),
                          Math.max(1, this.element.clientHeight));
    }

    private listenToPointers(): void
    {
        const canvas = this.element;
        const squareOf = (event: MouseEvent): Square|null =>
            this.camera().squareAt(event.offsetX, event.offsetY);
        const spread = (): number => {
            const [first, second] = [...this.pointers.values() ];
            return Math.hypot(first.x - second.x, first.y - second.y);
        };
        canvas.onpointerdown = event => {
            this.travelled = this.pointers.size > 0 ? Infinity : 0;
            this.pointers.set(event.pointerId, {x : event.clientX, y : event.clientY});
            canvas.setPointerCapture(event.pointerId);
        };
        canvas.onpointermove = event => {
            const from = this.pointers.get(event.pointerId);
            if (!from) {
                this.onHover?.(squareOf(event));
                return;
            }
            const before = this.pointers.size > 1 ? spread() : 0;
            const [across, down] = [ event.clientX - from.x, event.clientY - from.y ];
            this.pointers.set(event.pointerId, {x : event.clientX, y : event.clientY});
            this.travelled += Math.hypot(across, down);
            if (before > 0) {
                this.moveTo({zoom : this.pose.zoom * spread() / before});
            } else if (this.travelled > 8) {
                this.moveTo({yaw : this.pose.yaw - across * 0.45, pitch : this.pose.pitch + down * 0.35});
            }
        };
        canvas.onpointerup = event => {
            const square =
                this.pointers.delete(event.pointerId) && this.travelled <= 8 ? squareOf(event) : null;
            if (square) {
                this.onTap?.(square, event.button === 2);
            }
        };
        canvas.onpointercancel = event => this.pointers.delete(event.pointerId);
        canvas.onpointerleave = () => this.onHover?.(null);
        canvas.oncontextmenu = () => false;
        canvas.addEventListener("wheel", event => {
            event.preventDefault();
            this.moveTo({zoom : this.pose.zoom * (event.deltaY < 0 ? 1.1 : 1 / 1.1)});
        }, {passive : false});
    }

    private handleKey(event: KeyboardEvent): void
    {
        if (this.onKey?.(event)) {
            event.preventDefault();
        } else if (!event.ctrlKey && !event.metaKey && !event.altKey &&
                   (event.key in turnOfKey || event.key in zoomOfKey)) {
            const [across, down] = turnOfKey[event.key] ?? [ 0, 0 ];
            this.moveTo({
                yaw : this.pose.yaw + across,
                pitch : this.pose.pitch + down,
                zoom : this.pose.zoom * (zoomOfKey[event.key] ?? 1)
            });
            event.preventDefault();
        }
    }

    private redraw(): void
    {
        cancelAnimationFrame(this.frame);
        this.frame = requestAnimationFrame(() => this.paint());
    }

    private paint(): void
    {
        const canvas = this.element;
        const context = canvas.getContext("2d");
        if (!context || canvas.clientWidth === 0 || canvas.clientHeight === 0) {
            this.solid.release();
            return;
        }
        const camera = this.camera();
        const density = Math.min(2, devicePixelRatio);
        canvas.width = camera.width * density;
        canvas.height = camera.height * density;
        context.scale(density, density);
        const facets = this.facets = this.facets ?? facetsOf(this.scene);
        const isSolid = this.solid.paint(context, facets, camera);
        if (!isSolid) {
            paintFlat(context, facets, camera, this.scene.size);
        }
        canvas.dataset.drawn = isSolid ? "solid" : "flat";
        canvas.dataset.yaw = String(Math.round(this.pose.yaw));
        paintOverlay(context, this.overlay, this.scene, facets, camera);
    }
}

/** Makes two boards turn together. */
export function linkPoses(first: BoardView, second: BoardView): void
{
    first.onPose = pose => second.setPose(pose);
    second.onPose = pose => first.setPose(pose);
}
