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
uniform mat4 uvTransforms; // As in mesh.frag.
uniform vec2 alphas; // What casts no shadow, and the material's own alpha.

out vec4 fragment;

void main() {
    vec2 uv = (mat3(uvTransforms) * vec3(mapUvs.xy, 1.0)).xy;
    float alpha = alphas.y * vertex.colour.a * texture(image, uv).a;
    if (alpha < alphas.x || dot(ground, vec4(vertex.position, 1.0)) < 0.0)
        discard;
    fragment = vec4(0.0, 0.0, 0.0, 0.5);
}
