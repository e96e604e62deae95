#version 120
// Wrong on purpose, for the normal-matrix lesson. Compare it with fixed-function.vert.

varying vec3 positionEye;
varying vec3 normalEye;
varying float normalLength;
varying vec4 vertexColor;

void main() {
    vec4 position = gl_ModelViewMatrix * gl_Vertex;
    positionEye = position.xyz / position.w;
    // A squash flattens the surface, so its normals should stand up. This lays them down instead.
    normalEye = normalize(mat3(gl_ModelViewMatrix) * gl_Normal);
    normalLength = 1.0;

    vertexColor = gl_Color;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
