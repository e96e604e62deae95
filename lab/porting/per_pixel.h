// Per-pixel lighting for a fixed-function program, in C99 or C++. Include it after GLEW.
//
//     perPixelInit("fixed-function.vert", "fixed-function.frag"); // once, after glewInit
//     perPixelBind();   // after setting an object's state, and again whenever a switch changes
//     drawTheObject();
//     perPixelUnbind();
//
// A shader cannot see glEnable, so perPixelBind reads the switches and compiles the two files with
// defines to match. Where it cannot follow them, fixed function draws, and it says so on stderr.
#ifndef PER_PIXEL_H
#define PER_PIXEL_H

// NOLINTBEGIN(modernize-*): this is C as well
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The state that selects a program. What has no effect stays 0, so that it selects no other.
typedef struct {
    GLint lightCount, lightNumbers[8];
    GLint normalize, rescaleNormal, localViewer, twoSided, separateSpecular;
    GLint colorMaterial, colorMaterialFace, colorMaterialMode;
    GLint textured, textureMode, textureFormat;
    GLint fog, fogMode;
} PerPixelOptions;

typedef struct PerPixelProgram {
    PerPixelOptions options;
    GLuint name; // 0 if it did not build
    struct PerPixelProgram *next;
} PerPixelProgram;

typedef struct {
    GLuint vertexShader; // 0 unless perPixelInit succeeded
    char *fragmentText;
    PerPixelProgram *programs;
    bool bound;
    GLint programBefore;
    const char *reasonsGiven[32];
} PerPixelShared;

// The linker keeps one copy, so any of the program's files may include this header.
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
__declspec(selectany) PerPixelShared perPixelShared = {0, NULL, NULL, false, 0, {NULL}};
#else
__attribute__((weak)) PerPixelShared perPixelShared; // NOLINT(misc-definitions-in-headers)
#endif
#ifdef __cplusplus
}
#endif

// Says once for each reason that fixed function draws. Returns `applies`.
static inline bool perPixelDeclines(bool applies, const char *reason) {
    if (!applies) return false;
    const char **given = perPixelShared.reasonsGiven;
    while (*given != NULL && strcmp(*given, reason) != 0) ++given;
    if (*given == NULL) fprintf(stderr, "per_pixel.h: fixed function draws, as %s\n", reason);
    *given = reason;
    return true;
}

// Reading the state

static inline GLint perPixelInteger(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static inline GLint perPixelOfTexture(GLenum name) {
    GLint value = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, name, &value);
    return value;
}

static inline GLint perPixelOfLevel(GLint level, GLenum name) {
    GLint value = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, level, name, &value);
    return value;
}

// Fixed function ignores a texture that lacks an image or a mipmap. A shader would read black.
static inline bool perPixelTextureIsComplete(GLint base) {
    const GLint borders = 2 * perPixelOfLevel(base, GL_TEXTURE_BORDER);
    GLint width = perPixelOfLevel(base, GL_TEXTURE_WIDTH) - borders;
    GLint height = perPixelOfLevel(base, GL_TEXTURE_HEIGHT) - borders;
    if (width <= 0 || height <= 0) return false;
    const GLint filter = perPixelOfTexture(GL_TEXTURE_MIN_FILTER);
    if (filter == GL_NEAREST || filter == GL_LINEAR) return true;

    const GLint format = perPixelOfLevel(base, GL_TEXTURE_INTERNAL_FORMAT);
    const GLint last = perPixelOfTexture(GL_TEXTURE_MAX_LEVEL);
    for (GLint level = base + 1; level <= last && (width > 1 || height > 1); ++level) {
        if (width > 1) width /= 2;
        if (height > 1) height /= 2;
        if (perPixelOfLevel(level, GL_TEXTURE_WIDTH) != width + borders) return false;
        if (perPixelOfLevel(level, GL_TEXTURE_HEIGHT) != height + borders) return false;
        if (perPixelOfLevel(level, GL_TEXTURE_INTERNAL_FORMAT) != format) return false;
    }
    return base <= last;
}

static inline GLint perPixelTextureFormat(GLint base) {
    if (perPixelOfLevel(base, GL_TEXTURE_INTENSITY_SIZE) > 0) return GL_INTENSITY;
    if (perPixelOfLevel(base, GL_TEXTURE_ALPHA_SIZE) == 0) return GL_RGB;
    if (perPixelOfLevel(base, GL_TEXTURE_RED_SIZE) > 0) return GL_RGBA;
    return perPixelOfLevel(base, GL_TEXTURE_LUMINANCE_SIZE) > 0 ? GL_RGBA : GL_ALPHA;
}

