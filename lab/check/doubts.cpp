// A disagreement may come from how the lab reads the pair's inputs, and is then no fault of the
// pair's.
#include "lab/base/text.h"
#include "lab/inputs/naming.h"
#include "lab/inputs/roles.h"
#include "lab/inputs/trials.h"
#include "rows.h"

#include <algorithm>

namespace {

bool isAboutSpaces(Row row) {
    return row == Row::Transform || row == Row::Directional || row == Row::Point ||
           row == Row::Specular;
}

bool isDoubtful(const Input &input, const Reading &reading, Row row, bool isNamedSlip) {
    if (input.isFinal) return false;
    if (input.variable.kind == Variable::Matrix) {
        // A model's matrix may come in several pieces, and then we cannot tell which are in use.
        const auto isAlike = [&](const Input &other) { return other.role == input.role; };
        const bool isPiece =
            input.is("model") &&
            (std::count_if(reading.inputs.begin(), reading.inputs.end(), isAlike) > 1 ||
             (row == Row::Transform && reading.has("model-view")));
        return isAboutSpaces(row) &&
               (isPiece || (input.is("identity") && input.variable.name.back() != ']'));
    }
    if (isNamedSlip) return false;
    if (input.role == nullptr) return input.variable.startsAtZero();
    // A pass over the screen reads its normals from a texture, and places no model.
    if (row == Row::Transform && input.is("flat-normal")) return !reading.has("normal");
    // Something that the lab does not know of may switch this light off.
    if (row == Row::Point && input.is("light-position") && input.slot >= 0)
        return reading.slots.size() > 1 && !reading.slots[input.slot].isUsed;
    if (startsWith(input.role->name, "cone") && row != Row::Spot) return false;
    // Tangents mean little on triangles as large as those of the trials.
    return input.is("tangent") || input.is("light-type") ||
           (input.role->family == Role::Value && input.why == "trial");
}

// A stand-in, which may be just the value that switches the light off.
bool isMadeUp(const Input &input) {
    if (input.role == nullptr) return true;
    return input.role->family == Role::Sampler || input.is("one") || input.is("zero") ||
           input.is("no-shadow") || input.is("texture-given");
}

bool hasOpenSpaces(const Findings &found) {
    const std::vector<Input> &inputs = found.subject.reading.inputs;
    return found.equation.fixedIn || std::any_of(inputs.begin(), inputs.end(), hasOpenSpace);
}

} // namespace

void excuseDoubts(Findings &found, bool sourceHasMistakes) {
    const Subject &subject = found.subject;
    const bool wasHeldStill = found.failed(Row::NormalMatrix) && found.pose != Pose::Turned;
    for (const Row row : allRows) {
        RowVerdict &result = found.verdict[row];
        if (!found.failed(row) || row == Row::Alpha) continue;
        const bool mixesSpaces = startsWith(result.advice, "Mixed spaces");
        const auto isToBlame = [&](const Input &input) {
            // The author's own ramp decides the shape of the term.
            if (input.is("ramp") && (row == Row::Diffuse || row == Row::Specular)) return true;
            if (row == Row::Diffuse && found.showsNoShading)
                return !sourceHasMistakes &&
                       (isMadeUp(input) || isDoubtful(input, subject.reading, row, false));
            return (result.advice.empty() || mixesSpaces) &&
                   isDoubtful(input, subject.reading, row, mixesSpaces);
        };
        std::set<std::string> names;
        for (const Input &input : subject.reading.inputs)
            if (isToBlame(input) && subject.pinned.count(input.variable.name) == 0 &&
                names.size() < 8)
                names.insert(withoutSubscripts(input.variable.name));
        // With normals that do not turn, no space for the light or the eye can be shown to be the
        // right one.
        if (mixesSpaces && isAboutSpaces(row) && !found.passed(Row::NormalMatrix) &&
            found.pose != Pose::Turned && hasOpenSpaces(found))
            result = {Mark::Skipped, "needs normal-matrix"};
        else if (!names.empty())
            result = {Mark::Skipped, "it disagrees, which may come from how the lab feeds " +
                                         joined({names.begin(), names.end()}, ", ") +
                                         "; see --bind"};
    }
    // Lit in the model's own space with no eye given, its eye is a constant that we do not know.
    if (found.failed(Row::Specular) && found.verdict[Row::Specular].advice.empty() &&
        found.lightsInObjectSpace() && !subject.reading.has("eye-position"))
        found.verdict[Row::Specular] = {Mark::Skipped, "it is not given the eye's place"};
    // With no fault left to answer for it, a pair that was never turned must not pass these.
    if (wasHeldStill && !found.failed(Row::NormalMatrix))
        for (const Row row : {Row::Point, Row::Specular})
            if (found.passed(row)) found.verdict[row] = {Mark::Skipped, "needs normal-matrix"};
}
