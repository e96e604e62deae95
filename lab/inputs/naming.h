#pragma once

#include "lab/glsl/pair.h"
#include "reading.h"

// The first reading of a pair: what its names, its types, its code and --bind say.
Reading readNames(const Pair &pair, const Binds &binds);

// Adds the inputs of another program of the pair's, which uses some that the picture does not.
void addInputsOf(const Program &program, const Pair &pair, Reading &reading);

// The uniforms, and members of them, that the pair declares and never reads, with the role that
// each name suggests.
std::map<std::string, std::string> unreadInputs(const Pair &pair);

// Whether it takes its vertices from gl_Vertex, as the lessons do.
bool usesBuiltInVertices(const Pair &pair);

// "lights[2].color" gives "lights.color".
std::string withoutSubscripts(const std::string &name);

// Groups the inputs of each light. Call it again when one gains a light's role.
void findSlots(Reading &reading);
