#include "examine.h"

#include "guarded_pair.h"
#include "lab/base/text.h"
#include "lab/glsl/lint.h"
#include "rows.h"

#include <algorithm>

namespace {

bool readsLightState(const FedPair &pair) {
    const auto names = {"gl_LightSource", "gl_FrontLightProduct",      "gl_BackLightProduct",
                        "gl_LightModel",  "gl_FrontLightModelProduct", "gl_BackLightModelProduct"};
    return std::any_of(names.begin(), names.end(),
                       [&](const char *name) { return pair.reads(name); });
}

// What else may explain a picture with no light in it.
std::string hintsAbout(const FedPair &pair) {
    std::vector<std::string> hints = silentMistakes(pair.sources().vert, pair.sources().frag),
                             zeros;
    for (const Input &input : pair.reading().inputs)
        if (input.role == nullptr && input.variable.startsAtZero() && zeros.size() < 8)
            zeros.push_back(input.variable.name);
    if (!zeros.empty())
        hints.push_back("nothing feeds these inputs, so they are 0: " + joined(zeros, ", "));
    return hints.empty() ? "" : " (" + joined(hints, "; ") + ")";
}

Verdict judge(const FedPair &pair, TrialRenderer &renderer, bool withPictures) {
    GuardedPair guarded(pair);
    guarded.lookForNan(renderer);
    Comparer comparer(renderer, guarded.shader());
    Findings found(comparer);
    found.withPictures = withPictures;
    found.verdict[Row::Compiles].mark = Mark::Pass;
    judgeTransform(found);
    if (!readsLightState(pair)) {
        found.verdict.reason = "this pair reads no built-in light state (such as gl_LightSource), "
                               "so its lighting cannot be checked";
    } else if (found.passed(Row::Transform)) {
        for (const auto judgeRow :
             {judgeDiffuse, judgeLightColor, judgeNormalMatrix, judgeInterpolation,
              judgeDirectional, judgePoint, judgeAmbientTerms, judgeSpecular, judgeUnlitSide,
              judgeAlpha, judgeAttenuation, judgeSpot, judgeLights, judgeRandomScenes})
            judgeRow(found);
        guarded.conclude(found);
        markAbsentRows(found);
    } else {
        for (auto row = size_t(Row::Diffuse); row < rowCount; ++row)
            found.mayJudge(Row(row), Row::Transform);
    }
    for (const Row row : {Row::Transform, Row::Diffuse})
        if (found.failed(row)) found.verdict[row].detail += hintsAbout(pair);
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
    renderer.uniforms = choice.uniforms;
    Verdict verdict = judge(*pair, renderer, withPictures);
    for (const Input &input : pair->reading().inputs) {
        const std::string &name = input.variable.name;
        if (name.find('[') == std::string::npos || name.find("[0]") != std::string::npos)
            verdict.reading.push_back(
                name + "=" + (choice.uniforms.count(name) > 0 ? "--uniform" : roleText(input)));
    }
    return verdict;
}
