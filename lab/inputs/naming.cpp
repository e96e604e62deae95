#include "naming.h"

#include "company.h"
#include "lab/base/text.h"
#include "lab/glsl/declarations.h"
#include "matrix_names.h"
#include "roles.h"
#include "term_colors.h"
#include "vocabulary.h"
#include "words.h"

#include <algorithm>
#include <regex>

namespace {

using Words = std::vector<std::string>;

std::string memberOf(const std::string &name) {
    const std::string plain = withoutSubscripts(name);
    return plain.substr(plain.rfind('.') + 1);
}

char typeLetterOf(const Variable &variable) {
    if (variable.kind == Variable::Sampler) return 's';
    if (variable.kind == Variable::Other) return '?';
    if (variable.isAttribute) return variable.kind == Variable::Float ? 'a' : '?';
    if (variable.kind != Variable::Float) return variable.size() == 1 ? 'i' : '?';
    return " f2vv"[variable.size()];
}

bool fits(const NamingRule &rule, const Variable &variable, const Meaning &meaning) {
    if (std::string_view(rule.types).find(typeLetterOf(variable)) == std::string_view::npos)
        return false;
    for (const std::string &need : split(rule.concepts, ' ')) {
        const Words choices = split(need, '|');
        const bool met =
            need.empty() ||
            std::any_of(choices.begin(), choices.end(), [&](const std::string &choice) {
                return choice[0] == '!' ? !meaning.has(choice.substr(1)) : meaning.has(choice);
            });
        if (!met) return false;
    }
    return true;
}

// A light's name may say its space. In the eye's name, "view" is the eye itself.
void readSpace(Input &input) {
    const Meaning &meaning = input.meaning;
    if (input.role == nullptr || input.role->family != Role::Spatial) return;
    const bool isEye = input.role->name.find("eye") != std::string::npos;
    if (meaning.has("world"))
        readRole(input.role->name + ":world", input);
    else if (!isEye && (meaning.has("view") || meaning.has("camera")))
        readRole(input.role->name + ":eye", input);
    else if (meaning.has("object") && meaning.has("space"))
        readRole(input.role->name + ":object", input);
}

Input inputFor(const Variable &variable, const Pair &pair, const Uses &uses) {
    const std::string owner = variable.name.substr(0, variable.name.find_first_of("[.")),
                      member = memberOf(variable.name);
    const std::map<std::string, std::string> &types = pair.desktop().typeOf;
    Input input;
    input.variable = variable;
    input.meaning = meaningOf(variable, types.count(owner) > 0 ? types.at(owner) : "");
    if (variable.kind == Variable::Matrix) {
        offer(input, rolesForMatrix(variable, input.meaning));
        return input;
    }
    if (uses.factors.count(member) > 0) input.meaning.concepts.insert("*");
    if (uses.exponents.count(member) > 0) input.meaning.concepts.insert("^");
    if (uses.degrees.count(member) > 0) input.meaning.concepts.insert("radians()");
    for (const NamingRule &rule : namingRules) {
        if (!fits(rule, variable, input.meaning)) continue;
        offer(input, std::string(rule.roles) == "term" ? firstRoleInTerm(input) : rule.roles);
        if (rule.concepts[0] == '^') input.why = "use";
        if (rule.concepts[0] == 0) input.why = "type";
        break;
    }
    if (input.role == nullptr && variable.isAttribute && variable.type == GL_FLOAT_VEC2) {
        offer(input, "texcoord");
        input.why = "type";
    }
    readSpace(input);
    return input;
}

// These are fed in any pair. Otherwise one that is written like a lesson keeps its initialisers.
bool isAlwaysFed(const std::string &name) {
    static const std::set<std::string> names = {
        "lightPos", "viewPos", "lightColor", "objectColor", "shininess",   "termStrengths",
        "time",     "model",   "view",       "projection",  "normalMatrix"};
    return names.count(name) > 0;
}

void applyBind(const std::string &name, const std::string &text, const Pair &pair,
               Reading &reading) {
    bool found = false;
    for (Input &input : reading.inputs) {
        if (input.variable.name != name && withoutSubscripts(input.variable.name) != name) continue;
        found = true;
        Input bound;
        bound.variable = input.variable;
        bound.meaning = input.meaning;
        bound.why = "--bind";
        bound.spaceIsOpen = bound.isFinal = true;
        readRole(text, bound);
        if (bound.role == nullptr || bound.role->suits(bound.variable))
            input = bound;
        else
            reading.complaint = "--bind " + name + "=" + text + ": " +
                                (input.variable.isAttribute ? "an attribute " : "a uniform ") +
                                input.variable.typeName + " cannot take that role";
    }
    if (!found && !pair.declares(name))
        reading.complaint =
            "--bind " + name + ": the shader has no such input. `teapot-lab inputs` lists them";
}

} // namespace

