#include "trace.h"

#include "lab/base/text.h"
#include "lab/glsl/outline.h"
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

void fill(Trace &trace, const TracedProgram &traced, Tracer &tracer) {
    const std::vector<Site> &sites = traced.sites();
    std::vector<Question> counts, values;
    for (const int corner : {-1, 0, 1, 2})
        for (int site = 0; site < int(sites.size()); ++site)
            if (traced.runsPerVertex(site) == (corner >= 0) && sites[site].column == 0)
                counts.push_back({TracedProgram::Facts, site, corner, 0});
    const std::vector<glm::vec4> facts = tracer.ask(counts);

    std::set<int> ran;
    std::vector<size_t> entryOf; // for each of the values
    for (size_t i = 0; i < counts.size(); ++i) {
        const int site = counts[i].site, turns = int(std::lround(facts[i].x));
        if (turns > 0) ran.insert(site);
        if (turns == 0 || sites[site].name.empty()) continue;
        for (int turn = 0; turn < std::min(turns, mostTurns + 1); ++turn)
            for (int column = 0; column < shapeOf(sites[site].type).columns; ++column) {
                values.push_back({TracedProgram::Value, site + column, counts[i].corner,
                                  turn < mostTurns ? turn : turns - 1});
                entryOf.push_back(trace.entries.size());
            }
        trace.entries.push_back({sites[site], site, counts[i].corner, turns, {}, {}});
    }
    trace.idleLines = traced.leftOut();
    findIdleLines(sites, ran, trace);

    const std::vector<glm::vec4> answers = tracer.ask(values);
    std::vector<Question> steps;
    std::vector<size_t> entryOfStep;
    for (size_t i = 0; i < values.size(); ++i) {
        Trace::Entry &entry = trace.entries[entryOf[i]];
        if (sites[values[i].site].column == 0) entry.values.emplace_back();
        for (int row = 0; row < shapeOf(entry.site.type).rows; ++row)
            entry.values.back().push_back(answers[i][row]);
        if (!glm::any(glm::isnan(answers[i])) ||
            (!steps.empty() && entryOfStep.back() == entryOf[i]))
            continue;
        steps.push_back({TracedProgram::Facts, values[i].site, values[i].corner, values[i].turn});
        entryOfStep.push_back(entryOf[i]);
    }
    const std::vector<glm::vec4> whens = tracer.ask(steps);
    for (size_t i = 0; i < steps.size(); ++i) trace.entries[entryOfStep[i]].nanStep = whens[i].y;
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
                fill(trace, *fed.traced, tracer);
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

std::string textOf(const Trace::Numbers &numbers, const std::string &type, int decimals) {
    const bool isWhole = type.find_first_of("iub") == 0;
    std::vector<std::string> parts;
    for (const float number : numbers) {
        if (std::isfinite(number))
            parts.push_back(rounded(number, isWhole ? 0 : decimals));
        else
            parts.emplace_back(std::isnan(number) ? "NaN" : number > 0 ? "inf" : "-inf");
        if (parts.size() % shapeOf(type).rows == 0 && parts.size() < numbers.size())
            parts.back() += " "; // a column's end
    }
    return joined(parts, " ");
}

std::string textOf(const Trace &trace) {
    std::string text;
    for (const std::string &note : trace.notes) text += "note            " + note + "\n";
    int corner = -2;
    for (const Trace::Entry &entry : trace.entries) {
        if (std::exchange(corner, entry.corner) != entry.corner)
            text += corner < 0 ? "What the shader has at this pixel:\n"
                               : "What it has at corner " + std::to_string(corner + 1) +
                                     " of the triangle:\n";
        for (size_t turn = 0; turn < entry.values.size(); ++turn) {
            if (turn == mostTurns && entry.turns > mostTurns + 1)
                text +=
                    "(that line ran " + std::to_string(entry.turns) + " times; the last follows)\n";
            text += entry.site.place + "  " + entry.nameOn(turn) + "  " +
                    textOf(entry.values[turn], entry.site.type, 4) + "\n";
        }
    }
    return printable(text);
}
