#version 120
// With fixed-function.frag: OpenGL 2.1's lighting, worked out per pixel. The options are there.

varying vec3 positionEye;
varying vec3 normalEye;

void main() {
    vec4 position = gl_ModelViewMatrix * gl_Vertex;
    positionEye = position.xyz / position.w;
    normalEye = normalize(gl_NormalMatrix * gl_Normal);

    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
    gl_ClipVertex = position;
    gl_Position = ftransform();
}
