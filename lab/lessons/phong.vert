#version 120
// Lighting in world space, with everything passed as uniforms.

uniform mat4 model;
// The inverse transpose of the model matrix, which keeps normals at right angles to a stretched
// surface. GLSL 1.20 has no inverse(), so the program works it out, once for each draw.
uniform mat3 normalMatrix;

varying vec3 positionWorld;
varying vec3 normalWorld;

void main() {
    positionWorld = (model * gl_Vertex).xyz;
    normalWorld = normalize(normalMatrix * gl_Normal);
    gl_Position = ftransform();
}
