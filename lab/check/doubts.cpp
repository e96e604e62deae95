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

bool isDoubtfulMatrix(const Input &input, const Reading &reading, Row row) {
    if (input.is("identity")) return input.variable.name.back() != ']';
    if (!input.is("model")) return false;
    // A model's matrix may come in several pieces, and then we cannot tell which are in use.
    const auto isAlike = [&](const Input &other) { return other.role == input.role; };
    if (std::count_if(reading.inputs.begin(), reading.inputs.end(), isAlike) > 1) return true;
    if (reading.has("model-view")) return row == Row::Transform;
    // With nothing else to say where the eye is, it may have the camera in it.
    return row == Row::Specular && reading.has("model-view-projection") && !reading.has("view") &&
           !reading.has("eye-position");
}

bool isDoubtful(const Input &input, const Reading &reading, Row row, bool isNamedSlip) {
    if (input.isFinal) return false;
    if (input.variable.kind == Variable::Matrix)
        return isAboutSpaces(row) && isDoubtfulMatrix(input, reading, row);
    if (isNamedSlip) return false;
    if (input.role == nullptr) return input.variable.startsAtZero();
    // A pass over the screen reads its normals from a texture, and places no model.
    if (row == Row::Transform && input.is("flat-normal")) return !reading.has("normal");
    // Something that the lab does not know of may switch this light off.
    if (row == Row::Point && input.is("light-position") && input.slot >= 0)
        return reading.slots.size() > 1 && !reading.slots[input.slot].isUsed;
    // Outside any one light, an input can carry only the first light's colour.
    if (row == Row::Lights && input.slot < 0 && input.light < 0 &&
        (input.is("diffuse-product") || input.is("specular-product") || input.is("light-specular")))
        return true;
    // A lone switch may be for a second light, which then shines beside the first.
    if (input.is("light-on") && input.variable.kind != Variable::Float && row == Row::Diffuse)
        return input.variable.name.find_first_of("[.") == std::string::npos;
    if (input.isCone() && row != Row::Spot) return false;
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

bool mayExplain(const Input &input, Findings &found, Row row, bool sourceHasMistakes) {
    const Reading &reading = found.subject.reading;
    if (found.subject.pinned.count(input.variable.name) > 0) return false;
    // The author's own ramp decides the shape of the term.
    if (input.is("ramp") && (row == Row::Diffuse || row == Row::Specular)) return true;
    // A program can transpose a matrix as it hands it over.
    if (found.slips[row] == Slip::NormalOnWrongSide && !input.isFinal &&
        (input.is("model-inverse") || input.is("model-view-inverse")))
        return true;
    if (row == Row::Diffuse && found.showsNoShading)
        return !sourceHasMistakes && (isMadeUp(input) || isDoubtful(input, reading, row, false));
    const bool isMixed = mixesSpaces(found.slips[row]);
    return (found.verdict[row].advice.empty() || isMixed) &&
           isDoubtful(input, reading, row, isMixed);
}

// Empty if the failure stands.
std::string excuseFor(Findings &found, Row row, bool sourceHasMistakes) {
    const Reading &reading = found.subject.reading;
    // With normals that do not turn, no space for the light or the eye can be shown to be right.
    if (mixesSpaces(found.slips[row]) && isAboutSpaces(row) && !found.passed(Row::NormalMatrix) &&
        found.pose != Pose::Turned && hasOpenSpaces(found))
        return "needs normal-matrix";
    std::set<std::string> names;
    for (const Input &input : reading.inputs)
        if (names.size() < 8 && mayExplain(input, found, row, sourceHasMistakes))
            names.insert(withoutSubscripts(input.variable.name));
    if (!names.empty())
        return "it disagrees, which may come from how the lab feeds " +
               joined({names.begin(), names.end()}, ", ") + "; see --bind";
    // Lit in the model's own space with no eye given, its eye is a constant that we do not know.
    if (row == Row::Specular && found.verdict[row].advice.empty() && found.lightsInObjectSpace() &&
        !reading.has("eye-position"))
        return "it is not given the eye's place";
    return "";
}

// A pair that reads an input for a row has attempted that row, even if nothing shows.
void doubtAbsentRows(Findings &found, bool sourceHasMistakes) {
    const std::map<std::string, Row> rowOfRole = {{"shininess", Row::Specular},
                                                  {"cone-cosine", Row::Spot},
                                                  {"cone-degrees", Row::Spot},
                                                  {"linear-attenuation", Row::Attenuation},
                                                  {"quadratic-attenuation", Row::Attenuation},
                                                  {"light-ambient", Row::Ambient},
                                                  {"scene-ambient", Row::SceneAmbient},
                                                  {"emission", Row::Emission}};
    for (const auto &[role, row] : rowOfRole) {
        const Input *input = found.subject.reading.find(role);
        if (input == nullptr || !found.isAbsent(row)) continue;
        const std::string name = withoutSubscripts(input->variable.name);
        if (found.subject.unread.count(name) == 0 &&
            found.subject.pinned.count(input->variable.name) == 0)
            found.verdict[row] = {Mark::Skipped,
                                  "it reads " + name + ", which changes nothing in its picture"};
    }
    const auto skipIfAbsent = [&](Row row, const std::string &why) {
        if (found.isAbsent(row)) found.verdict[row] = {Mark::Skipped, why};
    };
    for (const Slot &slot : found.subject.reading.slots)
        for (const Row row : {Row::Attenuation, Row::Spot})
            if (!slot.isUsed) skipIfAbsent(row, "one of its lights does not show");
    // A pair that the lab could not light, or that reads what nothing wrote, may hide anything.
    const RowVerdict &diffuse = found.verdict[Row::Diffuse];
    if (diffuse.mark == Mark::Skipped ||
        (sourceHasMistakes && found.failed(Row::Diffuse) && diffuse.advice.empty()))
        for (const Row row : allRows) skipIfAbsent(row, "needs diffuse");
    if (found.verdict[Row::Specular].mark == Mark::Skipped)
        skipIfAbsent(Row::UnlitSide, "needs specular");
}

} // namespace

void excuseDoubts(Findings &found, bool sourceHasMistakes) {
    const bool wasHeldStill = found.failed(Row::NormalMatrix) && found.pose != Pose::Turned;
    for (const Row row : allRows) {
        if (!found.failed(row) || row == Row::Alpha) continue;
        if (const std::string excuse = excuseFor(found, row, sourceHasMistakes); !excuse.empty())
            found.verdict[row] = {Mark::Skipped, excuse};
    }
    // With no fault left to answer for it, a pair that was never turned must not pass these.
    if (wasHeldStill && !found.failed(Row::NormalMatrix))
        for (const Row row : {Row::Point, Row::Specular})
            if (found.passed(row)) found.verdict[row] = {Mark::Skipped, "needs normal-matrix"};
    // V starts from the same position as L, and no trial has moved that.
    if (found.failed(Row::Point) && found.pose == Pose::None && found.passed(Row::Specular) &&
        hasLocalViewer(found.sunResponse().light.highlight))
        found.verdict[Row::Specular] = {Mark::Skipped, "needs point"};
    doubtAbsentRows(found, sourceHasMistakes);
}
