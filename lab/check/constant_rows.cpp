// A value that a pair has no input for is measured and named. One that it is given and ignores is a
// fault. A pair that reads gl_LightSource is given them all.
#include "advice.h"
#include "fitting.h"
#include "lab/base/text.h"
#include "rows.h"

#include <algorithm>

namespace {

bool isOne(const glm::vec3 &value) {
    return glm::all(glm::lessThan(glm::abs(value - 1.0F), glm::vec3(0.008F)));
}

std::string nameOf(Highlight highlight) {
    return std::array{"Blinn, viewer at infinity", "Blinn, local viewer",
                      "Phong reflection, viewer at infinity", "Phong reflection, local viewer"}
        .at(size_t(highlight));
}

class Constants {
  public:
    explicit Constants(Findings &found) : found_(found), subject_(found.subject) {}

    void judgeDiffuse(const Recipe &recipe, Row row) {
        const Dial *color = recipe.find(&Dial::isModelColor);
        const glm::vec3 constant = recipe.constant();
        const bool isTextured = color == nullptr && subject_.pair.samplesTexture();
        judgeFactors(row, "diffuse", recipe, {"ambient", "specular"});
        if (isBuiltIn(recipe) && color == nullptr && !isTextured)
            fail(row, "The material's colour is a constant, " + inShort(constant) +
                          ". Use gl_FrontMaterial.diffuse or gl_Color.");
        else if (isBuiltIn(recipe) && !isOne(constant))
            fail(row, "The diffuse term is multiplied by " + inShort(constant) + " as well.");
        if (isTextured && std::abs(constant.r - constant.b) < 0.01F)
            note(Row::Diffuse, "the texture is the material");
        if (!isOne(constant)) note(Row::Diffuse, "times " + inShort(constant));
        if (!isTextured && color == nullptr) failIfUnread(Row::Diffuse, "diffuse");
        if (found_.isAbsent(Row::LightColor)) failIfUnread(Row::LightColor, "light-color");
    }

    void judgeAmbient(const Recipe &recipe) {
        judgeFactors(Row::Ambient, "ambient", recipe, {"specular"});
        const Dial *given = recipe.find([](const Dial &dial) { return dial.isOf("ambient"); });
        // Two inputs that each bring their own share rightly add up to more than one would.
        const auto shares =
            std::count_if(recipe.factors.begin(), recipe.factors.end(),
                          [](const Recipe::Factor &each) { return each.power < 1; });
        judgeStrength(Row::Ambient, recipe.constant(),
                      given != nullptr && shares < 2 ? given->name : "");
        if (given == nullptr) failIfUnread(Row::Ambient, "ambient");
    }

    // A pair may dim the ambient light that it is given, but to double it is to add it twice.
    void judgeStrength(Row row, const glm::vec3 &strength, const std::string &given) {
        if (!isOne(strength)) note(row, "strength " + inShort(strength));
        const float least = std::min({strength.r, strength.g, strength.b});
        if (!given.empty() && least > 1.95F)
            fail(row, "The light from " + given + " is " + inShort(least) +
                          " times what was given, as when it is added more than once.");
    }

    void judgeHighlight(const Response &response) {
        const Recipe &recipe = response.specular;
        const std::string exponent = inShort(response.light.shininess),
                          strength = inShort(recipe.constant());
        const Dial *tint = recipe.find(&Dial::isModelColor);
        const Dial *given = recipe.find(
            [](const Dial &dial) { return dial.isOf("specular") && !dial.isLightColor(); });
        note(Row::Specular, nameOf(response.light.highlight));
        if (response.exponent == Response::Derived)
            note(Row::Specular, "exponent " + exponent + " for a shininess of 12");
        if (response.exponent == Response::Constant) note(Row::Specular, "exponent " + exponent);
        if (!isOne(recipe.constant())) note(Row::Specular, "strength " + strength);
        if (tint != nullptr) note(Row::Specular, "tinted by " + tint->name);

        const std::string shininess = subject_.readsLightState && !subject_.reading.has("shininess")
                                          ? "gl_FrontMaterial.shininess"
                                          : unreadFor("shininess");
        if (response.exponent != Response::Given && !shininess.empty())
            fail(Row::Specular, "The exponent is " +
                                    std::string(response.exponent == Response::Constant
                                                    ? "a constant, " + exponent + ","
                                                    : "altered, and") +
                                    " not " + shininess + ".");
        if (tint != nullptr && (given != nullptr || isBuiltIn(recipe)))
            fail(Row::Specular,
                 "The highlight is tinted by " + tint->name + ", the diffuse colour.");
        judgeFactors(Row::Specular, "specular", recipe, {"ambient"});
        if (!isBuiltIn(recipe)) {
            if (recipe.find([](const Dial &dial) { return dial.isOf("specular"); }) == nullptr)
                failIfUnread(Row::Specular, "specular");
            return;
        }
        const Dial *light = recipe.find(&Dial::isLightColor);
        if (light == nullptr || !light->isOf("specular"))
            fail(Row::Specular, "The highlight ignores gl_LightSource[i].specular.");
        if (given == nullptr && !(subject_.pair.samplesTexture() && isOne(recipe.constant())))
            fail(Row::Specular, "The highlight's strength is a constant, " + strength +
                                    ", not gl_FrontMaterial.specular.");
        else if (!isOne(recipe.constant()))
            fail(Row::Specular, "The highlight is multiplied by " + strength + " as well.");
    }

