#version 120
// The whole OpenGL 2.1 lighting equation (section 2.14 of the specification), per pixel.
// It reads what glLight, glMaterial and glLightModel set, and needs no other set-up.
//
// A shader cannot see glEnable or the light model's switches, so they are defines. Change the
// numbers here, or define the names after the #version line as you load the file.

// Lights 0 to LIGHT_COUNT - 1 are summed, enabled or not: make an unused one black, as lights
// 1 to 7 are at the start. Each costs time, so count only those that you use.
#ifndef LIGHT_COUNT
#define LIGHT_COUNT 8
#endif
// GL_LIGHT_MODEL_LOCAL_VIEWER
#ifndef LOCAL_VIEWER
#define LOCAL_VIEWER 0
#endif
// GL_LIGHT_MODEL_TWO_SIDE
#ifndef TWO_SIDED
#define TWO_SIDED 0
#endif
// GL_COLOR_MATERIAL, in its default mode: glColor is the ambient and diffuse colour of both sides
#ifndef COLOR_MATERIAL
#define COLOR_MATERIAL 0
#endif
// GL_SEPARATE_SPECULAR_COLOR: the texture does not dim the highlight
#ifndef SEPARATE_SPECULAR
#define SEPARATE_SPECULAR 0
#endif
// GL_TEXTURE_2D on unit 0, with GL_MODULATE
#ifndef TEXTURED
#define TEXTURED 0
#endif
// Not OpenGL's: Phong's reflected ray in place of Blinn's halfway vector
#ifndef REFLECTED_RAY
#define REFLECTED_RAY 0
#endif

uniform sampler2D surface;

varying vec3 positionEye;
varying vec3 normalEye;

// Fixed function takes 0 to the power of 0 as 1. GLSL leaves it undefined.
float power(float base, float exponent) {
    return base > 0.0 ? pow(base, exponent) : float(exponent == 0.0);
}

void main() {
    vec3 normal = normalize(normalEye);
    gl_MaterialParameters material = gl_FrontMaterial;
#if TWO_SIDED
    if (!gl_FrontFacing) {
        normal = -normal;
        material = gl_BackMaterial;
    }
#endif
#if COLOR_MATERIAL
    material.ambient = gl_Color;
    material.diffuse = gl_Color;
#endif
#if LOCAL_VIEWER
    vec3 toEye = normalize(-positionEye);
#else
    vec3 toEye = vec3(0.0, 0.0, 1.0);
#endif

    // Add up the light that arrives, term by term. The material multiplies it afterwards.
    vec3 ambient = gl_LightModel.ambient.rgb;
    vec3 diffuse = vec3(0.0);
    vec3 specular = vec3(0.0);
    for (int i = 0; i < LIGHT_COUNT; ++i) {
        // A light with w = 0 is a direction, and does not fade with distance.
        vec4 position = gl_LightSource[i].position;
        vec3 toLight = position.w == 0.0 ? position.xyz : position.xyz / position.w - positionEye;
        float range = length(toLight);
        toLight /= range;
        float strength = 1.0;
        if (position.w != 0.0)
            strength /= gl_LightSource[i].constantAttenuation +
                        gl_LightSource[i].linearAttenuation * range +
                        gl_LightSource[i].quadraticAttenuation * range * range;

        // A cutoff of 180 means no cone. Drivers disagree on its cosine, so test the angle.
        if (gl_LightSource[i].spotCutoff != 180.0) {
            float onAxis = dot(-toLight, normalize(gl_LightSource[i].spotDirection));
            bool inCone = onAxis >= gl_LightSource[i].spotCosCutoff;
            strength *= inCone ? power(onAxis, gl_LightSource[i].spotExponent) : 0.0;
        }

        // The highlight is on the lit side only. The built-in halfVector would ignore w.
        float facing = max(dot(normal, toLight), 0.0);
#if REFLECTED_RAY
        float aim = dot(reflect(-toLight, normal), toEye);
#else
        vec3 halfway = normalize(toLight + toEye);
        float aim = dot(normal, halfway);
#endif
        float shine = facing > 0.0 ? power(aim, material.shininess) : 0.0;

        ambient += strength * gl_LightSource[i].ambient.rgb;
        diffuse += strength * facing * gl_LightSource[i].diffuse.rgb;
        specular += strength * shine * gl_LightSource[i].specular.rgb;
    }

    vec4 color = vec4(material.emission.rgb, material.diffuse.a);
    color.rgb += ambient * material.ambient.rgb + diffuse * material.diffuse.rgb;
    vec3 highlight = specular * material.specular.rgb;
#if !SEPARATE_SPECULAR
    color.rgb += highlight;
#endif
    color = clamp(color, 0.0, 1.0);
#if TEXTURED
    color *= texture2D(surface, gl_TexCoord[0].st);
#endif
#if SEPARATE_SPECULAR
    color.rgb += clamp(highlight, 0.0, 1.0);
#endif
    gl_FragColor = color;
}
