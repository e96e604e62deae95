#version 120
// The whole OpenGL 2.1 lighting equation (section 2.14 of the specification), per pixel.
// It reads what glLight, glMaterial and glLightModel set, and needs no other set-up.
//
// A shader cannot see glEnable or the light model's switches, so they are defines. Change the
// values here, or define the names after the #version line as you load the file.
// lab/porting/per_pixel.h does that for you, from OpenGL's state.

// Lights 0 to LIGHT_COUNT - 1 are summed, enabled or not: make an unused one black, as lights
// 1 to 7 are at the start. Each costs time, so count only those that you use.
#ifndef LIGHT_COUNT
#define LIGHT_COUNT 8
#endif
// Or choose which lights those are: (nth == 0 ? 2 : 5) gives lights 2 and 5
#ifndef LIGHT_NUMBER
#define LIGHT_NUMBER(nth) nth
#endif
// GL_NORMALIZE. Without it, a longer normal is lit more brightly
#ifndef NORMALIZE
#define NORMALIZE 1
#endif
// GL_RESCALE_NORMAL
#ifndef RESCALE_NORMAL
#define RESCALE_NORMAL 0
#endif
// GL_LIGHT_MODEL_LOCAL_VIEWER
#ifndef LOCAL_VIEWER
#define LOCAL_VIEWER 0
#endif
// GL_LIGHT_MODEL_TWO_SIDE
#ifndef TWO_SIDED
#define TWO_SIDED 0
#endif
// GL_COLOR_MATERIAL, and the two arguments of glColorMaterial: glColor stands in for that colour
#ifndef COLOR_MATERIAL
#define COLOR_MATERIAL 0
#endif
#ifndef COLOR_MATERIAL_FACE
#define COLOR_MATERIAL_FACE FRONT_AND_BACK
#endif
#ifndef COLOR_MATERIAL_MODE
#define COLOR_MATERIAL_MODE AMBIENT_AND_DIFFUSE
#endif
// GL_SEPARATE_SPECULAR_COLOR: the texture does not dim the highlight
#ifndef SEPARATE_SPECULAR
#define SEPARATE_SPECULAR 0
#endif
// GL_TEXTURE_2D on unit 0, its GL_TEXTURE_ENV_MODE, and the channels that the texture has
#ifndef TEXTURED
#define TEXTURED 0
#endif
#ifndef TEXTURE_MODE
#define TEXTURE_MODE MODULATE
#endif
#ifndef TEXTURE_FORMAT
#define TEXTURE_FORMAT RGBA
#endif
// GL_FOG, and its GL_FOG_MODE
#ifndef FOG
#define FOG 0
#endif
#ifndef FOG_MODE
#define FOG_MODE EXP
#endif
// Not OpenGL's: Phong's reflected ray in place of Blinn's halfway vector
#ifndef REFLECTED_RAY
#define REFLECTED_RAY 0
#endif

// The choices for glColorMaterial. Here and below, the numbers are OpenGL's own.
#define FRONT 0x0404
#define BACK 0x0405
#define FRONT_AND_BACK 0x0408
#define AMBIENT 0x1200
#define DIFFUSE 0x1201
#define SPECULAR 0x1202
#define EMISSION 0x1600
#define AMBIENT_AND_DIFFUSE 0x1602

uniform sampler2D surface;

varying vec3 positionEye;
varying vec3 normalEye;
varying float normalLength;
varying vec4 vertexColor;

// What follows the lighting is at the end of the file.
vec4 textured(vec4 color);
vec3 fogged(vec3 color);

// Fixed function takes 0 to the power of 0 as 1. GLSL leaves it undefined.
float power(float base, float exponent) {
    return base > 0.0 ? pow(base, exponent) : float(exponent == 0.0);
}

#if COLOR_MATERIAL
gl_MaterialParameters colored(gl_MaterialParameters material) {
    const int mode = COLOR_MATERIAL_MODE;
    if (mode == AMBIENT || mode == AMBIENT_AND_DIFFUSE) material.ambient = vertexColor;
    if (mode == DIFFUSE || mode == AMBIENT_AND_DIFFUSE) material.diffuse = vertexColor;
    if (mode == SPECULAR) material.specular = vertexColor;
    if (mode == EMISSION) material.emission = vertexColor;
    return material;
}
#endif

void main() {
    vec3 normal = normalize(normalEye);
#if !NORMALIZE
    normal *= normalLength;
#if RESCALE_NORMAL
    normal *= gl_NormalScale;
#endif
#endif
    gl_MaterialParameters material = gl_FrontMaterial;
#if COLOR_MATERIAL && COLOR_MATERIAL_FACE != BACK
    material = colored(material);
#endif
#if TWO_SIDED
    if (!gl_FrontFacing) {
        normal = -normal;
        material = gl_BackMaterial;
#if COLOR_MATERIAL && COLOR_MATERIAL_FACE != FRONT
        material = colored(material);
#endif
    }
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
    for (int nth = 0; nth < LIGHT_COUNT; ++nth) {
        int i = LIGHT_NUMBER(nth);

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
    color = textured(color);
#endif
#if SEPARATE_SPECULAR
    color.rgb += clamp(highlight, 0.0, 1.0);
#endif
#if FOG
    color.rgb = fogged(color.rgb);
#endif
    gl_FragColor = color;
}

#if TEXTURED
#define MODULATE 0x2100
#define REPLACE 0x1E01
#define DECAL 0x2101
#define BLEND 0x0BE2
#define ADD 0x0104
// A luminance texture counts as RGB, or as RGBA if it has alpha.
#define ALPHA 0x1906
#define RGB 0x1907
#define RGBA 0x1908
#define INTENSITY 0x8049

// The texture functions of section 3.8.13.
vec4 textured(vec4 color) {
    vec4 texel = texture2D(surface, gl_TexCoord[0].st / gl_TexCoord[0].q);
#if TEXTURE_MODE == MODULATE
    vec4 result = color * texel;
#elif TEXTURE_MODE == REPLACE
    vec4 result = texel;
#elif TEXTURE_MODE == DECAL
    vec4 result = vec4(mix(color.rgb, texel.rgb, texel.a), color.a);
#elif TEXTURE_MODE == BLEND
    vec4 result = mix(color, gl_TextureEnvColor[0], texel);
#elif TEXTURE_MODE == ADD
    vec4 result = min(color + texel, 1.0);
#endif

    // Only an intensity is blended into alpha, or added to it. A true alpha multiplies.
#if (TEXTURE_MODE == BLEND || TEXTURE_MODE == ADD) && TEXTURE_FORMAT != INTENSITY
    result.a = color.a * texel.a;
#endif
    // A channel that the texture lacks is left alone.
#if TEXTURE_FORMAT == ALPHA
    result.rgb = color.rgb;
#elif TEXTURE_FORMAT == RGB
    result.a = color.a;
#endif
    return result;
}
#endif

#if FOG
#define LINEAR 0x2601
#define EXP 0x0800
#define EXP2 0x0801

// Section 3.10. The distance is measured along the line of sight, as drivers do.
vec3 fogged(vec3 color) {
    float depth = abs(positionEye.z);
#if FOG_MODE == LINEAR
    float clearness = (gl_Fog.end - depth) * gl_Fog.scale;
#elif FOG_MODE == EXP
    float clearness = exp(-gl_Fog.density * depth);
#elif FOG_MODE == EXP2
    float thickness = gl_Fog.density * depth;
    float clearness = exp(-thickness * thickness);
#endif
    return mix(gl_Fog.color.rgb, color, clamp(clearness, 0.0, 1.0));
}
#endif
