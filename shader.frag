#version 120

uniform bool perVertex;

varying vec3 normalEye;
varying vec3 toLightEye;

void main() {
    gl_FragColor = gl_Color;
    if (!perVertex) {
        // Phong shading: light the pixel. What was interpolated is the normal. That has
        // shortened it, so make it unit length again.
        vec3 normal = normalize(normalEye);

        // Lambert's cosine law. A surface that faces away from the light gets none.
        gl_FragColor.rgb *= max(dot(normal, toLightEye), 0.0);
    }
}