static inline bool perPixelOtherTargetIsOn(void) {
    return glIsEnabled(GL_TEXTURE_1D) || glIsEnabled(GL_TEXTURE_3D) ||
           glIsEnabled(GL_TEXTURE_CUBE_MAP) ||
           (GLEW_ARB_texture_rectangle && glIsEnabled(GL_TEXTURE_RECTANGLE_ARB));
}

// Changes the active unit. Returns false for state that the shaders cannot follow.
static inline bool perPixelReadTexturing(PerPixelOptions *options) {
    for (GLint unit = perPixelInteger(GL_MAX_TEXTURE_UNITS) - 1; unit > 0; --unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        const bool used = glIsEnabled(GL_TEXTURE_2D) || perPixelOtherTargetIsOn();
        if (perPixelDeclines(used, "a texture unit other than 0 is on")) return false;
    }
    glActiveTexture(GL_TEXTURE0);
    if (perPixelDeclines(perPixelOtherTargetIsOn(), "the texture is not 2D")) return false;
    if (!glIsEnabled(GL_TEXTURE_2D)) return true;
    const bool hasSampler = GLEW_ARB_sampler_objects && perPixelInteger(GL_SAMPLER_BINDING) != 0;
    if (perPixelDeclines(hasSampler, "a sampler object is bound")) return false;
    const GLint base = perPixelOfTexture(GL_TEXTURE_BASE_LEVEL);
    if (!perPixelTextureIsComplete(base)) return true;

    GLint mode = 0;
    glGetTexEnviv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, &mode);
    options->textured = 1;
    options->textureMode = mode;
    options->textureFormat = perPixelTextureFormat(base);

    const bool plainMode = mode == GL_MODULATE || mode == GL_REPLACE || mode == GL_DECAL ||
                           mode == GL_BLEND || mode == GL_ADD;
    const bool generated = glIsEnabled(GL_TEXTURE_GEN_S) || glIsEnabled(GL_TEXTURE_GEN_T) ||
                           glIsEnabled(GL_TEXTURE_GEN_R) || glIsEnabled(GL_TEXTURE_GEN_Q);
    const bool holdsDepth = perPixelOfLevel(base, GL_TEXTURE_DEPTH_SIZE) > 0;
    const bool greyDecal = mode == GL_DECAL && perPixelOfLevel(base, GL_TEXTURE_RED_SIZE) == 0;
    return !(perPixelDeclines(!plainMode, "a texture combiner is on") ||
             perPixelDeclines(generated, "texture coordinates are generated") ||
             perPixelDeclines(holdsDepth, "the texture holds depths") ||
             perPixelDeclines(greyDecal, "GL_DECAL is undefined for a texture with no RGB"));
}

static inline bool perPixelReadFog(PerPixelOptions *options) {
    if (!glIsEnabled(GL_FOG)) return true;
    options->fog = 1;
    options->fogMode = perPixelInteger(GL_FOG_MODE);
    const bool byCoordinate = perPixelInteger(GL_FOG_COORD_SRC) != GL_FRAGMENT_DEPTH;
    const bool otherDistance = GLEW_NV_fog_distance &&
                               perPixelInteger(GL_FOG_DISTANCE_MODE_NV) != GL_EYE_PLANE_ABSOLUTE_NV;
    return !perPixelDeclines(byCoordinate || otherDistance, "the fog does not go by depth");
}

static inline void perPixelReadLighting(PerPixelOptions *options) {
    for (GLint light = 0; light < 8; ++light)
        if (glIsEnabled(GL_LIGHT0 + light)) options->lightNumbers[options->lightCount++] = light;
    options->normalize = glIsEnabled(GL_NORMALIZE);
    options->rescaleNormal = !options->normalize && glIsEnabled(GL_RESCALE_NORMAL);
    options->localViewer = perPixelInteger(GL_LIGHT_MODEL_LOCAL_VIEWER);
    options->twoSided = perPixelInteger(GL_LIGHT_MODEL_TWO_SIDE);
    options->separateSpecular = perPixelInteger(GL_LIGHT_MODEL_COLOR_CONTROL) != GL_SINGLE_COLOR;
    if (!glIsEnabled(GL_COLOR_MATERIAL)) return;
    options->colorMaterial = 1;
    options->colorMaterialFace = perPixelInteger(GL_COLOR_MATERIAL_FACE);
    options->colorMaterialMode = perPixelInteger(GL_COLOR_MATERIAL_PARAMETER);
}

