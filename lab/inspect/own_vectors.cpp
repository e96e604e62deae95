#include "own_vectors.h"

#include "lab/base/text.h"
#include "lab/inputs/words.h"

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace {

constexpr float parallel = 0.9995F; // about two degrees
constexpr std::array letters = {'N', 'L', 'V', 'R', 'H'};
const std::array<const char *, 3> spaceNames = {"eye", "world", "object"};

// Which vector a name suggests, or 0.
char letterOf(const std::string &name) {
    const std::string lower = lowerCase(name);
    const Meaning meaning = meaningOf({name, false, 0, "", Variable::Float, {}}, "");
    if (lower.size() == 1) {
        const size_t at = std::string("nlsverh").find(lower);
        return at == std::string::npos ? '\0' : "NLLVVRH"[at];
    }
    for (const char *other :
         {"color", "position", "texture", "ambient", "diffuse", "specular", "spot"})
        if (meaning.has(other) && !meaning.has("normal") && !meaning.has("direction")) return 0;
    if (lower.find("refl") != std::string::npos || lower == "ray") return 'R';
    if (lower.find("half") != std::string::npos) return 'H';
    if (meaning.has("normal") && !meaning.has("texture")) return 'N';
    const bool points =
        meaning.has("direction") || meaning.has("to") || lower.find("vec") != std::string::npos;
    if (!points || meaning.has("spot") || meaning.has("from")) return 0;
    if (meaning.has("light")) return 'L';
    return meaning.has("view") || meaning.has("camera") ? 'V' : '\0';
}

// How the code uses a variable in its products.
struct Usage {
    bool unnormalized = false, negated = false, inProduct = false;

    Usage(const Code &code, const std::string &name) {
        bool plainly = false;
        for (size_t call = 0; call < code.tokens().size(); ++call) {
            if (code.textAt(call) != "dot" && code.textAt(call) != "reflect") continue;
            for (size_t at = call + 2, close = code.partnerOf(call + 1); at < close; ++at) {
                if (code.textAt(at) != name) continue;
                const bool hasSign = code.textAt(at - 1) == "-";
                inProduct = true;
                unnormalized = unnormalized || code.textAt(at - (hasSign ? 3 : 2)) != "normalize";
                if (code.textAt(call) == "dot") (hasSign ? negated : plainly) = true;
            }
        }
        negated = negated && !plainly;
    }
};

struct Candidate {
    const Trace::Entry *entry = nullptr;
    glm::vec3 value{0};
    unsigned spaces = 0; // a bit for each in which it lies along the true vector
    bool isOpposite = false;
    int merit = 0;
};

class Matcher {
  public:
    Matcher(const Trace &trace, const std::vector<TrueVector> &truths, const glm::mat4 &view)
        : trace_(trace), truths_(truths),
          code_(trace.written.frag.text), toEye_{glm::mat3(1), view, view * trace.model} {}

    std::vector<OwnVector> run() {
        std::map<char, Candidate> best;
        for (const Trace::Entry &entry : trace_.entries)
            for (const char letter : letters)
                if (const Candidate candidate = consider(entry, letter);
                    candidate.merit > 0 && candidate.merit >= best[letter].merit)
                    best[letter] = candidate;
        // The light says which space the shader works in. Failing that, the normal does.
        const char leader = best['L'].spaces != 0 ? 'L' : 'N';
        const unsigned spaces = best[leader].spaces;
        std::vector<OwnVector> found;
        for (const char letter : letters)
            if (const Candidate &own = best[letter]; own.entry != nullptr) {
                const size_t space =
                    firstOf((own.spaces & spaces) != 0 ? own.spaces & spaces : spaces);
                const glm::vec3 direction = toEye(space, letter) * own.value;
                found.push_back({letter, own.entry->site.name, own.entry->site.place, direction,
                                 differenceOf(own, letter, direction, leader, spaces)});
            }
        return found;
    }

  private:
    // Eye space, if there is none.
    static size_t firstOf(unsigned spaces) {
        for (size_t space = 0; space < spaceNames.size(); ++space)
            if ((spaces >> space & 1U) != 0) return space;
        return 0;
    }

    glm::mat3 toEye(size_t space, char letter) const {
        return letter == 'N' ? glm::transpose(glm::inverse(toEye_.at(space))) : toEye_.at(space);
    }

    unsigned spacesAlong(const glm::vec3 &value, char letter) const {
        unsigned spaces = 0;
        for (size_t space = 0; space < toEye_.size(); ++space) {
            const glm::vec3 direction = glm::normalize(toEye(space, letter) * value);
            for (const TrueVector &truth : truths_)
                if (truth.letter == letter && glm::dot(direction, truth.direction) > parallel)
                    spaces |= 1U << space;
        }
        return spaces;
    }

    Candidate consider(const Trace::Entry &entry, char letter) const {
        const Trace::Numbers &numbers = entry.values.at(0); // the first turn is the first light's
        if (entry.corner >= 0 || (entry.site.type != "vec3" && entry.site.type != "vec4"))
            return {};
        Candidate candidate{&entry, {numbers[0], numbers[1], numbers[2]}};
        const char suggested = letterOf(entry.site.name);
        if (suggested != 0 && suggested != letter) return {};
        // Where it lies along the true one in one space and against it in another, along wins.
        const unsigned along = spacesAlong(candidate.value, letter);
        candidate.spaces = along != 0 ? along : spacesAlong(-candidate.value, letter);
        candidate.isOpposite = along == 0 && candidate.spaces != 0;
        // Any two of its name, its direction and its use make it clear.
        const bool inProduct = Usage(code_, entry.site.name).inProduct,
                   isAlong = candidate.spaces != 0;
        const int signs = int(suggested == letter) + int(isAlong) + int(inProduct);
        const float length = glm::length(candidate.value);
        if (signs >= 2 &&
            (suggested == letter ? length > 0
                                 : std::abs(length - 1) < 0.1F && !candidate.isOpposite))
            candidate.merit = 8 * int(inProduct) + 4 * int(isAlong) + 2 * int(suggested == letter) +
                              int(!entry.site.isInput);
        return candidate;
    }

    std::string differenceOf(const Candidate &own, char letter, const glm::vec3 &direction,
                             char leader, unsigned spaces) const {
        const Usage usage(code_, own.entry->site.name);
        std::vector<std::string> ways;
        if (own.spaces == 0) {
            const auto truth =
                std::find_if(truths_.begin(), truths_.end(),
                             [&](const TrueVector &each) { return each.letter == letter; });
            const float cosine =
                glm::clamp(glm::dot(glm::normalize(direction), truth->direction), -1.0F, 1.0F);
            ways.push_back(rounded(glm::degrees(std::acos(cosine)), 0) +
                           " degrees from the scene's");
        } else if (own.isOpposite != usage.negated) {
            ways.emplace_back(own.isOpposite ? "opposite" : "negated where it is used");
        }
        if (own.spaces != 0 && spaces != 0 && (own.spaces & spaces) == 0)
            ways.push_back(std::string("in ") + spaceNames.at(firstOf(own.spaces)) +
                           " space, but your " + leader + " is in " +
                           spaceNames.at(firstOf(spaces)) + " space");
        if (const float length = glm::length(own.value);
            usage.unnormalized && std::abs(length - 1) > 0.0015F)
            ways.push_back("not unit length: " + rounded(length, 3));
        return joined(ways, ", and ");
    }

    const Trace &trace_;
    const std::vector<TrueVector> &truths_;
    Code code_;
    std::array<glm::mat3, 3> toEye_;
};

} // namespace

std::vector<OwnVector> findOwnVectors(const Trace &trace, const std::vector<TrueVector> &truths,
                                      const glm::mat4 &view) {
    return Matcher(trace, truths, view).run();
}
