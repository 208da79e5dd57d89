#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;

uniform mat4 toView;
uniform mat3 normalToView;
uniform mat4 projection;
uniform vec2 nudge; // Moves the picture sideways, to draw an outline.

out vec3 viewPosition;
out vec3 viewNormal;
out vec2 imagePosition;
out vec4 vertexColour;

void main() {
    viewPosition = (toView * vec4(position, 1.0)).xyz;
    viewNormal = normalToView * normal;
    imagePosition = vec2(uv.x, 1.0 - uv.y); // Images are uploaded top row first.
    vertexColour = colour;
    gl_Position = projection * vec4(viewPosition, 1.0);
    gl_Position.xy += nudge * gl_Position.w;
}
