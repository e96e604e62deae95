#pragma once

#include "lab/gl/variables.h"

#include <array>
#include <set>

struct Role;

enum class Space { World, Eye, Object };
enum class LightKind { Directional, Point, Spot, Any };

// What a name's words mean, such as "light" and "position" for uLampLocation.
struct Meaning {
    std::set<std::string> concepts;
    std::string otherWords;        // those that the vocabulary lacks
    std::vector<std::string> path; // for a matrix, the concept of each word in turn
    int number = -1;               // its subscript, or the digits in it

    bool has(const std::string &idea) const { return concepts.count(idea) > 0; }
};

// One attribute or uniform, and what it is fed.
struct Input {
    Variable variable;
    Meaning meaning;
    const Role *role = nullptr; // with none, it keeps its initial value
    std::string why;

    Space space = Space::World;
    float scale = 1;            // for colours, which some programs count to 255
    bool undoesFallOff = false; // a light's colour is times the square of its distance
    int slot = -1;              // the shader's light that it is part of
    int light = -1; // with no slot, the scene's light that it follows; by default the first

    // What is still open to trial. A clear name, or --bind, leaves nothing.
    std::vector<const Role *> options;
    bool spaceIsOpen = false, isFinal = false;

    bool is(const std::string &roleName) const;
    bool isCone() const; // its angle, in any form
};

// One of the shader's lights. Each of the scene's lights goes to the slot that suits it best.
struct Slot {
    LightKind kind;
    std::string group; // the elements of an array share one
    bool isUsed = true;
};

// How a pair is fed: everything that its author's own program would have decided.
struct Reading {
    std::vector<Input> inputs;
    std::vector<Slot> slots;

    // How far off a directional light is put, where a position is wanted. At 0 it stays a
    // direction.
    float sunDistance = 1e5;
    bool sunPointsAway = false;       // if it stays one
    std::array<float, 3> typeCodes{}; // for each LightKind
    // A matrix that the pair has no input for is folded into its neighbour.
    bool hasModel = true, hasView = true, hasProjection = true;
    bool transposed = false; // it multiplies row vectors

    std::string complaint; // about a --bind that does not fit

    const Input *find(const std::string &roleName) const; // the first, or null
    bool has(const std::string &roleName) const { return find(roleName) != nullptr; }
    bool hasCone() const;
};

// Reads ROLE[:world|:eye|:object][:LIGHT][:x255][:xd2], as --bind takes it. Returns whether it is
// valid.
bool readRole(const std::string &text, Input &input);
// Gives it the first of these roles, and leaves a trial to choose among them.
void offer(Input &input, const std::string &roleTexts);
std::string roleText(const Input &input); // as readRole takes it
