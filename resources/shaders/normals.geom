#version 330 core
layout(points) in;
layout(line_strip, max_vertices = 2) out;

in Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex[];

uniform mat4 projection;
uniform float reach; // As a share of half the view's height.

out vec4 vertexColour;

void main() {
    float metres = reach * gl_in[0].gl_Position.w / projection[1][1];
    vertexColour = vec4(0.2, 0.55, 1.0, 1.0);
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
    vertexColour = vec4(0.45, 1.0, 0.95, 1.0);
    gl_Position = projection * vec4(vertex[0].position + vertex[0].normal * metres, 1.0);
    EmitVertex();
}
