#version 330 core
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;

in Vertex {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec4 colour;
    float heat;
} vertex[];

uniform mat4 projection;
uniform float reach; // As a share of half the view's height.
uniform int winding; // -1 under a mirror.

out vec4 vertexColour;

void line(vec3 position, vec3 normal) {
    vec4 start = projection * vec4(position, 1.0);
    vertexColour = vec4(0.2, 0.55, 1.0, 1.0);
    gl_Position = start;
    EmitVertex();
    vertexColour = vec4(0.45, 1.0, 0.95, 1.0);
    gl_Position = projection * vec4(position + normal * reach * start.w / projection[1][1], 1.0);
    EmitVertex();
    EndPrimitive();
}

void main() {
    if (vertex[0].normal != vec3(0.0)) {
        for (int corner = 0; corner < 3; ++corner)
            line(vertex[corner].position, vertex[corner].normal);
        return;
    }
    // A mesh with no normals is shaded flat, by those of its faces.
    vec3 face = cross(vertex[1].position - vertex[0].position, vertex[2].position - vertex[0].position);
    if (face != vec3(0.0))
        line((vertex[0].position + vertex[1].position + vertex[2].position) / 3.0, normalize(face) * float(winding));
}
