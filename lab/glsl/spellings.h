#pragma once

#include <string>

// Adds the portable spelling to each error that a lenient driver would have let through.
std::string withPortableSpellings(const std::string &message);
