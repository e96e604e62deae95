#version 120
// Gooch shading: hue, not darkness, shows which way a surface faces. Pairs with eye-space.vert.

uniform vec3 cool = vec3(0.0, 0.0, 0.55);
uniform vec3 warm = vec3(0.45, 0.4, 0.0);
uniform float outline = 0.3;

varying vec3 normalEye;
varying vec3 toLightEye;
varying vec3 toViewerEye;

void main() {
    vec3 normal = normalize(normalEye);
    vec3 toLight = normalize(toLightEye);
    vec3 toViewer = normalize(toViewerEye);

    // No clamp here: the whole range from -1 to 1 is used, so the far side keeps its shape.
    float facing = dot(normal, toLight);
    vec3 tone = mix(cool + 0.25 * gl_Color.rgb, warm + 0.5 * gl_Color.rgb, facing * 0.5 + 0.5);

    float aim = dot(reflect(-toLight, normal), toViewer);
    float shine = facing > 0.0 && aim > 0.0 ? pow(aim, gl_FrontMaterial.shininess) : 0.0;

    vec3 color = gl_LightSource[0].ambient.rgb * gl_Color.rgb + gl_LightSource[0].diffuse.rgb * tone;
    color += gl_LightSource[0].specular.rgb * gl_FrontMaterial.specular.rgb * shine;

    // Ink the surface where it turns edge-on to the eye.
    bool inked = abs(dot(normal, toViewer)) < outline;
    gl_FragColor = vec4(inked ? vec3(0.0) : color, gl_Color.a);
}
