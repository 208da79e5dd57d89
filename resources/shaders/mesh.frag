#version 330 core
in vec3 viewPosition;
in vec3 viewNormal;
in vec2 imagePosition;
in vec4 vertexColour;

uniform sampler2D image;
uniform sampler2D emissionImage;
uniform vec4 colour;
uniform vec3 emission;
uniform float alphaCutoff;
uniform float isBlended;
uniform float isLit;
uniform float daylight;
uniform vec3 viewUp;
uniform vec4 outline; // Replaces everything else, unless it is clear.

out vec4 fragment;

// Studio lights that follow the camera, so that no side of a model is ever dark.
vec3 shade(vec3 base) {
    vec3 facet = normalize(cross(dFdx(viewPosition), dFdy(viewPosition)));
    vec3 normal = length(viewNormal) > 1e-6 ? normalize(viewNormal) : facet;
    if (dot(normal, facet) < 0.0)
        normal = -normal;
    vec3 key = normalize(vec3(-0.45, 0.65, 0.62));
    vec3 sky = mix(vec3(0.10, 0.095, 0.09), vec3(0.30, 0.32, 0.36), dot(normal, viewUp) * 0.5 + 0.5);
    vec3 light = sky + vec3(0.78, 0.75, 0.70) * max(dot(normal, key), 0.0)
               + vec3(0.13, 0.15, 0.19) * max(dot(normal, normalize(vec3(0.8, 0.1, 0.4))), 0.0);
    float gloss = pow(max(dot(normal, normalize(key + vec3(0.0, 0.0, 1.0))), 0.0), 40.0);
    return (base * light + 0.05 * gloss) * daylight;
}

void main() {
    vec4 base = colour * vertexColour * texture(image, imagePosition);
    vec3 lit = (isLit > 0.5 ? shade(base.rgb) : base.rgb) + emission * texture(emissionImage, imagePosition).rgb;
    if (base.a < alphaCutoff)
        discard;
    fragment = outline.a > 0.0 ? outline : vec4(pow(max(lit, 0.0), vec3(1.0 / 2.2)), isBlended > 0.5 ? base.a : 1.0);
}
