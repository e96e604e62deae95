#include "examine.h"

#include "lab/base/text.h"
#include "lab/glsl/lint.h"
#include "lab/inputs/naming.h"
#include "lab/inputs/roles.h"
#include "rows.h"

namespace {

// What we have had to leave at 0, or to guess, or can only make up for so rough a surface.
std::vector<std::string> doubtfulInputs(const Subject &subject, Row row) {
    std::set<std::string> names;
    for (const Input &input : subject.reading.inputs) {
        const bool isUnfed = input.role == nullptr && input.variable.startsAtZero();
        const bool isGuessed = input.role != nullptr && input.role->family == Role::Value &&
                               (input.why == "trial" || input.is("light-type")) &&
                               (row == Row::Spot || !startsWith(input.role->name, "cone"));
        if ((isUnfed || isGuessed || input.is("tangent")) && !input.isFinal &&
            subject.pinned.count(input.variable.name) == 0 && names.size() < 8)
            names.insert(withoutSubscripts(input.variable.name));
    }
    return {names.begin(), names.end()};
}

// An error that is no known slip may then be ours.
void excuseDoubtfulInputs(Findings &found) {
    for (const Row row : allRows) {
        const std::string names = joined(doubtfulInputs(found.subject, row), ", ");
        if (found.failed(row) && found.verdict[row].advice.empty() && row != Row::Alpha &&
            !names.empty())
            found.verdict[row] = {Mark::Skipped,
                                  "it disagrees, which may come from how the lab feeds " + names +
                                      "; see --bind"};
    }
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
    excuseDoubtfulInputs(found);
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
