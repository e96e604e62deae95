#include "files.h"

#include "text.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>

namespace {

FileError writeError(const fs::path &path, int code) {
    return {path, std::string("cannot write: ") + std::strerror(code)};
}

// Makes a file that did not exist. Returns 0, or the error's number with nothing left behind.
int create(const fs::path &path, std::string_view bytes) {
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) return errno;
    int error = 0;
    while (!bytes.empty() && error == 0) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0)
            error = errno;
        else
            bytes.remove_prefix(written);
    }
    if (close(file) != 0 && error == 0) error = errno;
    if (error != 0) unlink(path.c_str());
    return error;
}

} // namespace

fs::path programFolder() {
    std::error_code unknown; // without /proc the result is empty: the current folder
    return fs::read_symlink("/proc/self/exe", unknown).parent_path();
}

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

void writeFile(const fs::path &path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (exists(old) && !is_regular_file(old))
        throw FileError(path, "cannot write: not a plain file");
    if (exists(old) && access(path.c_str(), W_OK) != 0) throw writeError(path, errno);

    const fs::path target = exists(old) ? fs::canonical(path) : path; // keep a link a link
    const fs::path draft = target.parent_path() / (".teapot-lab-" + std::to_string(getpid()));
    fs::remove(draft, error);
    if (const int code = create(draft, bytes); code != 0) throw writeError(path, code);
    if (exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target, error);
    if (!error) return;
    unlink(draft.c_str());
    throw writeError(path, error.value());
}

fs::path writeNewFile(const std::string &stem, const std::string &extension,
                      std::string_view bytes) {
    for (int number = 1;; ++number) {
        fs::path path = stem + "-" + padded(number, 3) + "." + extension;
        const int code = create(path, bytes);
        if (code == 0) return path;
        if (code != EEXIST) throw writeError(path, code);
    }
}
