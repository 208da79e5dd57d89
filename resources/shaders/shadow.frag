#version 330 core
in Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex;
in vec4 mapUvs;

uniform vec4 ground; // Its plane, in the camera's space.
uniform sampler2D image;
uniform vec2 alphas; // What casts no shadow, and the material's own alpha.

out vec4 fragment;

void main() {
    float alpha = alphas.y * vertex.colour.a * texture(image, mapUvs.xy).a;
    if (alpha < alphas.x || dot(ground, vec4(vertex.position, 1.0)) < 0.0)
        discard;
    fragment = vec4(0.0, 0.0, 0.0, 0.5);
}
