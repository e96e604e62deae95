#version 120
// Ambient light has no direction, so it needs no normal. Pairs with unlit.vert.

uniform sampler2D surface;

void main() {
    // The program sets GL_AMBIENT to strength times the light's colour.
    vec3 light = gl_LightSource[0].ambient.rgb;
    vec3 texel = texture2D(surface, gl_TexCoord[0].st).rgb;
    gl_FragColor = vec4(light * gl_Color.rgb * texel, gl_Color.a);
}
