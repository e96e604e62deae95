#version 120
// For shaders that need no normal: it passes on the colour and the texture coordinate.

void main() {
    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
