#pragma once

#include "image.h"
#include "lab/base/files.h"

// Reads a PNG, JPEG, BMP or TGA file, upright. Throws FileError.
Image readImage(const fs::path &path);
