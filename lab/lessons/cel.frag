#version 120
// Cel shading: the light is rounded to a few flat bands. Pairs with eye-space.vert.

uniform float bands = 3.0;
uniform float outline = 0.3;

varying vec3 normalEye;
varying vec3 toLightEye;
varying vec3 toViewerEye;

void main() {
    vec3 normal = normalize(normalEye);
    vec3 toLight = normalize(toLightEye);
    vec3 toViewer = normalize(toViewerEye);

    float facing = max(dot(normal, toLight), 0.0);
    float band = floor(facing * bands + 0.5) / max(bands, 1.0);

    // The highlight is all or nothing.
    float aim = max(dot(normal, normalize(toLight + toViewer)), 1e-6);
    float shine = facing > 0.0 ? step(0.5, pow(aim, gl_FrontMaterial.shininess)) : 0.0;

    vec3 color = gl_Color.rgb * (gl_LightSource[0].ambient.rgb + gl_LightSource[0].diffuse.rgb * band);
    color += gl_LightSource[0].specular.rgb * gl_FrontMaterial.specular.rgb * shine;

    // Ink the surface where it turns edge-on to the eye.
    bool inked = abs(dot(normal, toViewer)) < outline;
    gl_FragColor = vec4(inked ? vec3(0.0) : color, gl_Color.a);
}
