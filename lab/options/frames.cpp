#include "frames.h"

#include "flag_table.h"
#include "lab/base/text.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace {

struct Sweep {
    const Parameter *parameter = nullptr; // null if the text is no sweep
    std::vector<float> from, to;

    explicit Sweep(const std::string &text) {
        const std::vector<std::string> sides = split(text, '='), ends = split(sides.back(), ':');
        if (sides.size() != 2 || ends.size() != 2) return;
        from = numbersIn(ends[0], ',');
        to = numbersIn(ends[1], ',');
        Settings unused;
        for (const Parameter &p : parameters())
            if ((sides[0] == p.flag || sides[0] == "--" + p.flag) && p.low < p.high &&
                p.flag != "frames" && p.flag != "size" && from.size() == to.size() &&
                p.parse(unused, ends[0]) && p.parse(unused, ends[1]))
                parameter = &p;
    }

    std::string valueAt(double share) const {
        std::vector<float> values;
        for (size_t i = 0; i < from.size(); ++i) {
            const double value = from[i] * (1 - share) + to[i] * share;
            values.push_back(float(parameter->isWhole ? std::round(value) : value));
        }
        return withCommas(values);
    }
};

} // namespace

bool isSweep(const std::string &text) {
    return Sweep(text).parameter != nullptr;
}

Settings frameOf(const Settings &settings, int frame) {
    Settings own = settings;
    if (settings.sweeps.empty()) {
        const float turned = 360.0F * float(frame) / float(std::max(settings.frames, 1));
        own.angle += turned;
        own.time += turned / degreesPerSecond;
    }
    for (const std::string &text : settings.sweeps) {
        const Sweep sweep(text);
        const std::string value = sweep.valueAt(double(frame) / std::max(settings.frames - 1, 1));
        if (!sweep.parameter->parse(own, value))
            throw std::runtime_error("--sweep " + text + " passes through " + value + ", and --" +
                                     sweep.parameter->flag + " takes " + sweep.parameter->valid +
                                     ".");
        own.given.insert(sweep.parameter->flag);
    }
    return own;
}
