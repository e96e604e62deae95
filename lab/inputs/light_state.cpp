#include "light_state.h"

#include <GL/glew.h>
#include <glm/gtc/type_ptr.hpp>

void applyLighting(const Lighting &lighting) {
    using glm::value_ptr;
    const auto rgba = [&](glm::vec3 color) { return glm::vec4(color, lighting.unusedAlpha); };

    for (int i = 0; i < int(lighting.lights.size()); ++i) {
        const Light &light = lighting.lights[i];
        const GLenum name = GL_LIGHT0 + i;
        (i < lighting.enabled ? glEnable : glDisable)(name);
        glLightfv(name, GL_POSITION, value_ptr(light.position));
        glLightfv(name, GL_AMBIENT, value_ptr(rgba(light.ambient)));
        glLightfv(name, GL_DIFFUSE, value_ptr(rgba(light.diffuse)));
        glLightfv(name, GL_SPECULAR, value_ptr(rgba(light.specular)));
        glLightfv(name, GL_SPOT_DIRECTION, value_ptr(light.spotDirection));
        glLightf(name, GL_SPOT_EXPONENT, light.spotExponent);
        glLightf(name, GL_SPOT_CUTOFF, light.spotCutoff);
        glLightf(name, GL_CONSTANT_ATTENUATION, light.attenuation[0]);
        glLightf(name, GL_LINEAR_ATTENUATION, light.attenuation[1]);
        glLightf(name, GL_QUADRATIC_ATTENUATION, light.attenuation[2]);
    }

    for (const GLenum face : {GL_FRONT, GL_BACK}) {
        const Material &material =
            face == GL_BACK && lighting.backMaterial ? *lighting.backMaterial : lighting.material;
        glMaterialfv(face, GL_AMBIENT, value_ptr(rgba(material.ambient)));
        glMaterialfv(face, GL_DIFFUSE, value_ptr(glm::vec4(material.diffuse, material.alpha)));
        glMaterialfv(face, GL_SPECULAR, value_ptr(rgba(material.specular)));
        glMaterialfv(face, GL_EMISSION, value_ptr(rgba(material.emission)));
        glMaterialf(face, GL_SHININESS, material.shininess);
    }
    glColor4fv(value_ptr(glm::vec4(lighting.color, lighting.material.alpha)));

    glFogf(GL_FOG_DENSITY, 0);
    glFogf(GL_FOG_START, noFog);
    glFogf(GL_FOG_END, 2 * noFog);

    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, value_ptr(rgba(lighting.sceneAmbient)));
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, lighting.localViewer ? GL_TRUE : GL_FALSE);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, lighting.twoSided ? GL_TRUE : GL_FALSE);
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL,
                  lighting.separateSpecular ? GL_SEPARATE_SPECULAR_COLOR : GL_SINGLE_COLOR);
}