std::string withoutSubscripts(const std::string &name) {
    static const std::regex subscript(R"(\[\d+\])");
    return name.find('[') == std::string::npos ? name : std::regex_replace(name, subscript, "");
}

bool usesBuiltInVertices(const Pair &pair) {
    return pair.reads("gl_Vertex") || pair.reads("ftransform");
}

void addInputsOf(const Program &program, const Pair &pair, Reading &reading) {
    std::set<std::string> known;
    for (const Input &input : reading.inputs) known.insert(input.variable.name);
    const auto placed =
        std::find_if(reading.inputs.begin(), reading.inputs.end(), [](const Input &input) {
            return input.role != nullptr &&
                   (input.role->family == Role::Spatial || input.is("normal-matrix"));
        });
    const Space space = placed != reading.inputs.end() ? placed->space : usualSpace(pair, reading);
    const Uses uses(pair);
    for (const Variable &variable : variablesOf(program)) {
        if (known.count(variable.name) > 0 || !pair.declares(variable.name)) continue;
        Input &input = reading.inputs.emplace_back(inputFor(variable, pair, uses));
        if (input.spaceIsOpen) input.space = space;
        if (!variable.startsAtZero()) input.role = nullptr;
        input.light = variable.name.find('[') != std::string::npos ? input.meaning.number : -1;
    }
}

std::map<std::string, std::string> unreadInputs(const Pair &pair) {
    std::vector<Variable> declared;
    std::map<std::string, std::vector<Declaration>> structs;
    const auto add = [&](const std::string &owner, const Declaration &declaration) {
        const size_t size = declaration.type == "float" ? 1 : 3;
        for (const Declaration::Name &name : declaration.names)
            if (size == 1 || declaration.type == "vec3" || declaration.type == "vec4")
                declared.push_back({owner + name.text, false, 0, declaration.type, Variable::Float,
                                    std::vector<float>(size)});
    };
    for (const Code *code : {&pair.vertCode(), &pair.fragCode()})
        for (const Declaration &declaration : topLevelOf(*code)) {
            if (declaration.isStruct) structs[declaration.type] = declaration.members;
            if (declaration.storage != "uniform") continue;
            add("", declaration);
            for (const Declaration::Name &name : declaration.names)
                for (const Declaration &member : structs[declaration.type])
                    add(name.text + ".", member);
        }
    const Uses uses(pair);
    std::map<std::string, std::string> unread;
    for (const Variable &variable : declared) {
        const std::string plain = withoutSubscripts(variable.name), member = memberOf(plain);
        const auto isRead = [&](const Code *code) {
            return member == plain ? code->lineOf(member, 1) > 0 : code->readsMember(member);
        };
        if (isRead(&pair.vertCode()) || isRead(&pair.fragCode())) continue;
        if (const Input input = inputFor(variable, pair, uses); input.role != nullptr)
            unread[plain] = input.role->name;
    }
    return unread;
}

Reading readNames(const Pair &pair, const Binds &binds) {
    const Uses uses(pair);
    const bool likeALesson = usesBuiltInVertices(pair);
    Reading reading;
    for (const Variable &variable : pair.variables()) {
        Input &input = reading.inputs.emplace_back(inputFor(variable, pair, uses));
        if (likeALesson && !variable.startsAtZero() && !isAlwaysFed(variable.name)) {
            input.role = nullptr;
            input.options.clear();
            input.isFinal = true;
            input.why = "its initialiser";
        }
        if (pair.desktop().isThreeJs && variable.name == "normalMatrix")
            readRole("normal-matrix:eye", input);
        if (pair.desktop().isThreeJs && variable.name == "cameraPosition")
            readRole("eye-position:world", input);
    }
    for (const auto &[name, text] : binds) applyBind(name, text, pair, reading);

    readFromCompany(pair, uses, reading);
    findSlots(reading);
    return reading;
}
