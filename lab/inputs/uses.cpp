#include "uses.h"

#include <algorithm>

namespace {

size_t endOfCall(const Code &code, size_t name) {
    return std::min(code.partnerOf(name + 1), code.tokens().size());
}

// Empty if it is a divisor, as in a gamma.
std::string exponentOf(const Code &code, size_t pow) {
    size_t last = endOfCall(code, pow) - 1;
    while (last > pow && code.textAt(last) == ")") --last; // as in float(n)
    if (code.textAt(last) == "]" && code.textAt(last - 2) == "[") last -= 3;
    return code.textAt(last - 1) == "/" ? "" : code.textAt(last);
}

// lights[i].position.xyz gives lights, lights.position and lights.position.xyz.
std::vector<std::string> namesInChain(const Code &code, size_t at) {
    std::vector<std::string> names = {code.textAt(at++)};
    while (code.textAt(at) == "[" || code.textAt(at) == ".") {
        if (code.textAt(at) == ".") names.push_back(names.back() + "." + code.textAt(at + 1));
        at = code.textAt(at) == "." ? at + 2 : code.partnerOf(at) + 1;
    }
    return names;
}

} // namespace

Uses::Uses(const Pair &pair) {
    for (const Code *each : {&pair.vertCode(), &pair.fragCode()}) {
        const Code &code = *each;
        for (size_t at = 0; at < code.tokens().size(); ++at) {
            if (code.textAt(at) == "*") {
                factors.insert({code.textAt(at - 1), code.textAt(at + 1)});
                for (const std::string &name :
                     namesInChain(code, at + (code.textAt(at + 1) == "vec4" ? 3 : 1)))
                    products.emplace(code.textAt(at - 1), name);
            }
            if (code.textAt(at) == "pow") exponents.insert(exponentOf(code, at));
            if (code.textAt(at) == "radians" && code.textAt(at + 1) == "(")
                for (size_t word = at + 2; word < endOfCall(code, at); ++word)
                    degrees.insert(code.textAt(word));
        }
        for (size_t at = 0; at < code.tokens().size(); ++at) // an exponent may be a plain copy
            if (exponents.count(code.textAt(at)) > 0 && code.textAt(at + 1) == "=" &&
                code.textAt(at + 3) == ";")
                exponents.insert(code.textAt(at + 2));
    }
}
