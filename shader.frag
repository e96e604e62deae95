#version 120

varying vec3 normalEye;
varying vec3 toLightEye;

void main() {
    // Interpolation shortens a normal, so make it unit length again.
    vec3 normal = normalize(normalEye);

    // Lambert's cosine law. A surface that faces away from the light gets none.
    float diffuse = max(dot(normal, toLightEye), 0.0);

    // Light changes the colour, not the opacity.
    gl_FragColor = vec4(gl_Color.rgb * diffuse, gl_Color.a);
}
