// Draws a scene with WebGL. The shaders follow the desktop's, in resources/shaders.
import {
    BufferGeometry,
    Float32BufferAttribute,
    Mesh,
    Scene as Meshes,
    ShaderMaterial,
    Vector3,
    WebGLRenderer
} from "three";

import {theme} from "../theme";

import {Camera} from "./camera";
import {Facet} from "./scene";

const vertexShader = `
attribute vec4 tint;
attribute vec4 edges;
uniform vec3 light;
varying vec4 shade;
varying vec4 borders;
void main() {
    shade = tint;
    borders = edges;
    if (dot(normal, normal) > 0.5) {
        float gloss = pow(max(dot(normal, normalize(light + normalize(cameraPosition - position))), 0.0), 24.0);
        shade.rgb = tint.rgb * (0.48 + 0.62 * (dot(normal, light) * 0.5 + 0.5)) + 0.10 * gloss;
    }
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
}`;

const fragmentShader = `
varying vec4 shade;
varying vec4 borders;
float coverage(float width, vec4 pixel) {
    vec4 each = clamp((width - borders) / pixel + 0.5, 0.0, 1.0);
    return max(max(each.x, each.y), max(each.z, each.w));
}
void main() {
    vec4 pixel = fwidth(borders) + 0.0001;
    float bevel = coverage(0.045, pixel + 0.03);
    vec3 lit = mix(shade.rgb + 0.08 * bevel, shade.rgb * 0.56, coverage(0.012, pixel));
    gl_FragColor = vec4(lit, max(shade.a, bevel * min(1.0, shade.a * 3.0)));
}`;

const light = {
    value : new Vector3()
};
const materials = [ false, true ].map(transparent => new ShaderMaterial({
                                          vertexShader,
                                          fragmentShader,
                                          transparent,
                                          depthWrite : !transparent,
                                          uniforms : {light},
                                          extensions : {derivatives : true}
                                      }));

/** A browser allows few WebGL contexts, so all boards share one. It is null where there is no WebGL. */
let renderer: WebGLRenderer|null|undefined;

function sharedRenderer(): WebGLRenderer|null
{
    if (renderer === undefined) {
        const canvas = document.createElement("canvas");
        const context = canvas.getContext("webgl", {antialias : true, alpha : false});
        renderer =
            context?.getExtension("OES_standard_derivatives") ? new WebGLRenderer({canvas, context}) : null;
    }
    return renderer?.getContext().isContextLost() ? null : renderer;
}

function geometryOf(facets: Facet[]): BufferGeometry
{
    const values =
        {position : [] as number[], normal : [] as number[], tint : [] as number[], edges : [] as number[]};
    for (const {corners, normal, color, opacity, borders, shades} of facets) {
        for (let last = 2; last < corners.length; ++last) {
            for (const index of [0, last - 1, last]) {
                values.position.push(corners[index].x, corners[index].y, corners[index].z);
                values.normal.push(normal?.x ?? 0, normal?.y ?? 0, normal?.z ?? 0);
                values.tint.push(...color.map(part => part * (1 - 0.24 * (shades?.[index] ?? 0))), opacity);
                values.edges.push(...borders?.[index] ?? [ 1, 1, 1, 1 ]);
            }
        }
    }
    const geometry = new BufferGeometry();
    for (const [name, own] of Object.entries(values)) {
        geometry.setAttribute(
            name, new Float32BufferAttribute(own, name === "position" || name === "normal" ? 3 : 4));
    }
    return geometry;
}

/** Keeps one board's meshes until its facets change. */
export class SolidPainter {
    private meshes = new Meshes();
    private facets: Facet[] = [];

    /** Returns false if the browser cannot. */
    paint(context: CanvasRenderingContext2D, facets: Facet[], camera: Camera): boolean
    {
        const own = sharedRenderer();
        if (!own) {
            return false;
        }
        if (facets !== this.facets) {
            this.release();
            this.facets = facets;
            const parts =
                [ facets.filter(facet => facet.opacity === 1), facets.filter(facet => facet.opacity < 1) ];
            parts.forEach((part, index) => part.length > 0 &&
                                           this.meshes.add(new Mesh(geometryOf(part), materials[index])));
        }
        const {width, height} = context.canvas;
        if (own.domElement.width !== width || own.domElement.height !== height) {
            own.setSize(width, height, false);
        }
        light.value = camera.light;
        own.setClearColor(theme().stage);
        own.render(this.meshes, camera.lens);
        context.drawImage(own.domElement, 0, 0, camera.width, camera.height);
        return true;
    }

    release(): void
    {
        this.meshes.children.forEach(mesh => mesh.geometry.dispose());
        this.meshes = new Meshes();
        this.facets = [];
    }
}
