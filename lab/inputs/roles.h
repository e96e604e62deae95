#pragma once

#include "lab/gl/mesh_buffer.h"
#include "lab/scene/scene.h"
#include "reading.h"

#include <functional>

// What a role's value is worked out from.
struct Situation {
    const Scene &scene;
    const Reading &reading;
    const Input &input;
    glm::mat4 model, view, projection; // as the shader has them
    glm::mat4 toSpace;                 // from the world to the input's space
    Light light;
    int lightIndex; // in the scene; -1 in a slot that has no light
    int lightCount; // of the kind that the input counts
};

// Something that an input can be fed.
struct Role {
    enum Family { Stream, Matrix, Sampler, Value, Spatial, Color };

    std::string name;
    Family family;
    std::string flags; // the parameters that drive it
    std::function<std::vector<float>(const Situation &)> value;
    AttributeSource::Stream stream = AttributeSource::Constant;

    bool suits(const Variable &variable) const;
};

// To about the near side of the model. A brightness of this makes up for a shader's own fall-off.
float lightGap(const Situation &s);

const std::vector<Role> &roles();
const Role *roleNamed(std::string_view name); // null if there is none

LightKind kindOf(const Light &light);
LightKind kindOf(const Meaning &meaning);
