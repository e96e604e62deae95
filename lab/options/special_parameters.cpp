#include "special_parameters.h"

#include "flag_table.h"
#include "frames.h"
#include "lab/base/text.h"
#include "lab/inputs/roles.h"
#include "lab/lessons/catalog.h"
#include "lab/lessons/materials.h"
#include "lab/mesh/shapes.h"
#include "pane_text.h"

#include <algorithm>

using Words = std::vector<std::string>;

Parameter lessonParameter() {
    Words names;
    for (const Lesson &lesson : lessons()) names.push_back(lesson.name);
    return choiceParameter(
        "lesson", "NAME", names, "The shader pair, scene and defaults",
        [](const Settings &s) { return size_t(&lessonOf(s) - lessons().data()); },
        [names](Settings &s, size_t index) { s.lesson = names[index]; });
}

Parameter shaderParameter() {
    Parameter parameter =
        plainParameter("shader", "PATH [PATH]", "Your own pair in place of the lesson's");
    parameter.valid = "two files, one of the two, or their folder";
    parameter.mostValues = 2;
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.shader.push_back(text);
        return !text.empty() && settings.shader.size() <= 2;
    };
    parameter.values = [](const Settings &settings) { return settings.shader; };
    return parameter;
}

Parameter modelParameter() {
    Parameter parameter = textParameter(
        "model", "NAME", &Settings::model, "The model, in place of the lesson's scenery",
        "one of " + joined(shapeNames(), ", ") + ", or an OBJ, PLY, STL or glTF file");
    parameter.offered = shapeNames();
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.model = isShape(lowerCase(text)) ? lowerCase(text) : text;
        return isShape(settings.model) || text.find_first_of("./") != std::string::npos;
    };
    return parameter;
}

Parameter termsParameter() {
    static const std::pair<std::string, bool Terms::*> all[] = {
        {"ambient", &Terms::ambient}, {"diffuse", &Terms::diffuse}, {"specular", &Terms::specular}};
    Parameter parameter = plainParameter("terms", "LIST", "The terms to add up");
    parameter.valid = "any of ambient,diffuse,specular, or none";
    parameter.parse = [](Settings &settings, const std::string &text) {
        Words names = split(lowerCase(text), ',');
        for (std::string &name : names) name.erase(0, name.find_first_not_of(' '));
        size_t known = 0;
        for (const auto &[name, field] : all) {
            const size_t count = std::count(names.begin(), names.end(), name);
            settings.terms.*field = count > 0;
            known += count;
        }
        return known == names.size() || names == Words{"none"};
    };
    parameter.values = [](const Settings &settings) {
        Words names;
        for (const auto &[name, field] : all)
            if (settings.terms.*field) names.push_back(name);
        return Words{names.empty() ? "none" : joined(names, ",")};
    };
    return parameter.offering(
        "none ambient diffuse specular ambient,diffuse ambient,diffuse,specular");
}

Parameter uniformParameter() {
    Parameter parameter =
        plainParameter("uniform", "NAME=V[,V...]", "Sets a uniform of the shader; repeatable");
    parameter.valid = "a name, =, and one to four numbers";
    parameter.parse = [](Settings &settings, const std::string &text) {
        const Words sides = split(text, '=');
        if (sides.size() != 2 || sides[0].empty()) return false;
        const std::string value = sides[1] == "true" ? "1" : sides[1] == "false" ? "0" : sides[1];
        const size_t count = (settings.uniforms[sides[0]] = numbersIn(value, ',')).size();
        return count >= 1 && count <= 4;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        for (const auto &[name, numbers] : settings.uniforms)
            all.push_back(name + "=" + withCommas(numbers));
        return all;
    };
    return parameter;
}

Parameter bindParameter() {
    Parameter parameter =
        plainParameter("bind", "NAME=ROLE", "Overrules an input's role; repeatable");
    Words names = {"none"};
    for (const Role &role : roles())
        if (role.name.find("-inverse") == std::string::npos) names.push_back(role.name);
    parameter.valid =
        "a name, =, and one of " + joined(names, ", ") +
        ". A product of matrices may end in -inverse or -inverse-transpose. After a role "
        "may come :world, :eye or :object, a light's number such as :1, and :x255 or :xd2";
    parameter.parse = [](Settings &settings, const std::string &text) {
        const Words sides = split(text, '=');
        Input unused;
        if (sides.size() != 2 || sides[0].empty() || !readRole(sides[1], unused)) return false;
        settings.binds[sides[0]] = lowerCase(sides[1]);
        return true;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        for (const auto &[name, role] : settings.binds) all.push_back(name + "=" + role);
        return all;
    };
    return parameter;
}

