// Debian's three.js comes without types, so this declares the parts that the board uses.
declare module "three"
{
    export class Vector3 {
        constructor(x?: number, y?: number, z?: number);
        x: number;
        y: number;
        z: number;
        clone(): Vector3;
        copy(other: Vector3): this;
        add(other: Vector3): this;
        addScaledVector(other: Vector3, scale: number): this;
        sub(other: Vector3): this;
        cross(other: Vector3): this;
        dot(other: Vector3): number;
        normalize(): this;
        distanceTo(other: Vector3): number;
        project(camera: PerspectiveCamera): this;
        unproject(camera: PerspectiveCamera): this;
    }
    export class Box3 {
        constructor(min: Vector3, max: Vector3);
    }
    export class Ray {
        constructor(origin: Vector3, direction: Vector3);
        origin: Vector3;
        direction: Vector3;
        intersectBox(box: Box3, target: Vector3): Vector3|null;
    }
    export class PerspectiveCamera {
        constructor(degrees: number, aspect: number, near: number, far: number);
        position: Vector3;
        lookAt(target: Vector3): void;
        updateMatrixWorld(): void;
    }
    export class Float32BufferAttribute {
        constructor(values: number[], itemSize: number);
    }
    export class BufferGeometry {
        setAttribute(name: string, attribute: Float32BufferAttribute): this;
        dispose(): void;
    }
    export class ShaderMaterial {
        constructor(parameters: object);
    }
    export class Mesh {
        constructor(geometry: BufferGeometry, material: ShaderMaterial);
        geometry: BufferGeometry;
    }
    export class Scene {
        children: Mesh[];
        add(...meshes: Mesh[]): this;
    }
    export class WebGLRenderer {
        constructor(parameters: {canvas: HTMLCanvasElement, context: WebGLRenderingContext});
        domElement: HTMLCanvasElement;
        getContext(): WebGLRenderingContext;
        setClearColor(color: string): void;
        setSize(width: number, height: number, updateStyle: boolean): void;
        render(scene: Scene, camera: PerspectiveCamera): void;
    }
}
