#include "panel.h"

#include "lab/base/text.h"
#include "lab/inputs/roles.h"
#include "lab/inputs/values.h"
#include "lab/lessons/catalog.h"

#include <algorithm>

namespace {

// A heading, if it has no values.
struct Row {
    std::string name, suffix{};
    std::vector<float> values{};
    float stepPerPixel = 0;
    std::function<void(Settings &, const std::vector<float> &)> set{};
};

Row parameterRow(const Parameter &parameter, const PanelLine &line, const Settings &settings) {
    const auto set = [&parameter](Settings &target, const std::vector<float> &values) {
        std::vector<std::string> parts;
        parts.reserve(values.size());
        for (const float value : values)
            parts.push_back(exactly(std::clamp(value, parameter.low, parameter.high)));
        if (Settings changed = target; parameter.parse(changed, joined(parts, ",")))
            target = changed;
    };
    return {line.name, line.suffix, numbersIn(parameter.get(settings), ','), parameter.dragStep,
            set};
}

Row uniformRow(const Variable &uniform, const std::vector<float> &value) {
    Row row{uniform.name, "", value, uniform.kind == Variable::Float ? 0.01F : 0.1F};
    for (const float number : value)
        row.stepPerPixel = std::max(row.stepPerPixel, std::abs(number) / 200);
    row.set = [name = uniform.name](Settings &target, const std::vector<float> &values) {
        target.uniforms[name] = values;
    };
    return row;
}

// Each has its place and its colour. A pane can change only those that it added itself.
void addLightRows(const Settings &settings, size_t first, std::vector<Row> &rows) {
    for (size_t i = first; i < settings.addedLights.size(); ++i) {
        const auto &[at, color] = settings.addedLights[i];
        rows.push_back(
            {"glLightfv(GL_LIGHT" + std::to_string(settings.lights + int(i)) + ", ...)"});
        rows.push_back({"GL_POSITION",
                        "",
                        {at.x, at.y, at.z, at.w},
                        0.02F,
                        [i](Settings &target, const std::vector<float> &v) {
                            const glm::vec4 position(v[0], v[1], v[2], std::max(v[3], 0.0F));
                            if (position != glm::vec4(0))
                                target.addedLights.at(i).position = position;
                        }});
        rows.push_back({"GL_DIFFUSE",
                        "",
                        {color.r, color.g, color.b},
                        0.01F,
                        [i](Settings &target, const std::vector<float> &v) {
                            target.addedLights.at(i).color =
                                glm::clamp(glm::vec3(v[0], v[1], v[2]), 0.0F, 1.0F);
                        }});
    }
}

// A switch or a factor that the lab has only guessed at is worth a row.
bool isConstant(const Input &input) {
    return input.is("one") || input.is("two") || input.is("three") || input.is("texture-given");
}

std::vector<Row> rowsFor(const FedPair &pair, const Scene &scene, const Settings &settings) {
    std::vector<Row> rows;
    // A row goes at the end of its call's group, which its first row starts.
    const auto add = [&](const std::string &call, const Row &row) {
        auto at = std::find_if(rows.begin(), rows.end(),
                               [&](const Row &r) { return r.values.empty() && r.name == call; });
        if (at == rows.end()) at = rows.insert(at, {call});
        rows.insert(std::find_if(at + 1, rows.end(), [](const Row &r) { return r.values.empty(); }),
                    row);
    };
    std::set<std::string> shown; // the parameters that have a row
    for (const Parameter &parameter : parameters())
        for (const PanelLine &line : parameter.panel) {
            const std::vector<std::string> names = split(line.readAs, ' ');
            if (parameter.values(settings).empty() ||
                std::none_of(names.begin(), names.end(),
                             [&](const std::string &name) { return pair.reads(name); }))
                continue;
            add(line.call, parameterRow(parameter, line, settings));
            shown.insert(parameter.flag);
        }
    // These override the strengths below, so they must not pass unseen.
    if (const std::string terms = parameter("terms").get(settings);
        terms != parameter("terms").get({}))
        rows.insert(rows.begin(), {terms == "none" ? "terms none: ambient is 1, the others 0"
                                                   : "terms " + terms + ": the others are 0"});

    // An input shows the parameters that drive it, or else a value of its own.
    const InputValues values(pair.reading(), scene);
    for (const Input &input : pair.reading().inputs) {
        const Variable &variable = input.variable;
        if (input.role == nullptr || settings.uniforms.count(variable.name) > 0 ||
            isConstant(input)) {
            if (variable.isSettable()) add("inputs", uniformRow(variable, values.of(input)));
            continue;
        }
        const std::vector<std::string> flags = split(input.role->flags, ' ');
        for (const std::string &flag : flags)
            if (!flag.empty() && shown.insert(flag).second)
                add("inputs",
                    parameterRow(parameter(flag),
                                 {"", flags.size() == 1 ? variable.name : flag, ""}, settings));
    }
    return rows;
}

// At most five or six characters. Dragging rounds to it too, which keeps the printed command short.
const char *formatFor(float value, float stepPerPixel) {
    const float size = std::abs(value);
    if (size >= 1e5F) return "%.0e";
    if (size >= 100 || (stepPerPixel >= 0.1F && value == std::round(value))) return "%.0f";
    return size < 10 ? "%.2f" : "%.1f";
}

bool layOutNumber(float &value, float stepPerPixel) {
    // A drag may pass through values that are not allowed, such as a cone of 120 degrees.
    const ImGuiID key = ImGui::GetID("dragged");
    const float dragged = ImGui::GetStateStorage()->GetFloat(key, NAN);
    if (!std::isnan(dragged)) value = dragged;
    ImGui::SetNextItemWidth(sizeOf("-0.00").x + margin() / 2);
    ImGui::PushStyleColor(ImGuiCol_Text, ink::number);
    const bool changed = ImGui::DragFloat("##number", &value, stepPerPixel, 0, 0,
                                          formatFor(value, stepPerPixel), ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor();
    ImGui::GetStateStorage()->SetFloat(key, ImGui::IsItemActive() ? value : NAN);
    return changed;
}

// Returns whether a number was dragged.
bool layOutRow(Row &row, float nameWidth) {
    ImGui::Text(" %s", row.name.c_str());
    ImGui::SameLine(nameWidth + 2.5F * margin());
    bool isDragged = false;
    for (size_t i = 0; i < row.values.size(); ++i) {
        ImGui::PushID((row.name + row.suffix + std::to_string(i)).c_str());
        if (layOutNumber(row.values[i], row.stepPerPixel)) isDragged = true;
        ImGui::PopID();
        ImGui::SameLine();
    }
    ImGui::TextColored(ImColor(ink::quiet), "%s", row.suffix.c_str());
    return isDragged;
}

Command setting(const Row &row) {
    return [row](WindowState &state) {
        state.change([&](Settings &settings) { row.set(settings, row.values); });
    };
}

bool button(const std::string &text, bool isChosen = false) {
    if (ImGui::GetContentRegionAvail().x < sizeOf(text).x + margin()) ImGui::NewLine();
    ImGui::PushStyleColor(ImGuiCol_Text, isChosen ? ink::accent : ink::text);
    const bool isPressed = ImGui::Button((" " + text + " ").c_str());
    ImGui::PopStyleColor();
    ImGui::SameLine();
    return isPressed;
}

void addLight(WindowState &state) {
    static const char *const lights[] = {"-4,1,3,1:0.9,0.3,0.1", "3,-3,3,1:0.1,0.4,1",
                                         "0,5,-1,1:0.2,0.8,0.3"};
    state.choose("add-light", lights[state.current().addedLights.size() % std::size(lights)]);
}

Command layOutButtons(const WindowState &state, const Settings &settings) {
    Command command;
    const int panes = int(state.settings.panes.size());
    for (int pane = -1; panes > 1 && pane < panes; ++pane)
        if (button(pane < 0 ? "all" : std::to_string(pane + 1), pane == state.chosenPane))
            command = [pane](WindowState &s) { s.chosenPane = pane; };
    if (panes > 1) ImGui::NewLine();
    if (button("+ pane")) command = &WindowState::addPane;
    if (panes > 1 && button("- pane")) command = &WindowState::removePane;
    if (equationOf(settings).whole && button("+ light")) command = addLight;
    if (settings.addedLights.size() >
            (state.chosenPane < 0 ? 0 : state.settings.addedLights.size()) &&
        button("- light"))
        command = [](WindowState &s) {
            s.change([](Settings &some) { some.addedLights.pop_back(); });
        };
    ImGui::NewLine();
    ImGui::Spacing();
    return command;
}

} // namespace

Command layOutPanel(const Box &room, WindowState &state) {
    const Settings settings = state.current();
    std::vector<Row> rows = rowsFor(*state.pair(), state.scene(), settings);
    if (equationOf(settings).whole)
        addLightRows(settings, state.chosenPane < 0 ? 0 : state.settings.addedLights.size(), rows);
    float nameWidth = 0;
    for (const Row &row : rows)
        if (!row.values.empty()) nameWidth = std::max(nameWidth, sizeOf(row.name).x);

    ImGui::SetNextWindowPos(toImGui(room.corner));
    ImGui::SetNextWindowSize(toImGui(room.size));
    ImGui::Begin("panel", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_HorizontalScrollbar);
    Command command = layOutButtons(state, settings);
    std::string call; // two calls may each have a row of one name
    for (Row &row : rows) {
        if (row.values.empty()) {
            call = row.name;
            ImGui::TextColored(ImColor(ink::accent), "%s", call.c_str());
            continue;
        }
        ImGui::PushID(call.c_str());
        if (layOutRow(row, nameWidth)) command = setting(row);
        ImGui::PopID();
    }
    ImGui::End();
    return command;
}