Parameter materialParameter() {
    Words names;
    for (const auto &[name, material] : classicMaterials()) names.push_back(name);
    Parameter parameter = choiceParameter(
        "material", "NAME", names, "Sets the colours and the shininess from the classic table",
        nullptr, [](Settings &settings, size_t index) {
            const auto &[name, material] = classicMaterials()[index];
            settings.material = name;
            settings.materialAmbient = material.ambient;
            settings.color = material.diffuse;
            settings.specular = material.specular;
            settings.shininess = material.shininess;
        });
    parameter.values = [](const Settings &s) {
        return s.material.empty() ? Words() : Words{s.material};
    };
    return parameter;
}

Parameter optionalColor(const std::string &flag, glm::vec3 Settings::*field,
                        const std::string &help) {
    Parameter parameter = numberParameter(flag, "R,G,B", field, 0, 1, help);
    parameter.values = [field, values = parameter.values](const Settings &s) {
        return s.*field == unsetColor ? Words() : values(s);
    };
    return parameter;
}

Parameter specularParameter() {
    Parameter parameter = numberParameter("specular", "R,G,B", &Settings::specular, 0, 1,
                                          "The material's specular colour");
    parameter.valid += ", or one number for a grey";
    parameter.parse = [parse = parameter.parse](Settings &settings, const std::string &text) {
        return parse(settings,
                     text.find(',') == std::string::npos ? joined({text, text, text}, ",") : text);
    };
    parameter.values = [values = parameter.values](const Settings &s) {
        return s.specular == glm::vec3(s.specular.r) ? Words{exactly(s.specular.r)} : values(s);
    };
    return parameter;
}

Parameter addLightParameter() {
    Parameter parameter =
        plainParameter("add-light", "X,Y,Z,W[:R,G,B]", "A light of its own; repeatable");
    parameter.valid =
        "a place as for --light, and perhaps : and a colour. There may be 8 lights in all";
    parameter.parse = [](Settings &settings, const std::string &text) {
        const Words parts = split(text, ':');
        Settings one;
        const bool isValid = parts.size() <= 2 && ::parameter("light").parse(one, parts[0]) &&
                             (parts.size() == 1 || ::parameter("light-color").parse(one, parts[1]));
        settings.addedLights.push_back({one.light, one.lightColor});
        return isValid && settings.lights + int(settings.addedLights.size()) <= mostLights;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        Settings one;
        for (const AddedLight &light : settings.addedLights) {
            one.light = light.position;
            one.lightColor = light.color;
            all.push_back(::parameter("light").get(one) + ":" +
                          ::parameter("light-color").get(one));
        }
        return all;
    };
    return parameter;
}

Parameter paneParameter() {
    Parameter parameter = plainParameter(
        "pane", "\"OPTIONS\"", "A picture with these options too, beside the others; repeatable");
    parameter.valid = "options, in quotes. There may be " + std::to_string(mostPanes) + " panes";
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.panes.push_back(paneChoicesIn(text));
        return settings.panes.size() <= mostPanes;
    };
    parameter.values = [](const Settings &settings) {
        Words all;
        for (const Choices &pane : settings.panes) all.push_back(textOf(pane));
        return all;
    };
    return parameter;
}

Parameter sweepParameter() {
    Parameter parameter = plainParameter(
        "sweep", "NAME=FROM:TO",
        "Over the frames, moves an option in place of turning the model; repeatable");
    parameter.valid = "an option that takes numbers, =, and two of its values with : between them";
    parameter.parse = [](Settings &settings, const std::string &text) {
        settings.sweeps.push_back(text);
        return isSweep(text);
    };
    parameter.values = [](const Settings &settings) { return settings.sweeps; };
    return parameter;
}
