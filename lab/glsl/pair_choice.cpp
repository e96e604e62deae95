#include "pair_choice.h"

#include <iomanip>

std::ostream &operator<<(std::ostream &out, const PairChoice &choice) {
    out << choice.files.vert << choice.files.frag << std::setprecision(9);
    for (const auto &[name, value] : choice.defines)
        out << 'D' << std::quoted(name) << value << ' ';
    for (const auto &[name, values] : choice.uniforms)
        for (const float value : values) out << 'U' << std::quoted(name) << value << ' ';
    for (const auto &[name, role] : choice.binds)
        out << 'B' << std::quoted(name) << std::quoted(role);
    return out;
}

std::istream &operator>>(std::istream &in, PairChoice &choice) {
    in >> choice.files.vert >> choice.files.frag;
    char kind = 0;
    for (std::string name; in >> kind >> std::quoted(name);) {
        if (kind == 'D') in >> choice.defines[name];
        if (kind == 'U') in >> choice.uniforms[name].emplace_back();
        if (kind == 'B') in >> std::quoted(choice.binds[name]);
    }
    return in;
}
