#include "renderer.h"

#include "labels.h"
#include "light_markers.h"
#include "overlays.h"

#include <algorithm>

std::string Drawn::firstRefusal() const {
    for (const std::string &refusal : refusals)
        if (!refusal.empty()) return refusal;
    return "";
}

// Panes that paint the same variable share a scale.
void Renderer::chooseRanges(Drawn &drawn) {
    std::map<std::string, std::vector<Scene>> open;
    for (const Pane &pane : drawn.panes) {
        drawn.shownSizes.push_back(drawer.sizeOfShown(pane.scene));
        if (!pane.scene.shown.empty() && pane.scene.shownRange == glm::vec2(0))
            open[pane.scene.shown].push_back(pane.scene);
    }
    for (const auto &[shown, scenes] : open) {
        const glm::vec2 range = drawer.rangeToShow(scenes);
        for (Pane &pane : drawn.panes)
            if (pane.scene.shown == shown && pane.scene.shownRange == glm::vec2(0))
                pane.scene.shownRange = range;
    }
}

std::string Renderer::drawPane(const Scene &scene, int samples) {
    std::optional<Framebuffer::Use> sampled;
    if (samples > 0)
        sampled.emplace(
            sampled_.try_emplace(samples, Framebuffer::likeAWindow, samples).first->second,
            glm::ivec2(scene.viewport.z, scene.viewport.w));
    clearTo(scene.background);
    std::string refusal = drawer.draw(scene);
    if (refusal.empty()) drawOverlays(drawer, scene);
    if (sampled) sampled->copyToPrevious(scene.viewport);
    return refusal;
}

Drawn Renderer::draw(const Settings &settings, glm::ivec2 corner) {
    drawer.meshes.dropUnused();
    Drawn drawn{viewOf(settings), panesOf(settings), {}, {}, {}};
    chooseRanges(drawn);
    if (drawn.view == View::SideBySide) clearTo(drawn.panes[0].scene.background); // for any gaps
    const Framebuffer::Use target(scratch, drawn.panes[0].settings.size);
    if (drawn.view == View::Difference) {
        drawDifference(settings, drawn, target);
        target.copyToPrevious(drawn.panes[0].scene.visible, corner);
        return drawn;
    }
    for (const Pane &pane : drawn.panes) {
        drawn.refusals.push_back(drawPane(pane.scene, samplesUpTo(settings.samples)));
        target.copyToPrevious(pane.scene.visible, corner + pane.corner);
    }
    return drawn;
}

void Renderer::drawDifference(const Settings &settings, Drawn &drawn,
                              const Framebuffer::Use &target) {
    for (size_t i = 0; i < compared_.size(); ++i) {
        clearTo(drawn.panes[i].scene.background);
        drawn.refusals.push_back(drawer.draw(drawn.panes[i].scene));
        compared_[i].hasBlueFirst = true;
        target.read(compared_[i]);
    }
    if (!drawn.firstRefusal().empty()) compared_[0] = compared_[1];
    const Pixel background(glm::round(drawn.panes[0].scene.background * 255.0F));
    drawn.difference = turnIntoHeatMap(compared_[0], compared_[1], settings.heatMax, background);
    target.write(compared_[0]);
    drawOverlays(drawer, drawn.panes[1].scene);
}

Image Renderer::capture(const Settings &settings) {
    const View view = viewOf(settings);
    const bool isOnePicture = view == View::Single || view == View::Difference;
    const Framebuffer::Use target(isOnePicture ? scratch : captured_, settings.size);
    const Drawn drawn = draw(settings);
    if (const std::string refusal = drawn.firstRefusal(); !refusal.empty())
        throw std::runtime_error(refusal);
    const auto hasLettering = [](const Pane &pane) {
        return !pane.label.empty() || !pane.scene.shown.empty() || pane.settings.showLights;
    };
    if (drawn.view == View::Difference ||
        std::any_of(drawn.panes.begin(), drawn.panes.end(), hasLettering)) {
        const Box picture{{0, 0}, settings.size};
        lettering_.layOut(settings.size, {textSizeFor(settings.size), labelFaceFor(drawn)}, [&] {
            for (const Pane &pane : drawn.panes)
                if (pane.settings.showLights) drawLightMarkers(picture, pane);
            drawLabels(picture, settings, drawn);
        });
        lettering_.draw();
    }
    Image picture;
    picture.hasBlueFirst = true;
    target.read(picture);
    return picture;
}
