#pragma once

#include <cstddef>

// The bytes of DejaVu Sans. The Makefile writes their definition from the system's copy.
extern const unsigned char fontFile[];
extern const size_t fontFileSize;
