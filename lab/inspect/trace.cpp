#include "trace.h"

#include "lab/glsl/types.h"
#include "pixel_source.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace {

struct Question {
    TracedProgram::Shows shows;
    int site, corner, turn;
};

// Draws one triangle again and again, each time with its pixel in the next cell of a sheet.
class Tracer {
  public:
    Tracer(glm::ivec2 pixel, const Scene &scene, const TracedProgram &traced,
           std::function<void(int)> draw)
        : pixel_(pixel), scene_(scene), traced_(traced), draw_(std::move(draw)) {}

    std::vector<glm::vec4> ask(const std::vector<Question> &questions) {
        // Textures are filtered by squares of four pixels, so each keeps its place in its square.
        const auto cellOf = [&](size_t i) {
            return 2 * glm::ivec2(i % cellsAcross, i / cellsAcross) + pixel_ % 2;
        };
        const glm::ivec2 size = 2 * glm::ivec2(cellsAcross, questions.size() / cellsAcross + 1);
        const Framebuffer::Use sheet(framebuffer_, size);
        glDisable(GL_SCISSOR_TEST);
        clearTo(glm::vec4(0));
        glEnable(GL_SCISSOR_TEST);
        for (size_t i = 0; i < questions.size(); ++i) {
            const auto &[shows, site, corner, turn] = questions[i];
            const glm::ivec2 cell = cellOf(i);
            const glm::ivec4 viewport = corner >= 0
                                            ? glm::ivec4(cell, 1, 1)
                                            : scene_.viewport + glm::ivec4(cell - pixel_, 0, 0);
            glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
            glScissor(cell.x, cell.y, 1, 1);
            traced_.show(shows, {site}, turn);
            traced_.setShift(cell - pixel_);
            traced_.setCentred(corner >= 0);
            draw_(corner);
        }
        const std::vector<glm::vec4> colors = sheet.readFloats();
        const std::vector<float> depths = sheet.readDepths();
        std::vector<glm::vec4> answers;
        for (size_t i = 0; i < questions.size(); ++i) {
            const int at = cellOf(i).y * size.x + cellOf(i).x;
            if (depths[at] == 1)
                throw std::runtime_error(
                    "this pixel is on the very edge of its triangle. Try the next one");
            answers.push_back(colors[at]);
        }
        return answers;
    }

  private:
    static constexpr size_t cellsAcross = 32;

    glm::ivec2 pixel_;
    const Scene &scene_;
    const TracedProgram &traced_;
    std::function<void(int)> draw_; // a corner, or the whole triangle for -1
    Framebuffer framebuffer_{GL_RGBA32F};
};

// A line is idle if it belongs to a statement that did not run, and to none that did.
void findIdleLines(const std::vector<Site> &sites, const std::set<int> &ran, Trace &trace) {
    std::set<ShaderLine> busy;
    for (int i = 0; i < int(sites.size()); ++i) {
        const Site &site = sites[i];
        const size_t lines = ran.count(i) > 0 && site.spanIsBody ? 1 : site.span.size();
        for (size_t line = 0; line < lines; ++line)
            (ran.count(i) > 0 ? busy : trace.idleLines).emplace(site.inVertex, site.span[line]);
    }
    for (const auto &line : busy) trace.idleLines.erase(line);
}

// Adds an entry, with no values yet, for each variable that was set.
void findWhatRan(Trace &trace, const TracedProgram &traced, Tracer &tracer) {
    const std::vector<Site> &sites = traced.sites();
    std::vector<Question> questions;
    for (const int corner : {-1, 0, 1, 2})
        for (int site = 0; site < int(sites.size()); ++site)
            if (traced.runsPerVertex(site) == (corner >= 0) && sites[site].column == 0)
                questions.push_back({TracedProgram::Facts, site, corner, 0});
    const std::vector<glm::vec4> facts = tracer.ask(questions);

    std::set<int> ran;
    for (size_t i = 0; i < questions.size(); ++i) {
        const int site = questions[i].site;
        const int turns = int(std::lround(facts[i].x));
        if (turns == 0) continue;
        ran.insert(site);
        if (!sites[site].name.empty())
            trace.entries.push_back({sites[site], site, questions[i].corner, turns, {}, {}});
    }
    trace.idleLines = traced.leftOut();
    findIdleLines(sites, ran, trace);
}

// The turn that gave one of an entry's values: they are the first few, and the last.
int turnOf(const Trace::Entry &entry, size_t value) {
    return int(value) < mostTurns ? int(value) : entry.turns - 1;
}

