// Linked into the sanitized programs, to tell other libraries' leaks from ours.

// The leak checker can name the driver only while it is still loaded.
extern "C" int dlclose(void * /*library*/) {
    return 0;
}

// Mesa keeps a few blocks for good, and freeglut keeps some input events.
extern "C" const char *__lsan_default_suppressions() { // NOLINT: the sanitizer chose this name
    return "leak:_dri.so\nleak:libgallium\nleak:libXi.so\n";
}

// No test expects status 99. Following a driver's thread-local storage can crash GCC 12's checker.
extern "C" const char *__asan_default_options() { // NOLINT: as above
    return "exitcode=99:print_suppressions=0:intercept_tls_get_addr=0";
}

extern "C" const char *__ubsan_default_options() { // NOLINT: as above
    return "exitcode=99";
}
