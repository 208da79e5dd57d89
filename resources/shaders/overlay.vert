#version 330 core
layout(location = 0) in vec3 position;
layout(location = 3) in vec4 colour;

uniform mat4 toClip;

out vec4 vertexColour;

void main() {
    vertexColour = colour;
    gl_Position = toClip * vec4(position, 1.0);
}