static inline bool perPixelFollowsTheRest(void) {
    const bool flat = perPixelInteger(GL_SHADE_MODEL) == GL_FLAT;
    const bool assembly = (GLEW_ARB_vertex_program && glIsEnabled(GL_VERTEX_PROGRAM_ARB)) ||
                          (GLEW_ARB_fragment_program && glIsEnabled(GL_FRAGMENT_PROGRAM_ARB));
    const bool unclamped = GLEW_ARB_color_buffer_float && !perPixelInteger(GL_CLAMP_VERTEX_COLOR);
    GLfloat falloff[3] = {1, 0, 0};
    glGetFloatv(GL_POINT_DISTANCE_ATTENUATION, falloff);
    const bool pointsShrink = falloff[0] != 1 || falloff[1] != 0 || falloff[2] != 0;
    const bool shaderSizesPoints = glIsEnabled(GL_VERTEX_PROGRAM_POINT_SIZE);
    return !(perPixelDeclines(flat, "the shading is flat") ||
             perPixelDeclines(assembly, "an ARB assembly program is on") ||
             perPixelDeclines(unclamped, "vertex colours are not clamped") ||
             perPixelDeclines(pointsShrink || shaderSizesPoints, "the size of points varies"));
}

static inline bool perPixelReadState(PerPixelOptions *options) {
    memset(options, 0, sizeof *options);
    perPixelReadLighting(options);
    const GLint activeUnit = perPixelInteger(GL_ACTIVE_TEXTURE);
    const bool followsTexturing = perPixelReadTexturing(options);
    glActiveTexture(activeUnit);
    return followsTexturing && perPixelReadFog(options) && perPixelFollowsTheRest();
}

// Building programs

// Returns text to be freed, or NULL after saying why.
static inline char *perPixelReadFile(const char *path) {
    enum { Limit = 1 << 16 };
    FILE *file = fopen(path, "rb");
    char *text = (char *)calloc(Limit + 1, 1);
    const size_t size = file != NULL && text != NULL ? fread(text, 1, Limit, file) : 0;
    if (file != NULL) fclose(file);
    if (size > 0 && size < Limit) return text;
    fprintf(stderr, "per_pixel.h: cannot read %s%s\n", path, size == Limit ? ": too long" : "");
    free(text);
    return NULL;
}

// Returns 0 after printing the log. The defines must follow the #version line.
static inline GLuint perPixelCompile(GLenum stage, const char *name, const char *text,
                                     const char *defines) {
    const char *version = strstr(text, "#version 1");
    const char *body = version != NULL ? version + strcspn(version, "\n") : text;
    const GLchar *parts[3] = {text, defines, body};
    const GLint lengths[3] = {(GLint)(body - text), -1, -1};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 3, parts, lengths);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) return shader;
    char log[2048] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    fprintf(stderr, "per_pixel.h: %s does not compile:\n%s\n", name, log);
    glDeleteShader(shader);
    return 0;
}

// Takes over the fragment shader. Returns 0 if that is 0, or after printing the log.
static inline GLuint perPixelLink(GLuint vertexShader, GLuint fragmentShader) {
    if (fragmentShader == 0) return 0;
    const GLuint program = glCreateProgram();
    glAttachShader(program, vertexShader);
    glAttachShader(program, fragmentShader);
    glDeleteShader(fragmentShader);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) return program;
    char log[2048] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "per_pixel.h: the shaders do not link:\n%s\n", log);
    glDeleteProgram(program);
    return 0;
}

// Returns 0 after saying why, also if the text lacks an option and so would ignore the state.
static inline GLuint perPixelCompileFor(const PerPixelOptions *options, const char *name,
                                        const char *text) {
    const struct {
        const char *name;
        GLint value;
    } all[] = {{"LIGHT_COUNT", options->lightCount},
               {"NORMALIZE", options->normalize},
               {"RESCALE_NORMAL", options->rescaleNormal},
               {"LOCAL_VIEWER", options->localViewer},
               {"TWO_SIDED", options->twoSided},
               {"SEPARATE_SPECULAR", options->separateSpecular},
               {"COLOR_MATERIAL", options->colorMaterial},
               {"COLOR_MATERIAL_FACE", options->colorMaterialFace},
               {"COLOR_MATERIAL_MODE", options->colorMaterialMode},
               {"TEXTURED", options->textured},
               {"TEXTURE_MODE", options->textureMode},
               {"TEXTURE_FORMAT", options->textureFormat},
               {"FOG", options->fog},
               {"FOG_MODE", options->fogMode}};
    char defines[1024] = "";
    size_t used = 0;
    for (size_t i = 0; i < sizeof all / sizeof all[0]; ++i) {
        if (strstr(text, all[i].name) == NULL) {
            fprintf(stderr, "per_pixel.h: %s has no option %s\n", name, all[i].name);
            return 0;
        }
        used += snprintf(defines + used, sizeof defines - used, "\n#define %s %d", all[i].name,
                         all[i].value);
    }
    used += snprintf(defines + used, sizeof defines - used, "\n#define LIGHT_NUMBER(nth) (");
    for (GLint nth = 1; nth < options->lightCount; ++nth)
        used += snprintf(defines + used, sizeof defines - used, "nth == %d ? %d : ", nth,
                         options->lightNumbers[nth]);
    // #line keeps the log's line numbers those of the file.
    snprintf(defines + used, sizeof defines - used, "%d)\n#line 1", options->lightNumbers[0]);
    return perPixelCompile(GL_FRAGMENT_SHADER, name, text, defines);
}