void readValues(Trace &trace, Tracer &tracer) {
    std::vector<Question> questions;
    for (Trace::Entry &entry : trace.entries) {
        entry.values.resize(std::min(entry.turns, mostTurns + 1));
        const int columns = shapeOf(entry.site.type).columns;
        for (size_t value = 0; value < entry.values.size(); ++value)
            for (int column = 0; column < columns; ++column)
                questions.push_back({TracedProgram::Value, entry.siteIndex + column, entry.corner,
                                     turnOf(entry, value)});
    }
    const std::vector<glm::vec4> answers = tracer.ask(questions);
    auto answer = answers.begin();
    for (Trace::Entry &entry : trace.entries) {
        const auto [rows, columns] = shapeOf(entry.site.type);
        for (Trace::Numbers &numbers : entry.values)
            for (int column = 0; column < columns; ++column, ++answer)
                for (int row = 0; row < rows; ++row) numbers.push_back((*answer)[row]);
    }
}

void findWhenNansBegan(Trace &trace, Tracer &tracer) {
    const auto hasNan = [](const Trace::Numbers &numbers) {
        return std::any_of(numbers.begin(), numbers.end(), [](float x) { return std::isnan(x); });
    };
    std::vector<Question> questions;
    std::vector<Trace::Entry *> asked;
    for (Trace::Entry &entry : trace.entries) {
        const auto first = std::find_if(entry.values.begin(), entry.values.end(), hasNan);
        if (first == entry.values.end()) continue;
        questions.push_back({TracedProgram::Facts, entry.siteIndex, entry.corner,
                             turnOf(entry, first - entry.values.begin())});
        asked.push_back(&entry);
    }
    const std::vector<glm::vec4> facts = tracer.ask(questions);
    for (size_t i = 0; i < asked.size(); ++i) asked[i]->nanStep = facts[i].y;
}

} // namespace

Trace traceAt(glm::ivec2 pixel, const Scene &scene, SceneDrawer &drawer) {
    Trace trace;
    const std::optional<PixelSource> source = sourceOf(pixel, scene, drawer);
    if (!source) return trace;
    const Prop &prop = scene.props[source->prop];
    FedPair &pair = *drawer.pairOf(scene, prop);
    trace.written = pair.written();
    trace.model = prop.matrix;
    const bool perVertex =
        scene.shading != Shading::PerPixel && !prop.unlit && pair.perVertex() != nullptr;
    if (scene.shading == Shading::Fixed)
        trace.notes.emplace_back("Fixed function runs no shader. These are the pair's own values.");
    if (scene.shading == Shading::Flat)
        trace.notes.emplace_back("The whole face has the third corner's colour.");
    if (perVertex && pair.samplesTexture())
        trace.notes.emplace_back(
            "Here the texture is read at each corner. The picture reads it at each pixel.");

    const FedTrace &fed = pair.trace(perVertex);
    try {
        if (!fed.traced) throw std::runtime_error(fed.whyNot);
        drawer.feedProp(
            scene, prop, pair, pair.with(fed), [&](const Feed &feed, const MeshBuffer &mesh) {
                Tracer tracer(pixel, scene, *fed.traced, [&](int corner) {
                    feed.draw(mesh,
                              {source->firstIndex + std::max(corner, 0), corner < 0 ? 3U : 1U});
                });
                findWhatRan(trace, *fed.traced, tracer);
                readValues(trace, tracer);
                findWhenNansBegan(trace, tracer);
            });
    } catch (const std::runtime_error &error) {
        trace.entries.clear();
        trace.idleLines.clear();
        trace.notes = {std::string("No trace: ") + error.what()};
    }
    return trace;
}

const Trace::Entry *Trace::firstNan() const {
    const auto firstOf = [&](bool atCorners) {
        const Entry *first = nullptr;
        for (const Entry &entry : entries)
            if (entry.nanStep && (entry.corner >= 0) == atCorners &&
                (first == nullptr || entry.nanStep < first->nanStep))
                first = &entry;
        return first;
    };
    // If the pixel was handed one, a corner made it.
    const Entry *atPixel = firstOf(false), *atCorner = firstOf(true);
    return atPixel == nullptr || (atPixel->site.isInput && atCorner != nullptr) ? atCorner
                                                                                : atPixel;
}

std::string Trace::Entry::nameOn(size_t turn) const {
    std::string name = site.name;
    if (const size_t at = name.find("[]"); at != std::string::npos)
        name.insert(at + 1, std::to_string(turn));
    return name;
}
