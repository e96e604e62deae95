#include "traced_source.h"

#include "lab/base/text.h"
#include "widgets.h"

#include <algorithm>
#include <utility>

namespace {

using Entries = std::vector<const Trace::Entry *>;

constexpr ImU32 idleInk = IM_COL32(104, 108, 118, 255), nanInk = IM_COL32(255, 96, 255, 255);

// The turns of a loop stand between commas, and the corners between bars. What never changes is
// said once.
std::string valuesOf(const Entries &corners) {
    const auto once = [](const std::vector<std::string> &all, const char *separator) {
        return std::count(all.begin(), all.end(), all[0]) == long(all.size())
                   ? all[0]
                   : joined(all, separator);
    };
    std::vector<std::string> texts;
    for (const Trace::Entry *entry : corners) {
        std::vector<std::string> turns;
        for (const Trace::Numbers &numbers : entry->values)
            turns.push_back(entry->site.type == "bool" ? (numbers[0] != 0 ? "true" : "false")
                                                       : textOf(numbers, entry->site.type, 3));
        if (entry->turns > int(turns.size()) && once(turns, "") != turns[0])
            turns.back().insert(0, "... ");
        texts.push_back(once(turns, ",  "));
    }
    return once(texts, "  |  ");
}

// ImGui would break a line at a number's point, so this breaks it between values first.
std::string wrapped(const std::string &text, float width) {
    std::string result, line;
    for (size_t at = 0, end = 0; at < text.size(); at = end) {
        end = std::min(text.find("  ", at), std::max<size_t>(text.size(), 2) - 2) + 2;
        const std::string value = text.substr(at, end - at);
        if (!line.empty() && sizeOf(line + value).x > width)
            result += std::exchange(line, "") + "\n";
        line += value;
    }
    return result + line;
}

void layOutValue(const Entries &corners, float indent, Settings &settings) {
    const Site &site = corners[0]->site;
    const std::string text = (site.name == "if" ? "" : site.name + " = ") + valuesOf(corners),
                      choice = site.name + "@" + site.place;
    const bool hasNan = std::any_of(corners.begin(), corners.end(), [](const Trace::Entry *entry) {
        return entry->nanStep.has_value();
    });
    ImGui::SameLine(0, 2 * margin());
    if (sizeOf(text).x > ImGui::GetContentRegionAvail().x) {
        ImGui::NewLine();
        ImGui::SetCursorPosX(indent);
    }
    ImU32 color = hasNan ? nanInk : ink::number;
    if (settings.show == choice) color = ink::accent;
    sayWrapped(color, wrapped(text, ImGui::GetContentRegionAvail().x));
    if (!ImGui::IsItemHovered() || startsWith(site.type, "mat")) return;
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                        ink::number);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left))
        settings.show = settings.show == choice ? "" : choice;
}

} // namespace

void layOutSource(const ShaderSource &source, const Trace &trace, Settings &settings) {
    const bool inVertex = source.stage == GL_VERTEX_SHADER;
    std::map<std::string, std::map<int, Entries>> byLine; // and then by site
    for (const Trace::Entry &entry : trace.entries)
        if (entry.site.inVertex == inVertex)
            byLine[entry.site.place][entry.siteIndex].push_back(&entry);

    const std::vector<std::string> lines = split(source.text, '\n');
    const float gutter = sizeOf("000").x + margin();
    const Code code(source.text);
    const auto first = std::find_if(code.tokens().begin(), code.tokens().end(),
                                    [](const Code::Token &token) { return !token.inDirective; });
    for (size_t i = first == code.tokens().end() ? 0 : first->line - 1; i < lines.size(); ++i) {
        // It is blank, or what is left of a comment.
        if (lines[i].find_first_not_of(" \t/*") == std::string::npos) continue;
        const std::string place = source.placeOf(int(i) + 1);
        const size_t start = lines[i].find_first_not_of(" \t"),
                     end = lines[i].find_last_not_of(" \t");
        const size_t tabs = std::count(lines[i].begin(), lines[i].begin() + long(start), '\t');
        const float indent =
            gutter + float(std::min<size_t>(start + 3 * tabs, 32)) * sizeOf(" ").x / 1.5F;
        sayWrapped(idleInk, place.substr(place.rfind(':') + 1));
        ImGui::SameLine(indent);
        sayWrapped(trace.idleLines.count({inVertex, place}) > 0 ? idleInk : ink::text,
                   lines[i].substr(start, std::min<size_t>(end + 1 - start, 500)));
        for (const auto &[site, corners] : byLine[place])
            layOutValue(corners, indent + 3 * margin(), settings);
        byLine.erase(place);
    }
}
