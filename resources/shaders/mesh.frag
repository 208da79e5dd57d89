#version 330 core
in Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex;
in vec4 mapUvs;

// As Paint in part_painter.h.
const int lit = 0, unlit = 1, sprite = 2, checker = 3, facing = 4, heatMap = 5, solid = 6;

uniform int paint;
uniform sampler2D image;
uniform sampler2D emissionImage;
uniform mat4 uvTransforms; // What U, V and 1 add: for the image in x and y, and for the emission in z and w.
uniform vec4 colour;
uniform vec3 emission;
uniform vec4 tint;
uniform vec3 alphas; // What is cut out, 1 if the surface blends, and the opacity of the whole.
uniform float daylight;
uniform vec3 viewUp;

out vec4 fragment; // Premultiplied.

// Studio lights that follow the camera, so that no side of a model is ever dark.
vec3 shade(vec3 base, vec3 facet) {
    vec3 normal = length(vertex.normal) > 1e-6 ? normalize(vertex.normal) : facet;
    if (dot(normal, facet) < 0.0)
        normal = -normal;
    vec3 key = normalize(vec3(-0.45, 0.65, 0.62));
    vec3 sky = mix(vec3(0.10, 0.095, 0.09), vec3(0.30, 0.32, 0.36), dot(normal, viewUp) * 0.5 + 0.5);
    vec3 light = sky + vec3(0.78, 0.75, 0.70) * max(dot(normal, key), 0.0)
               + vec3(0.13, 0.15, 0.19) * max(dot(normal, normalize(vec3(0.8, 0.1, 0.4))), 0.0);
    float gloss = pow(max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 40.0);
    return base * light + 0.05 * gloss;
}

// Keep in step with heatColour().
vec3 heatColour(float heat) {
    float place = clamp(heat, 0.0, 1.0) * 4.0;
    vec3 mixed = mix(vec3(0.16, 0.25, 0.72), vec3(0.1, 0.7, 0.85), clamp(place, 0.0, 1.0));
    mixed = mix(mixed, vec3(0.25, 0.8, 0.3), clamp(place - 1.0, 0.0, 1.0));
    mixed = mix(mixed, vec3(0.98, 0.85, 0.15), clamp(place - 2.0, 0.0, 1.0));
    return mix(mixed, vec3(0.95, 0.16, 0.12), clamp(place - 3.0, 0.0, 1.0));
}

// Redder along U and greener along V, so that a turned or mirrored island shows.
vec3 checkerColour() {
    vec2 uv = vec2(vertex.uv.x, 1.0 - vertex.uv.y);
    vec2 cell = floor(uv * 32.0);
    return mix(vec3(0.95), vec3(fract(uv), 0.6), 0.5) * (mod(cell.x + cell.y, 2.0) < 0.5 ? 1.0 : 0.5);
}

void main() {
    vec4 uvs = uvTransforms[0] * mapUvs.xxzz + uvTransforms[1] * mapUvs.yyww + uvTransforms[2];
    vec4 texel = texture(image, uvs.xy);
    vec3 glow = emission * texture(emissionImage, uvs.zw).rgb;
    vec3 facet = normalize(cross(dFdx(vertex.position), dFdy(vertex.position)));
    vec4 base = colour * vertex.colour * texel;
    if (base.a < alphas.x)
        discard;

    vec3 shown = base.rgb;
    float relief = 1.0;
    if (paint == sprite) {
        // Filtered premultiplied, so that the colour of clear pixels never fringes an edge.
        shown /= max(texel.a, 1e-4);
    } else if (paint == unlit) {
        shown = pow(max(base.rgb + glow, 0.0), vec3(1.0 / 2.2));
    } else if (paint != solid) {
        relief = 0.15 + 0.85 * sqrt(shade(vec3(1.0), facet).g);
        if (paint == lit)
            shown = pow(max(shade(base.rgb, facet) * daylight + glow, 0.0), vec3(1.0 / 2.2));
        else if (paint == checker)
            shown = checkerColour() * relief;
        else if (paint == facing)
            shown = (gl_FrontFacing ? vec3(0.36, 0.52, 0.95) : vec3(0.98, 0.25, 0.22)) * relief;
        else
            shown = heatColour(vertex.heat) * relief;
    }
    float alpha = mix(1.0, base.a, alphas.y) * alphas.z;
    fragment = vec4(min(mix(shown, tint.rgb * relief, tint.a), 1.0) * alpha, alpha);
}
