#include "renderer.h"

#include "lab/lessons/resolve.h"
#include "labels.h"
#include "overlays.h"

std::string Drawn::firstRefusal() const {
    for (const std::string &refusal : refusals)
        if (!refusal.empty()) return refusal;
    return "";
}

Drawn Renderer::draw(const Settings &settings) {
    Drawn drawn{scenesOf(settings), {}, {}};
    drawn.shownSize = drawer.sizeOfShown(drawn.scenes.back());
    if (!settings.show.empty() && settings.showRange == glm::vec2(0)) {
        const glm::vec2 range = drawer.rangeToShow(drawn.scenes);
        for (Scene &scene : drawn.scenes) scene.shownRange = range;
    }
    if (settings.view == View::Difference) {
        drawDifference(settings, drawn);
        return drawn;
    }
    clearTo(drawn.scenes[0].background);
    for (const Scene &scene : drawn.scenes) {
        drawn.refusals.push_back(drawer.draw(scene));
        if (drawn.refusals.back().empty()) drawOverlays(drawer, scene);
    }
    return drawn;
}

void Renderer::drawDifference(const Settings &settings, Drawn &drawn) {
    const Framebuffer::Use target(scratch, settings.size);
    for (size_t i = 0; i < compared_.size(); ++i) {
        clearTo(drawn.scenes[i].background);
        drawn.refusals.push_back(drawer.draw(drawn.scenes[i]));
        target.read(compared_[i]);
    }
    if (!drawn.firstRefusal().empty()) compared_[0] = compared_[1];
    const Pixel background(glm::round(drawn.scenes[0].background * 255.0F));
    drawn.difference = turnIntoHeatMap(compared_[0], compared_[1], settings.heatMax, background);
    target.write(compared_[0]);
    drawOverlays(drawer, drawn.scenes[1]);
    target.copyToPrevious();
}

Image Renderer::capture(const Settings &settings) {
    const Framebuffer::Use target(captured_, settings.size);
    const Drawn drawn = draw(settings);
    if (const std::string refusal = drawn.firstRefusal(); !refusal.empty())
        throw std::runtime_error(refusal);
    if (settings.view != View::Single || !settings.show.empty()) {
        lettering_.layOut(settings.size, [&] {
            drawKey(settings.view == View::Single ? 0 : drawLabels(settings, drawn), drawn);
        });
        lettering_.draw();
    }
    return target.read();
}
