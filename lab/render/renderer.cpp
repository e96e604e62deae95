#include "renderer.h"

#include "labels.h"

std::string Drawn::firstRefusal() const {
    for (const std::string &refusal : refusals)
        if (!refusal.empty()) return refusal;
    return "";
}

Drawn Renderer::draw(const Settings &settings) {
    if (settings.view == View::Difference) return drawDifference(settings);
    Drawn drawn;
    clearTo(lessonOf(settings).background);
    for (const Pane &pane : panesOf(settings)) {
        drawn.refusals.push_back(scene.draw(settings, pane));
        if (drawn.refusals.back().empty()) scene.drawOverlays(settings, pane);
    }
    return drawn;
}

Drawn Renderer::drawDifference(const Settings &settings) {
    Drawn drawn;
    const std::vector<Pane> panes = panesOf(settings);
    const Framebuffer::Use target(scratch, settings.size);
    for (size_t i = 0; i < panes.size(); ++i) {
        clearTo(lessonOf(settings).background);
        drawn.refusals.push_back(scene.draw(settings, panes[i]));
        target.read(compared_.at(i));
    }
    if (!drawn.firstRefusal().empty()) compared_[0] = compared_[1];
    const Pixel background(glm::round(lessonOf(settings).background * 255.0F));
    drawn.difference = turnIntoHeatMap(compared_[0], compared_[1], settings.heatMax, background);
    target.write(compared_[0]);
    scene.drawOverlays(settings, panes[1]);
    target.copyToPrevious();
    return drawn;
}

Image Renderer::capture(const Settings &settings) {
    const Framebuffer::Use target(captured_, settings.size);
    const Drawn drawn = draw(settings);
    if (const std::string refusal = drawn.firstRefusal(); !refusal.empty())
        throw std::runtime_error(refusal);
    if (settings.view != View::Single) drawLabels(Canvas(glyphs, settings.size), settings, drawn);
    return target.read();
}
