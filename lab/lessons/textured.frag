#version 120
// Phong's reflection model on a texture. Pairs with eye-space.vert.

uniform sampler2D surface;

varying vec3 normalEye;
varying vec3 toLightEye;
varying vec3 toViewerEye;

void main() {
    vec3 normal = normalize(normalEye);
    vec3 toLight = normalize(toLightEye);

    // Without the clamp, the far side would take light away from the ambient term.
    float diffuse = max(dot(normal, toLight), 0.0);

    // The highlight is where the reflected ray meets the eye, on the lit side only.
    float aim = dot(reflect(-toLight, normal), normalize(toViewerEye));
    float shine = diffuse > 0.0 && aim > 0.0 ? pow(aim, gl_FrontMaterial.shininess) : 0.0;

    // With the lesson's numbers: light colour * (diffuse + 0.2 + 0.5 * shine).
    vec3 light = gl_LightSource[0].diffuse.rgb * diffuse + gl_LightSource[0].ambient.rgb +
                 gl_LightSource[0].specular.rgb * gl_FrontMaterial.specular.rgb * shine;

    vec3 texel = texture2D(surface, gl_TexCoord[0].st).rgb;
    gl_FragColor = vec4(texel * gl_Color.rgb * light, gl_Color.a);
}
