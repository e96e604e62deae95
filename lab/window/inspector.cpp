#include "inspector.h"

#include "traced_source.h"
#include "widgets.h"

#include <algorithm>

namespace {

void layOutColumn(const char *heading, const Probe::Lines &lines) {
    ImGui::TableNextColumn();
    say(ink::quiet, heading);
    float nameWidth = 0;
    for (const auto &line : lines) nameWidth = std::max(nameWidth, sizeOf(line.first).x);
    const float left = ImGui::GetCursorPosX();
    for (const auto &[name, value] : lines) {
        say(ink::accent, name);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + nameWidth + margin());
        say(ink::text, value);
    }
}

void layOutNumbers(const Probe &probe, bool inTwoColumns) {
    if (!ImGui::BeginTable("scene", inTwoColumns ? 2 : 1, ImGuiTableFlags_SizingFixedFit)) return;
    layOutColumn("What the scene should give", probe.geometry);
    layOutColumn("What each mode draws", probe.colors);
    ImGui::EndTable();
}

void layOutTab(const std::string &name, const std::function<void()> &content) {
    if (!ImGui::BeginTabItem(name.c_str())) return;
    ImGui::BeginChild("content");
    content();
    ImGui::EndChild();
    ImGui::EndTabItem();
}

void layOutFindings(const Probe &probe) {
    std::string right;
    const Probe::Lines lines = probe.findings();
    for (size_t i = 0; i < lines.size(); ++i) {
        if (i < probe.ownVectors.size() && probe.ownVectors[i].difference.empty())
            right += (right.empty() ? "" : ", ") + std::string{probe.ownVectors[i].letter};
        else
            sayWrapped(ink::trouble, lines[i].first + ": " + lines[i].second);
    }
    if (!right.empty()) sayWrapped(ink::quiet, "Your " + right + ": as the scene should give.");
    for (const std::string &note : probe.trace.notes) sayWrapped(ink::quiet, note);
}

} // namespace

void layOutInspector(const Box &box, const Probe &probe, Settings &settings) {
    const SideWindow window("inspector", box, ImGuiWindowFlags_NoScrollbar);
    const Trace &trace = probe.trace;
    const bool hasSource = !trace.entries.empty();
    const bool isWide = box.size.x > 27 * ImGui::GetFontSize();
    // The source comes first: numbers that would take a third of its room get a tab instead.
    const size_t rows = probe.geometry.size() + 1 + (isWide ? 0 : probe.colors.size() + 1);
    const bool numbersHaveTab =
        hasSource && 3 * float(rows) * ImGui::GetTextLineHeightWithSpacing() > box.size.y;
    if (!numbersHaveTab) layOutNumbers(probe, isWide);
    layOutFindings(probe);
    if (!hasSource || !ImGui::BeginTabBar("files")) return;
    // What follows ### tells ImGui that it is the same tab, whatever the file is called.
    layOutTab(trace.written.frag.name + "###fragment",
              [&] { layOutSource(trace.written.frag, trace, settings); });
    layOutTab(trace.written.vert.name + "###vertex",
              [&] { layOutSource(trace.written.vert, trace, settings); });
    if (numbersHaveTab) layOutTab("scene", [&] { layOutNumbers(probe, isWide); });
    ImGui::EndTabBar();
}
