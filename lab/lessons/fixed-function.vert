#version 120
// With fixed-function.frag: OpenGL 2.1's lighting, worked out per pixel. The options are there.

varying vec3 positionEye;
varying vec3 normalEye;
varying float normalLength;
varying vec4 vertexColor; // gl_FrontColor would be clamped, and a material is not

void main() {
    vec4 position = gl_ModelViewMatrix * gl_Vertex;
    positionEye = position.xyz / position.w;
    normalEye = normalize(gl_NormalMatrix * gl_Normal);
    normalLength = length(gl_NormalMatrix * gl_Normal);

    vertexColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_ClipVertex = position;
    gl_Position = ftransform();
}
