#version 120
// The tutorial lesson with its diffuse term switched off. Pairs with unlit.vert.

void main() {
    gl_FragColor = vec4(gl_LightSource[0].ambient.rgb * gl_Color.rgb, gl_Color.a);
}
