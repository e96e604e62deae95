#include "pane_labels.h"

#include "flag_table.h"
#include "lab/base/text.h"

#include <algorithm>

namespace {

std::string fileNameOf(const std::string &path) {
    return fs::path(path).filename().string();
}

std::string nameOfShader(const Settings &settings, const std::vector<Pane> &panes) {
    if (settings.shader.empty()) return settings.lesson;
    const std::string &frag = settings.shader.at(1);
    // Two students' files may well have one name.
    const auto isNamesake = [&](const Pane &other) {
        const std::vector<std::string> &files = other.settings.shader;
        return !files.empty() && files != settings.shader &&
               fileNameOf(files.at(1)) == fileNameOf(frag);
    };
    if (std::none_of(panes.begin(), panes.end(), isNamesake)) return fileNameOf(frag);
    const fs::path folder = fs::weakly_canonical(fs::absolute(frag)).parent_path();
    return folder.filename().string() + "/" + fileNameOf(frag);
}

std::string describe(const Parameter &parameter, const Pane &pane, const std::vector<Pane> &panes) {
    const std::string &flag = parameter.flag;
    const std::string value = parameter.get(pane.settings);
    if (flag == "shading") return labelOf(pane.settings.shading);
    if (flag == "shader") return nameOfShader(pane.settings, panes);
    if (flag == "model") return fileNameOf(pane.scene.props.at(0).model);
    if (parameter.valueName.empty()) return value == "on" ? flag : "no " + flag;
    if (value.empty()) return "no " + flag;
    if (flag == "texture") return fileNameOf(value);
    const bool speaksForItself = flag == "lesson" || flag == "material" || flag == "highlight" ||
                                 flag == "terms" || flag == "show";
    return speaksForItself ? value : flag + " " + value;
}

} // namespace

void addLabels(std::vector<Pane> &panes, const std::vector<Choices> &ownOptions) {
    std::vector<const Parameter *> differing;
    for (const Parameter &p : parameters()) {
        const bool isOwn = std::any_of(ownOptions.begin(), ownOptions.end(),
                                       [&](const Choices &pane) { return setsFlag(pane, p.flag); });
        const auto differs = [&](const Pane &pane) {
            return p.values(pane.settings) != p.values(panes[0].settings);
        };
        if (isOwn && p.flag != "label" && std::any_of(panes.begin(), panes.end(), differs))
            differing.push_back(&p);
    }
    for (Pane &pane : panes) {
        std::vector<std::string> parts;
        parts.reserve(differing.size());
        for (const Parameter *p : differing) parts.push_back(describe(*p, pane, panes));
        // A lesson and its shader have one name.
        parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
        pane.label = pane.settings.label.empty() ? joined(parts, ", ") : pane.settings.label;
    }
}
