#include "examine.h"

#include "lab/base/text.h"
#include "lab/glsl/lint.h"
#include "rows.h"

namespace {

// An error with no name may be ours, if there is an input that we could not feed.
void excuseUnfedInputs(Findings &found) {
    std::vector<std::string> zeros;
    for (const Input &input : found.subject.reading.inputs)
        if (input.role == nullptr && !input.isFinal && input.variable.startsAtZero() &&
            found.subject.pinned.count(input.variable.name) == 0 && zeros.size() < 8)
            zeros.push_back(input.variable.name);
    for (const Row row : allRows)
        if (found.failed(row) && found.verdict[row].advice.empty() && row != Row::Renormalize &&
            row != Row::Alpha && !zeros.empty())
            found.verdict[row] = {Mark::Skipped, "it disagrees, but nothing feeds " +
                                                     joined(zeros, ", ") + "; see --bind"};
}

void judgeLighting(Findings &found) {
    lookForNan(found);
    found.subject.findHighlights();
    judgeDiffuse(found);
    if (!found.verdict.reason.empty()) return;
    for (const auto judgeRow :
         {judgeLightColor, judgeNormalMatrix, judgeInterpolation, judgeDirectional, judgePoint,
          judgeAmbientTerms, judgeSpecular, judgeUnlitSide, judgeAlpha, judgeAttenuation, judgeSpot,
          judgeLights, markAbsentRows, judgeRandomScenes, judgeConstants})
        judgeRow(found);
    for (const auto &[row, failure] : found.failingLater) {
        RowVerdict &result = found.verdict[row];
        if (found.failed(row) && !result.advice.empty())
            result.advice += " " + failure.advice;
        else
            result = failure;
    }
}

Verdict judge(Subject &subject, bool withPictures) {
    const FedPair &pair = subject.pair;
    Findings found(subject);
    found.withPictures = withPictures;
    found.verdict[Row::Compiles].mark = Mark::Pass;
    judgeTransform(found);
    if (found.passed(Row::Transform)) {
        judgeLighting(found);
    } else {
        for (auto row = size_t(Row::Diffuse); row < rowCount; ++row)
            found.mayJudge(Row(row), Row::Transform);
    }
    excuseUnfedInputs(found);
    const std::string hints =
        joined(silentMistakes(pair.sources().vert, pair.sources().frag), "; ");
    for (const Row row : {Row::Transform, Row::Diffuse})
        if (found.failed(row) && !hints.empty()) found.verdict[row].detail += " (" + hints + ")";
    return found.verdict;
}

} // namespace

Verdict examine(const PairChoice &choice, TrialRenderer &renderer, bool withPictures) {
    std::optional<FedPair> pair;
    try {
        ShaderReader reader(ShaderReader::OwnFolder);
        pair.emplace(readPair(choice.files, reader), choice).runTrials(choice.uniforms);
    } catch (const std::runtime_error &error) {
        Verdict verdict;
        verdict.reason = error.what();
        verdict[Row::Compiles].mark = Mark::Fail;
        return verdict;
    }
    Subject subject(*pair, renderer, choice.uniforms);
    Verdict verdict = judge(subject, withPictures);
    for (const Input &input : pair->reading().inputs) {
        const std::string &name = input.variable.name;
        if (name.find('[') == std::string::npos || name.find("[0]") != std::string::npos)
            verdict.reading.push_back(
                name + "=" + (choice.uniforms.count(name) > 0 ? "--uniform" : roleText(input)));
    }
    return verdict;
}
