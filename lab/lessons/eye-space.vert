#version 120
// Hands the fragment shader the three directions of lighting, all in eye space.

varying vec3 normalEye;
varying vec3 toLightEye;
varying vec3 toViewerEye;

void main() {
    vec3 positionEye = (gl_ModelViewMatrix * gl_Vertex).xyz;
    normalEye = normalize(gl_NormalMatrix * gl_Normal);

    // These two interpolate correctly only while they keep their lengths: do not normalise yet.
    // Multiplying by w serves both a point light (w = 1) and a direction (w = 0).
    vec4 light = gl_LightSource[0].position;
    toLightEye = light.xyz - positionEye * light.w;
    toViewerEye = -positionEye;

    gl_FrontColor = gl_Color;
    gl_TexCoord[0] = gl_MultiTexCoord0;
    gl_Position = ftransform();
}
