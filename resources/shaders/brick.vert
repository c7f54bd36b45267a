#version 150 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;
in vec4 vertexBorders;

uniform mat4 worldToClip;
uniform vec3 eye;
uniform vec3 light;

out vec4 color;
out vec4 borders;

void main()
{
    color = vertexColor;
    borders = vertexBorders;
    // A vertex without a normal is not lit. Lighting here keeps software OpenGL quick.
    if (dot(vertexNormal, vertexNormal) > 0.5) {
        float diffuse = dot(vertexNormal, light) * 0.5 + 0.5;
        vec3 halfway = normalize(light + normalize(eye - vertexPosition));
        float gloss = pow(max(dot(vertexNormal, halfway), 0.0), 24.0);
        color.rgb = color.rgb * (0.48 + 0.62 * diffuse) + 0.10 * gloss;
    }
    gl_Position = worldToClip * vec4(vertexPosition, 1.0);
}
