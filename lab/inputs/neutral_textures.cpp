#include "neutral_textures.h"

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace {

GLenum targetOf(GLenum sampler) {
    switch (sampler) {
    case GL_SAMPLER_1D: return GL_TEXTURE_1D;
    case GL_SAMPLER_3D: return GL_TEXTURE_3D;
    case GL_SAMPLER_CUBE:
    case GL_SAMPLER_CUBE_SHADOW: return GL_TEXTURE_CUBE_MAP;
    case GL_SAMPLER_2D_RECT: return GL_TEXTURE_RECTANGLE;
    case GL_SAMPLER_2D_ARRAY:
    case GL_SAMPLER_2D_ARRAY_SHADOW: return GL_TEXTURE_2D_ARRAY;
    default: return GL_TEXTURE_2D;
    }
}

std::vector<glm::vec4> texelsFor(const Input &sampler) {
    if (sampler.is("black")) return {{0, 0, 0, 1}};
    if (sampler.is("flat-normal")) return {{0.5, 0.5, 1, 1}};
    if (!sampler.is("ramp") || targetOf(sampler.variable.type) == GL_TEXTURE_CUBE_MAP)
        return {glm::vec4(1)};
    std::vector<glm::vec4> ramp(256);
    for (size_t i = 0; i < ramp.size(); ++i) ramp[i] = {glm::vec3(float(i) / 255), 1};
    return ramp;
}

void fill(GLenum target, const Input &sampler) {
    const std::vector<glm::vec4> texels = texelsFor(sampler);
    const auto width = GLsizei(texels.size());
    const bool isDepth = sampler.variable.typeName.find("Shadow") != std::string::npos;
    const GLenum format = isDepth ? GL_DEPTH_COMPONENT : GL_RGBA;
    const GLint stored =
        isDepth ? GL_DEPTH_COMPONENT24 : GL_RGBA16; // 8 bits would tilt a flat normal
    if (target == GL_TEXTURE_1D)
        glTexImage1D(target, 0, stored, width, 0, format, GL_FLOAT, texels.data());
    else if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY)
        glTexImage3D(target, 0, stored, width, 1, 1, 0, format, GL_FLOAT, texels.data());
    else
        for (GLenum face = 0; face < (target == GL_TEXTURE_CUBE_MAP ? 6 : 1); ++face)
            glTexImage2D(target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face
                                                       : target,
                         0, stored, width, 1, 0, format, GL_FLOAT, texels.data());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(target, filter, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    if (isDepth) glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_R_TO_TEXTURE);
}

} // namespace

int NeutralTextures::bindFor(const Input &sampler) {
    if (sampler.is("texture") && sampler.variable.type == GL_SAMPLER_2D) return 0;
    const auto [entry, isNew] =
        units_.try_emplace({sampler.variable.type, sampler.role}, int(units_.size()) + 1);
    const Unit &unit = entry->second;
    const GLenum target = targetOf(sampler.variable.type);
    glActiveTexture(GL_TEXTURE0 + unit.number);
    glBindTexture(target, unit.texture);
    if (isNew) fill(target, sampler);
    glActiveTexture(GL_TEXTURE0);
    return unit.number;
}
