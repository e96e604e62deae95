#include "fitting.h"

#include "cosines.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace {

using glm::dvec3;

constexpr double closeEnough = 0.008; // as a share of the term's own size
constexpr size_t fewestSamples = 40;

// Least squares, with up to three unknowns. One whose column is all zeros comes out as 0.
class LinearFit {
  public:
    void add(const dvec3 &row, double value) {
        squares_ += glm::outerProduct(row, row);
        sums_ += row * value;
    }
    dvec3 solve(double damping = 1e-12) const {
        glm::dmat3 squares = squares_;
        for (int i = 0; i < 3; ++i) squares[i][i] += squares[i][i] * damping + 1e-60;
        return glm::inverse(squares) * sums_;
    }

  private:
    glm::dmat3 squares_{0};
    dvec3 sums_{0};
};

Cosines cosinesOf(const Sample &sample, LitLight light, Slip slip) {
    Expectation expected;
    expected.slip = slip;
    light.position = sample.light;
    return {*sample.point, light, expected};
}

dvec3 powersOf(double range) {
    return {1, range, range * range};
}

// The colour which, times each sample's shape, comes nearest. Returns how far off that is.
double fitColor(const Samples &samples, const std::vector<double> &shapes, glm::vec3 &color) {
    dvec3 sum(0);
    double weight = 0, size = 0, error = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        sum += dvec3(samples[i].color) * shapes[i];
        weight += shapes[i] * shapes[i];
    }
    color = sum / weight;
    for (size_t i = 0; i < samples.size(); ++i) {
        const dvec3 seen = samples[i].color, off = seen - sum / weight * shapes[i];
        size += glm::dot(seen, seen);
        error += glm::dot(off, off);
    }
    return samples.size() < fewestSamples || !(weight > 0) ? 1 : std::sqrt(error / size);
}

// N.L over the brightness is a polynomial in the distance. `terms` says which powers it has.
// Returns each sample's error, as a share of its brightness.
std::vector<double> fitFallOff(const Samples &samples, LitLight &light, Slip slip, dvec3 terms) {
    std::vector<dvec3> rows;
    LinearFit fit;
    for (const Sample &sample : samples) {
        const Cosines at = cosinesOf(sample, light, slip);
        rows.push_back(terms * powersOf(at.range) * double(brightness(sample.color)) /
                       std::max(double(at.facing), 0.01));
        fit.add(rows.back(), 1);
    }
    const dvec3 k = fit.solve();
    light.attenuation = k / (k.x != 0 ? k.x : k.y + k.z);
    std::vector<double> errors;
    errors.reserve(rows.size());
    for (const dvec3 &row : rows) errors.push_back(glm::dot(row, k) - 1);
    return errors;
}

double sizeOf(const std::vector<double> &errors) {
    double sum = 0;
    for (const double error : errors) sum += error * error;
    return errors.size() < fewestSamples ? 1 : std::sqrt(sum / double(errors.size()));
}

Samples those(Samples samples, const std::function<bool(const Sample &)> &test) {
    samples.erase(std::remove_if(samples.begin(), samples.end(), std::not_fn(test)), samples.end());
    return samples;
}

// Moves a point light downhill, by Levenberg and Marquardt's method.
void movePoint(Samples &samples, LitLight &light, Slip slip, dvec3 terms) {
    const auto errorsAt = [&](glm::vec3 position) {
        for (Sample &sample : samples) sample.light = {position, 1};
        return fitFallOff(samples, light, slip, terms);
    };
    glm::vec3 position = light.position;
    double damping = 0.01;
    for (int round = 0; round < 40; ++round) {
        const float step = 0.001F * glm::distance(position, stageCentre);
        const std::vector<double> here = errorsAt(position),
                                  x = errorsAt(position + glm::vec3(step, 0, 0)),
                                  y = errorsAt(position + glm::vec3(0, step, 0)),
                                  z = errorsAt(position + glm::vec3(0, 0, step));
        if (sizeOf(here) < 1e-6) break;
        LinearFit fit;
        for (size_t i = 0; i < here.size(); ++i)
            fit.add((dvec3(x[i], y[i], z[i]) - here[i]) / double(step), -here[i]);
        const glm::vec3 next = position + glm::vec3(fit.solve(damping));
        const bool isBetter = sizeOf(errorsAt(next)) < sizeOf(here);
        damping *= isBetter ? 0.1 : 10;
        if (isBetter) position = next;
    }
    light.position = {position, 1};
    errorsAt(position);
}

} // namespace

