#version 330 core
in vec4 vertexColour;
out vec4 fragment;

void main() {
    fragment = vec4(vertexColour.rgb * vertexColour.a, vertexColour.a);
}
