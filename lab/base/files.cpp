#include "files.h"

#include <cstring>

std::ifstream openFile(const fs::path &path, int maxMebibytes) {
    std::error_code error;
    if (fs::is_directory(path, error)) throw FileError(path, "this is a folder, not a file");
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) throw FileError(path, error.message());
    if (size == 0) throw FileError(path, "the file is empty");
    if (size > std::uintmax_t(maxMebibytes) << 20)
        throw FileError(path, "over the limit of " + std::to_string(maxMebibytes) + " MiB");
    std::ifstream file(path, std::ios::binary);
    if (!file) throw FileError(path, std::string("cannot read: ") + std::strerror(errno));
    return file;
}

std::string readFile(const fs::path &path, int maxMebibytes) {
    std::ifstream file = openFile(path, maxMebibytes);
    std::string bytes(fs::file_size(path), '\0');
    if (!file.read(bytes.data(), std::streamsize(bytes.size())))
        throw FileError(path, "cannot read all of it");
    return bytes;
}