float brightestOf(const Samples &samples) {
    float most = 0;
    for (const Sample &sample : samples) most = std::max(most, brightness(sample.color));
    return most;
}

// Only the side that should be lit counts.
bool fitDiffuse(const Samples &samples, LitLight &light, Slip slip, bool mayFade) {
    const Samples lit = those(samples, [&](const Sample &sample) {
        return cosinesOf(sample, light, slip).facing > 0.1F;
    });
    const Samples bright =
        those(lit, [](const Sample &s) { return std::abs(brightness(s.color)) > 1e-4F; });
    const dvec3 plainestFirst[] = {{1, 0, 0}, {0, 0, 1}, {0, 1, 0},
                                   {1, 0, 1}, {1, 1, 0}, {1, 1, 1}};
    for (const dvec3 &terms : plainestFirst) {
        const bool isLastTry = !mayFade || terms == dvec3(1);
        // A fall-off with too few terms is nearly right, and so has to be very nearly right.
        const double error = sizeOf(fitFallOff(bright, light, slip, terms));
        if (error < (isLastTry ? 2 * closeEnough : closeEnough / 8)) break;
        if (isLastTry) return false;
    }
    std::vector<double> shapes;
    for (const Sample &sample : lit) {
        const Cosines at = cosinesOf(sample, light, slip);
        shapes.push_back(at.facing * fadeAt(at.range, light.attenuation));
    }
    return fitColor(lit, shapes, light.diffuse) < closeEnough && brightness(light.diffuse) > 0;
}

bool fitPlace(Samples samples, LitLight &light, Slip slip) {
    const float most = brightestOf(samples);
    Samples bright =
        those(samples, [&](const Sample &s) { return brightness(s.color) > most / 5; });
    LinearFit fit;
    for (const Sample &sample : bright)
        fit.add(glm::normalize(sample.point->normal), brightness(sample.color));
    const glm::vec3 towards = glm::normalize(fit.solve()) * (slip == Slip::None ? 1.0 : -1.0);
    const auto fits = [&](bool mayFade) {
        for (Sample &sample : samples) sample.light = light.position;
        return fitDiffuse(samples, light, slip, mayFade);
    };
    light.position = {towards, 0};
    if (slip == Slip::None && fits(false)) return true;
    for (const dvec3 &terms : {dvec3(1, 0, 0), dvec3(0, 0, 1), dvec3(1, 1, 1)}) {
        light.position = {stageCentre + 8.0F * towards, 1};
        movePoint(bright, light, slip, terms);
        if (fits(terms != dvec3(1, 0, 0))) return true;
    }
    return false;
}

// The logarithm of a highlight is a straight line in that of its cosine.
bool fitHighlight(const Samples &samples, LitLight &light, Slip slip) {
    light.specular = glm::vec3(1);
    Samples lit;
    std::vector<double> aims, shapes;
    LinearFit fit;
    for (const Sample &sample : samples) {
        const Cosines at = cosinesOf(sample, light, slip);
        if (at.facing < 0.02F) continue;
        lit.push_back(sample);
        aims.push_back(std::max(at.aim, 0.0F));
        shapes.push_back((slip == Slip::ScaledByFacing ? at.facing : 1) *
                         fadeAt(at.range, light.highlightFallOff.value_or(light.attenuation)));
        if (const double seen = brightness(sample.color); seen > 1e-5 && at.aim > 0.01F)
            fit.add(std::sqrt(seen) * dvec3(1, std::log(at.aim), 0),
                    std::sqrt(seen) * std::log(seen / shapes.back()));
    }
    light.shininess = float(fit.solve().y);
    for (size_t i = 0; i < lit.size(); ++i) shapes[i] *= std::pow(aims[i], light.shininess);
    return light.shininess > 0.1F && fitColor(lit, shapes, light.specular) < closeEnough;
}
