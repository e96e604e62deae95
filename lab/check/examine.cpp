#include "examine.h"

#include "lab/base/text.h"
#include "lab/glsl/flow_lint.h"
#include "lab/glsl/lint.h"
#include "rows.h"

#include <algorithm>
#include <utility>

namespace {

// What else may explain a picture with nothing right in it.
std::string hintsAbout(const PairSources &sources) {
    std::vector<std::string> hints = silentMistakes(sources.vert, sources.frag);
    for (const ShaderSource *source : {&sources.vert, &sources.frag})
        for (const std::string &mistake : mistakesInFlow(*source)) hints.push_back(mistake);
    return hints.empty() ? "" : " (" + joined(hints, "; ") + ")";
}

void skipTheRest(Row needed, Findings &found) {
    for (const Row row : allRows)
        if (!found.passed(row)) found.mayJudge(row, needed);
}

void judgeLighting(Findings &found) {
    lookForNan(found);
    found.subject.findHighlights();
    judgeDiffuse(found);
    if (!found.verdict.reason.empty()) return;
    if (found.hasOddFallOff) return skipTheRest(Row::Attenuation, found);
    // Such a picture may hide anything, so it cannot even show what is absent.
    if (found.showsNoShading && found.failed(Row::Diffuse)) return skipTheRest(Row::Diffuse, found);
    for (const auto judgeRow :
         {judgeLightColor, judgeNormalMatrix, judgeInterpolation, judgeDirectional, judgePoint,
          judgeAmbientTerms, judgeSpecular, judgeUnlitSide, judgeAlpha, judgeAttenuation, judgeSpot,
          judgeLights, judgeHighlightsVectors, markAbsentRows, judgeRandomScenes, judgeConstants})
        judgeRow(found);
    for (const auto &[row, failure] : found.failingLater) {
        RowVerdict &result = found.verdict[row];
        if (found.failed(row) && !result.advice.empty())
            result.addAdvice(failure.advice);
        else
            result = failure;
    }
}

PairSources withUnsetAt(int value, const PairSources &sources, std::vector<std::string> &names) {
    return {withUnsetVariablesAt(value, sources.vert, names),
            withUnsetVariablesAt(value, sources.frag, names)};
}

// Whether the picture depends on what its unset variables start at.
bool showsUnset(Subject &subject, const PairSources &written, const PairChoice &choice) {
    std::vector<std::string> names;
    const FedPair atOne(withUnsetAt(1, written, names), choice);
    Subject other(atOne, subject.renderer, subject.pinned);
    other.reading = subject.reading;
    const std::array trials = {measuringTrial(directionalLight()), measuringTrial(pointLight())};
    return std::any_of(trials.begin(), trials.end(), [&](const Trial &trial) {
        return other.picture(trial).image.pixels != subject.picture(trial).image.pixels;
    });
}

void blameUnset(const std::vector<std::string> &names, Verdict &verdict) {
    RowVerdict &diffuse = verdict[Row::Diffuse];
    if (diffuse.mark != Mark::Fail) diffuse = {Mark::Fail};
    diffuse.addAdvice("Read before it is set: " + joined(names, ", ") +
                      ". So the picture differs from one driver to the next. The other rows are "
                      "judged as if such a variable began at 0.");
}

Verdict judge(Subject &subject, bool withPictures) {
    const FedPair &pair = subject.pair;
    Findings found(subject);
    found.withPictures = withPictures;
    found.verdict[Row::Compiles].mark = Mark::Pass;
    judgeTransform(found);
    if (found.passed(Row::Transform))
        judgeLighting(found);
    else
        skipTheRest(Row::Transform, found);
    const std::string hints = hintsAbout(pair.sources());
    // A varying that is never written holds anything, and may look like a light of the pair's own.
    if (!hints.empty() && !std::exchange(found.verdict.reason, "").empty()) {
        found.verdict[Row::Diffuse] = {Mark::Fail, "its shading does not follow the light"};
        skipTheRest(Row::Diffuse, found);
    }
    excuseDoubts(found, !hints.empty());
    for (const Row row : {Row::Transform, Row::Diffuse})
        if (found.failed(row)) found.verdict[row].detail += hints;
    return found.verdict;
}

} // namespace

Verdict examine(const PairChoice &choice, TrialRenderer &renderer, bool withPictures) {
    std::optional<FedPair> pair;
    PairSources written;
    std::vector<std::string> unset;
    try {
        ShaderReader reader(ShaderReader::OwnFolder);
        written = readPair(choice.files, reader);
        pair.emplace(written, choice); // its errors quote the author's own lines
        const PairSources settled = withUnsetAt(0, written, unset);
        if (!unset.empty()) pair.emplace(settled, choice);
        pair->runTrials(choice.uniforms);
    } catch (const std::runtime_error &error) {
        Verdict verdict;
        verdict.reason = error.what();
        verdict[Row::Compiles].mark = Mark::Fail;
        return verdict;
    }
    Subject subject(*pair, renderer, choice.uniforms);
    Verdict verdict = judge(subject, withPictures);
    if (!unset.empty() && showsUnset(subject, written, choice)) blameUnset(unset, verdict);
    for (const Input &input : pair->reading().inputs) {
        const std::string &name = input.variable.name;
        if (name.find('[') == std::string::npos || name.find("[0]") != std::string::npos)
            verdict.reading.push_back(
                name + "=" + (choice.uniforms.count(name) > 0 ? "--uniform" : roleText(input)));
    }
    return verdict;
}