// Builds each program once, and remembers a failure too. `name` is for messages.
static inline GLuint perPixelProgramFor(const PerPixelOptions *options, const char *name) {
    PerPixelShared *shared = &perPixelShared;
    for (const PerPixelProgram *known = shared->programs; known != NULL; known = known->next)
        if (memcmp(&known->options, options, sizeof *options) == 0) return known->name;
    PerPixelProgram *added = (PerPixelProgram *)malloc(sizeof *added);
    if (added == NULL) return 0;
    const GLuint fragmentShader = perPixelCompileFor(options, name, shared->fragmentText);
    added->options = *options;
    added->name = perPixelLink(shared->vertexShader, fragmentShader);
    added->next = shared->programs;
    shared->programs = added;
    return added->name;
}

// Returns 0 where fixed function should draw.
static inline GLuint perPixelChooseProgram(void) {
    // With no lighting, or no pixels, fixed function is already right.
    if (!glIsEnabled(GL_LIGHTING) || perPixelInteger(GL_RENDER_MODE) != GL_RENDER) return 0;
    const bool elsewhere = !glIsShader(perPixelShared.vertexShader);
    if (perPixelDeclines(elsewhere, "perPixelInit was called in another context")) return 0;
    PerPixelOptions options;
    if (!perPixelReadState(&options)) return 0;
    const GLuint program = perPixelProgramFor(&options, "the fragment shader");
    perPixelDeclines(program == 0, "a program did not build");
    return program;
}

// Deletes no OpenGL object: its context may be gone, and its name someone else's by now.
static inline void perPixelForget(void) {
    while (perPixelShared.programs != NULL) {
        PerPixelProgram *first = perPixelShared.programs;
        perPixelShared.programs = first->next;
        free(first);
    }
    free(perPixelShared.fragmentText);
    memset(&perPixelShared, 0, sizeof perPixelShared);
}

// The three calls

// Returns false after saying why on stderr. The other two calls then leave OpenGL alone.
static inline bool perPixelInit(const char *vertPath, const char *fragPath) {
    PerPixelShared *shared = &perPixelShared;
    perPixelForget();
    if (perPixelDeclines(!GLEW_VERSION_2_1, "glewInit has not found OpenGL 2.1")) return false;
    char *vertexText = perPixelReadFile(vertPath);
    shared->fragmentText = perPixelReadFile(fragPath);
    if (vertexText != NULL && shared->fragmentText != NULL)
        shared->vertexShader = perPixelCompile(GL_VERTEX_SHADER, vertPath, vertexText, "");
    free(vertexText);
    if (shared->vertexShader == 0) return false;

    // Build the commonest program now, so that a fault in the files shows now.
    PerPixelOptions oneLight;
    memset(&oneLight, 0, sizeof oneLight);
    oneLight.lightCount = 1;
    if (perPixelProgramFor(&oneLight, fragPath) != 0) return true;
    glDeleteShader(shared->vertexShader);
    perPixelForget();
    return false;
}

// Returns whether what follows is lit per pixel. It may be called again with no perPixelUnbind.
static inline bool perPixelBind(void) {
    PerPixelShared *shared = &perPixelShared;
    if (perPixelDeclines(shared->vertexShader == 0, "perPixelInit has not succeeded")) return false;
    // A list would record today's choice, and replay it in any state.
    const bool recording = perPixelInteger(GL_LIST_INDEX) != 0;
    if (perPixelDeclines(recording, "perPixelBind was called inside glNewList")) return false;
    if (!shared->bound) shared->programBefore = perPixelInteger(GL_CURRENT_PROGRAM);
    shared->bound = true;
    const GLuint program = perPixelChooseProgram();
    glUseProgram(program);
    return program != 0;
}

// Goes back to the program, or the fixed function, that drew before perPixelBind.
static inline void perPixelUnbind(void) {
    if (!perPixelShared.bound || perPixelInteger(GL_LIST_INDEX) != 0) return;
    glUseProgram(perPixelShared.programBefore);
    perPixelShared.bound = false;
}
// NOLINTEND(modernize-*)

#endif
