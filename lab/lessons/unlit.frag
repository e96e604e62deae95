#version 120
// The cube in the ambient lesson. It reads no light, so dimming the room leaves it bright.

uniform sampler2D surface;

void main() {
    gl_FragColor = texture2D(surface, gl_TexCoord[0].st);
}
