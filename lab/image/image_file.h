#pragma once

#include "image.h"
#include "lab/files.h"

// Reads a PNG, JPEG, BMP or TGA file, upright. Throws FileError.
Image readImage(const fs::path &path);
