#include "lettering.h"

#include "font.h"

#include <backends/imgui_impl_opengl2.h>
#include <glm/common.hpp>

#include <algorithm>

namespace {

void makeFonts(const Faces &faces) {
    static const ImWchar latin[] = {0x20, 0x17F, 0x2010, 0x2027, 0}, ascii[] = {0x20, 0x7E, 0};
    ImFontGlyphRangesBuilder letters;
    letters.AddRanges(ascii);
    letters.AddText(faces.label.letters.c_str());
    ImVector<ImWchar> labelRanges;
    letters.BuildRanges(&labelRanges);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    ImGui_ImplOpenGL2_DestroyDeviceObjects();
    ImFontAtlas &fonts = *ImGui::GetIO().Fonts;
    fonts.Clear();
    for (const auto &[size, ranges] : {std::pair<int, const ImWchar *>{faces.textSize, latin},
                                       {faces.label.size, labelRanges.Data}})
        fonts.AddFontFromMemoryTTF(const_cast<unsigned char *>(fontFile), int(fontFileSize),
                                   float(size), &config, ranges);
    fonts.Build(); // while the ranges are still there
}

void setStyle(int textSize) {
    ImGuiStyle &style = ImGui::GetStyle() = ImGuiStyle();
    style.WindowPadding = {6, 6};
    style.FramePadding = {2, 0};
    style.ItemSpacing = {4, 1};
    style.CellPadding = {4, 0};
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(float(textSize) / 14);
    style.Colors[ImGuiCol_WindowBg] = ImColor(ink::backing);
    style.Colors[ImGuiCol_PopupBg] = ImColor(ink::backing | IM_COL32_BLACK);
    style.Colors[ImGuiCol_FrameBg] = {};
}

} // namespace

int textSizeFor(glm::ivec2 picture) {
    return std::clamp(std::min(picture.x, picture.y) / 44, 14, 128);
}

Lettering::~Lettering() {
    if (context_ == nullptr) return;
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL2_Shutdown();
    ImGui::DestroyContext(context_);
}

ImGuiIO &Lettering::io() {
    const bool isNew = context_ == nullptr;
    if (isNew) context_ = ImGui::CreateContext();
    ImGui::SetCurrentContext(context_);
    if (isNew) ImGui_ImplOpenGL2_Init();
    ImGui::GetIO().IniFilename = nullptr;
    return ImGui::GetIO();
}

void Lettering::layOut(glm::ivec2 pictureSize, const Faces &faces,
                       const std::function<void()> &content) {
    io().DisplaySize = toImGui(pictureSize);
    if (faces.textSize != faces_.textSize || faces.label.size != faces_.label.size ||
        faces.label.letters != faces_.label.letters) {
        faces_ = faces;
        makeFonts(faces);
        setStyle(faces.textSize);
    }
    ImGui_ImplOpenGL2_NewFrame();
    ImGui::NewFrame();
    content();
    ImGui::Render();
}

void Lettering::draw() {
    ImGui::SetCurrentContext(context_);
    ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
}

ImFont *labelFont() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

glm::vec2 sizeOf(const std::string &text, float wrapWidth) {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str(), nullptr, false, wrapWidth);
    return {size.x, size.y};
}

void fill(const Box &box, ImU32 color) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(toImGui(box.corner), toImGui(box.end()), color);
}

Box drawNote(const Box &room, glm::vec2 place, const std::string &text, ImU32 color,
             ImU32 backing) {
    if (text.empty()) return {room.corner, {}};
    const std::string shown = text.substr(0, 3000); // ImGui numbers its vertices with 16 bits
    const glm::vec2 padding(margin(), std::floor(margin() / 2));
    const float wrapWidth = std::max(room.size.x - 2 * padding.x, 1.0F);
    const float mostLines = std::floor((room.size.y - 2 * padding.y) / ImGui::GetFontSize());
    glm::vec2 size = sizeOf(shown, wrapWidth);
    const bool isCut = size.y > (std::max(mostLines, 1.0F) + 0.5F) * ImGui::GetFontSize();
    size.y = std::min(size.y, std::max(mostLines, 1.0F) * ImGui::GetFontSize());
    size += 2.0F * padding;

    const Box box{glm::floor(room.corner + (room.size - size) * place), size};
    const ImVec4 clip(box.corner.x, box.corner.y, box.end().x,
                      box.end().y - (isCut ? padding.y : 0));
    fill(box, backing);
    ImGui::GetBackgroundDrawList()->AddText(nullptr, 0, toImGui(box.corner + padding), color,
                                            shown.c_str(), nullptr, wrapWidth, &clip);
    return box;
}
