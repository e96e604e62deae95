#version 120

varying vec3 normalObject;

void main() {
    // x is red, y is green and z is blue. Negative parts clamp to black.
    gl_FragColor = vec4(normalObject, 1.0);
}