    void judgeFallOff(const Response &response) {
        const glm::vec3 own = response.ownFallOff;
        if (own.y == 0 && own.z == 0) return;
        const std::string formula = formulaOf(response.light.attenuation);
        note(Row::Attenuation, formula);
        if (subject_.readsLightState && response.givenFallOff == glm::mat3(0))
            fail(Row::Attenuation,
                 "The fall-off is " + formula + " when gl_LightSource[i] asks for none.");
    }

    void conclude() {
        for (const auto &[row, notes] : notes_)
            if (found_.passed(row)) found_.verdict[row].detail = joined(notes, ", ");
        for (const auto &[row, faults] : faults_) {
            Trial trial = found_.diffuseTrial(
                Surface::Dome, row == Row::Attenuation ? pointLight() : found_.sun());
            Criteria criteria;
            criteria.onlyHighlight = row == Row::Specular;
            if (criteria.onlyHighlight) Findings::addHighlight(trial, 5);
            const Expectation expected = specified(trial, found_.sunResponse().light.highlight);
            const bool hasNoPicture = (row == Row::Diffuse && subject_.pair.samplesTexture()) ||
                                      found_.equation.fixedIn || row == Row::Ambient ||
                                      row == Row::SceneAmbient;
            const Measurement seen = hasNoPicture
                                         ? Measurement{true}
                                         : found_.comparer.against(expected, trial, criteria);
            found_.failingLater.emplace(row, found_.failure(seen, "", ""));
            found_.failingLater.at(row).addAdvice(joined(faults, " "));
        }
    }

    bool fails(Row row) const { return faults_.count(row) > 0; }

  private:
    using Texts = std::map<Row, std::vector<std::string>>;

    static void add(Texts &texts, Row row, const std::string &text) {
        if (std::find(texts[row].begin(), texts[row].end(), text) == texts[row].end())
            texts[row].push_back(text);
    }
    void note(Row row, const std::string &text) { add(notes_, row, text); }
    void fail(Row row, const std::string &advice) { add(faults_, row, advice); }

    bool isBuiltIn(const Recipe &recipe) const {
        return subject_.readsLightState &&
               recipe.find([](const Dial &dial) { return dial.input != nullptr; }) == nullptr;
    }

    void judgeFactors(Row row, const std::string &term, const Recipe &recipe,
                      const std::vector<std::string> &otherTerms) {
        for (const auto &[dial, base, power] : recipe.factors) {
            for (const std::string &other : otherTerms)
                if (dial.isOf(other))
                    fail(row, "The " + term + " term is multiplied by " + dial.name +
                                  ", which is for the " + other + " one.");
            if (power == 2)
                fail(row, "The " + term + " term is multiplied by " + dial.name + " twice.");
            else if (power != 1 && dial.input == nullptr && subject_.gamma == 1)
                fail(row, "The " + term + " term is not in proportion to " + dial.name + ".");
        }
    }

    std::string unreadFor(const std::string &role) const {
        for (const auto &[name, itsRole] : subject_.unread)
            if (itsRole.find(role) != std::string::npos) return name;
        return "";
    }

    void failIfUnread(Row row, const std::string &role) {
        if (const std::string name = unreadFor(role); !name.empty())
            fail(row, name + " is declared, but never read.");
    }

    Findings &found_;
    Subject &subject_;
    Texts notes_, faults_;
};

} // namespace

void judgeConstants(Findings &found) {
    if (!found.passed(Row::Diffuse)) return;
    Constants constants(found);
    const Response &first = found.sunResponse();
    constants.judgeDiffuse(first.diffuse, Row::Diffuse);
    if (found.passed(Row::Ambient) && found.subject.hasOwnAmbient)
        constants.judgeAmbient(found.ambient);
    if (found.passed(Row::SceneAmbient))
        constants.judgeStrength(Row::SceneAmbient, found.sceneAmbientStrength,
                                nameFor(found.subject, {"scene-ambient"}, "gl_LightModel.ambient"));
    const bool diffuseIsSound = !constants.fails(Row::Diffuse);
    for (const auto &[key, response] : found.equation.measured()) {
        if (response.diffuseIs != Response::Right) continue;
        if (&response != &first && diffuseIsSound)
            constants.judgeDiffuse(response.diffuse, key.second == LightKind::Directional
                                                         ? Row::Directional
                                                         : Row::Point);
        if (response.highlightIs == Response::Right) constants.judgeHighlight(response);
        constants.judgeFallOff(response);
    }
    constants.conclude();
}
