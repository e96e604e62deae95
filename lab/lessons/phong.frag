#version 120
// Phong's reflection model with no built-in light state.

uniform vec3 lightPos;
uniform vec3 lightColor;
uniform vec3 viewPos;
uniform vec3 objectColor;
uniform float shininess;
uniform vec3 termStrengths = vec3(0.1, 1.0, 0.5); // ambient, diffuse, specular

varying vec3 positionWorld;
varying vec3 normalWorld;

void main() {
    vec3 normal = normalize(normalWorld);
    vec3 toLight = normalize(lightPos - positionWorld);
    float diffuse = max(dot(normal, toLight), 0.0);

    // A reflected ray can reach the eye from a face that the light is behind: leave those dark.
    float aim = dot(reflect(-toLight, normal), normalize(viewPos - positionWorld));
    float specular = diffuse > 0.0 && aim > 0.0 ? pow(aim, shininess) : 0.0;

    // The object's colour multiplies the highlight too, which looks like metal, not plastic.
    float light = dot(termStrengths, vec3(1.0, diffuse, specular));
    gl_FragColor = vec4(light * lightColor * objectColor, 1.0);
}
