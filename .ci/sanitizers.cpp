// Linked into the sanitized programs, to tell other libraries' leaks from ours.

// The leak checker can name the driver only while it is still loaded.
extern "C" int dlclose(void * /*library*/) {
    return 0;
}

// Mesa keeps a few blocks for good, and Assimp leaks when it rejects a file.
extern "C" const char *__lsan_default_suppressions() { // NOLINT: the sanitizer chose this name
    return "leak:_dri.so\nleak:libgallium\nleak:libassimp\n";
}
