#version 150 core

in vec4 color;
// The distance to each of the face's four edges.
in vec4 borders;

out vec4 fragment;

// How much of this pixel lies within `width` of an edge.
float coverage(float width, vec4 pixel)
{
    vec4 each = clamp((width - borders) / pixel + 0.5, 0.0, 1.0);
    return max(max(each.x, each.y), max(each.z, each.w));
}

void main()
{
    vec4 pixel = fwidth(borders) + 0.0001;
    float seam = coverage(0.012, pixel);
    float bevel = coverage(0.045, pixel + 0.03);
    vec3 lit = mix(color.rgb + 0.08 * bevel, color.rgb * 0.56, seam);
    // A ghost's edges are solid, so that it reads as an outline.
    fragment = vec4(lit, max(color.a, bevel * min(1.0, color.a * 3.0)));
}
