#pragma once

#include <array>
#include <string>
#include <vector>

enum class Row {
    Compiles,
    Transform,
    Diffuse,
    LightColor,
    NormalMatrix,
    PerPixel,
    Renormalize,
    Directional,
    Point,
    Attenuation,
    Spot,
    Ambient,
    SceneAmbient,
    Emission,
    Specular,
    UnlitSide,
    Lights,
    Alpha
};
constexpr size_t rowCount = size_t(Row::Alpha) + 1;

struct RowInfo {
    const char *name;
    const char *rule; // what it asks for, in words that suit any dialect
};
extern const std::array<RowInfo, rowCount> rowInfo;
extern const std::array<Row, rowCount> allRows;
inline const RowInfo &infoOf(Row row) {
    return rowInfo.at(size_t(row));
}

// Fail is for what a pair attempts and gets wrong, and Absent for what it does not attempt.
enum class Mark { Skipped, Pass, Fail, Absent };
const char *nameOf(Mark mark);

constexpr std::array<const char *, 3> pictureNames = {"expected", "actual", "difference"};

struct RowVerdict {
    Mark mark = Mark::Skipped;
    std::string detail{};              // the size of the error, what was found, or what it needed
    std::string advice{};              // the slip behind a failure, if its picture shows one
    std::array<std::string, 3> pngs{}; // as pictureNames, of a failure, when a report wants them

    void addAdvice(const std::string &more) { advice += (advice.empty() ? "" : " ") + more; }
};

struct Verdict {
    std::array<RowVerdict, rowCount> rows;
    std::string reason;                       // why it could not be checked, in full or at all
    std::string vertexFile{}, fragmentFile{}; // empty if the path held no pair
    std::string renderer{};
    std::vector<std::string> reading{}; // each input of the pair's own, and its role

    bool badInput() const { return vertexFile.empty(); }

    RowVerdict &operator[](Row row) { return rows.at(size_t(row)); }
    const RowVerdict &operator[](Row row) const { return rows.at(size_t(row)); }
};

// For the journey from a worker process.
std::string packed(const Verdict &verdict);
Verdict unpacked(const std::string &bytes);
