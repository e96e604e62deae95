#include "surface_program.h"

#include "code.h"

namespace {

const char *const vertexStage = R"(#version 120
varying vec3 labPosition, labNormal;
void labVertexMain();
void main() {
    labVertexMain();
    vec4 position = gl_ProjectionMatrixInverse * gl_Position;
    labPosition = position.xyz / position.w;
    labNormal = normalize(gl_NormalMatrix * gl_MultiTexCoord6.stp);
    float reach = gl_MultiTexCoord7.s;
    if (reach > 0.0) gl_Position += gl_ProjectionMatrix * vec4(reach * position.w * labNormal, 0.0);
})";

const char *const fragmentStage = R"(#version 120
uniform int labShows;
varying vec3 labPosition, labNormal;
void main() {
    vec4 light = gl_LightSource[0].position;
    vec3 toLight = normalize(light.xyz - labPosition * light.w);
    gl_FragColor = gl_FrontMaterial.emission;
    if (labShows == 0) gl_FragColor = vec4(labPosition, 1.0);
    if (labShows == 1) gl_FragColor = vec4(labNormal, length(labNormal));
    if (labShows == 2) gl_FragColor = vec4(toLight, dot(normalize(labNormal), toLight));
})";

} // namespace

SurfaceProgram::SurfaceProgram(ShaderSource vert) {
    vert.text = Code(vert.text).withRenamed({{"main", "labVertexMain"}});
    program_.init({vert,
                   {GL_VERTEX_SHADER, "the probe", vertexStage},
                   {GL_FRAGMENT_SHADER, "the probe", fragmentStage}});
}

void SurfaceProgram::show(SurfaceShows shows) const {
    glUniform1i(glGetUniformLocation(program_.id(), "labShows"), int(shows));
}
