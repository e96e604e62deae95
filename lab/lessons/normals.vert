#version 120

varying vec3 normalObject;

void main() {
    // No gl_NormalMatrix: the normal stays in object space, so its colour turns with the model.
    normalObject = gl_Normal;

    // Matrices act from right to left: first the modelview, then the projection.
    gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex;
}
