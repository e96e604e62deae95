#version 120

uniform bool perVertex; // the P key

// Written once per vertex here, then interpolated across the triangle for shader.frag.
varying vec3 normalEye;
varying vec3 toLightEye;

void main() {
    // gl_NormalMatrix takes a normal from object space to eye space.
    normalEye = normalize(gl_NormalMatrix * gl_Normal);

    // glLightfv has already put the light in eye space. With w = 0, xyz is a direction.
    toLightEye = normalize(gl_LightSource[0].position.xyz);

    gl_FrontColor = gl_Color;
    if (perVertex) {
        // Gouraud shading: light the vertex. What is interpolated is the lit colour.
        gl_FrontColor.rgb *= max(dot(normalEye, toLightEye), 0.0);
    }

    gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
}
