import {Box3, PerspectiveCamera, Ray, Vector3} from "three";

import {Cell, Size} from "../wire";

import {cellsOf, layerHeight, pointOf, Scene, Square} from "./scene";

/** Where the eye is. The angles are in degrees. */
export interface Pose {
    yaw: number;
    pitch: number;
    zoom: number;
}

const fieldOfView = 26;
const radians = Math.PI / 180;
export const seatYaws: Record<string, number> = {
    D1 : -90,
    D2 : 180,
    D3 : 90,
    builder : 0
};

export function overview(size: Size): Pose
{
    return size[0] > 3 ? {yaw : 13, pitch : 40, zoom : 1} : {yaw : 24, pitch : 30, zoom : 1};
}

export function fromSeat(seat: string): Pose
{
    return {yaw : seatYaws[seat], pitch : seat === "builder" ? 42 : 20, zoom : 1};
}

/** Returns the angle between -180 and 180 that points the same way. */
export function wrapped(degrees: number): number
{
    return degrees - 360 * Math.round(degrees / 360);
}

export function clamped({yaw, pitch, zoom}: Pose): Pose
{
    return {
        yaw : wrapped(yaw),
        pitch : Math.min(88, Math.max(4, pitch)),
        zoom : Math.min(2.6, Math.max(0.6, zoom))
    };
}

export function towardEye(yaw: number, pitch: number): Vector3
{
    return new Vector3(Math.sin(yaw * radians) * Math.cos(pitch * radians), Math.sin(pitch * radians),
                       Math.cos(yaw * radians) * Math.cos(pitch * radians));
}

/**
 * Returns the distance at which a full board just fits. Every pose uses it, so that turning does not zoom.
 */
function fittingDistance(size: Size, target: Vector3, aspect: number): number
{
    const forward = towardEye(overview(size).yaw, overview(size).pitch);
    const right = new Vector3(0, 1, 0).cross(forward).normalize();
    const above = forward.clone().cross(right);
    const slope = Math.tan(fieldOfView / 2 * radians);
    const distances = [ 0, 1, 2, 3, 4, 5, 6, 7 ].map(corner => {
        const rim = size[0] > 3 ? 0.05 : 0.55;
        const margin = corner & 4 ? 0 : rim;
        const point = new Vector3((size[0] / 2 + margin) * (corner & 1 ? 1 : -1),
                                  corner & 4 ? size[1] * layerHeight + 0.2 : -0.3,
                                  (size[2] / 2 + margin) * (corner & 2 ? 1 : -1))
                          .sub(target);
        return Math.max(Math.abs(point.dot(right)) / aspect, Math.abs(point.dot(above))) / slope +
               point.dot(forward);
    });
    return Math.max(...distances) * 1.03;
}

/** Looks at a scene from a pose, on a picture of so many CSS pixels. */
export class Camera {
    readonly lens: PerspectiveCamera;
    readonly light: Vector3;

    constructor(private readonly scene: Scene, readonly pose: Pose, readonly width: number,
                readonly height: number)
    {
        const target = new Vector3(0, scene.size[1] * layerHeight * (scene.size[0] > 3 ? 0.24 : 0.33), 0);
        const distance = fittingDistance(scene.size, target, width / height) / pose.zoom;
        this.lens = new PerspectiveCamera(fieldOfView, width / height, distance * 0.1, distance * 3);
        this.lens.position.copy(target).addScaledVector(towardEye(pose.yaw, pose.pitch), distance);
        this.lens.lookAt(target);
        this.lens.updateMatrixWorld();
        this.light = towardEye(pose.yaw - 38, 52);
    }

    get eye(): Vector3
    {
        return this.lens.position;
    }

    project(point: Vector3): [ number, number ]
    {
        const clip = point.clone().project(this.lens);
        return [ (clip.x + 1) / 2 * this.width, (1 - clip.y) / 2 * this.height ];
    }

    /**
     * Returns the square under a point of the picture: that of the brick which is seen there, or else the
     * plate's.
     */
    squareAt(x: number, y: number): Square|null
    {
        const ray = this.rayTo(
            new Vector3(x / this.width * 2 - 1, 1 - y / this.height * 2, 0.5).unproject(this.lens));
        const hit = this.firstHit(ray);
        if (hit) {
            return [ hit.cell[0], hit.cell[2] ];
        }
        const onPlate = this.eye.clone()
                            .addScaledVector(ray.direction, -this.eye.y / ray.direction.y)
                            .sub(pointOf(this.scene.size, 0, 0, 0));
        const isInside = ray.direction.y < 0 && onPlate.x >= 0 && onPlate.x < this.scene.size[0] &&
                         onPlate.z >= 0 && onPlate.z < this.scene.size[2];
        return isInside ? [ Math.floor(onPlate.x), Math.floor(onPlate.z) ] : null;
    }

    isHidden(point: Vector3): boolean
    {
        return (this.firstHit(this.rayTo(point))?.distance ?? Infinity) < point.distanceTo(this.eye) - 0.05;
    }

    private rayTo(point: Vector3): Ray
    {
        return new Ray(this.eye, point.clone().sub(this.eye).normalize());
    }

    private firstHit(ray: Ray): {cell: Cell, distance: number}|undefined
    {
        const hits = this.scene.pieces.flatMap(cellsOf).flatMap(cell => {
            const corner = pointOf(this.scene.size, ...cell);
            const entry =
                ray.intersectBox(new Box3(corner, new Vector3(1, layerHeight, 1).add(corner)), new Vector3());
            return entry ? [ {cell, distance : entry.distanceTo(this.eye)} ] : [];
        });
        return hits.sort((a, b) => a.distance - b.distance)[0];
    }
}
