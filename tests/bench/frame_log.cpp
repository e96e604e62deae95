// Preloaded into a GLUT program, this prints the time of each frame, so that the benchmark can time
// the real programs as they ship. It reads these variables:
//   FRAMES=N    exit after N frames
//   UNCAPPED=1  never wait for the next frame, and make each frame count as a sixtieth of a second
//   KEY=c       press this key before the first frame
#include <GL/freeglut.h>
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

int frames = 0;
const bool uncapped = std::getenv("UNCAPPED") != nullptr;

template <class Function>
Function *real(Function * /*ours*/, const char *name) {
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

} // namespace

void glutSwapBuffers() {
    static const auto next = real(glutSwapBuffers, "glutSwapBuffers");
    next();
    std::printf(
        "%.6f\n",
        std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count());
    std::fflush(stdout);
    ++frames;
    if (const char *last = std::getenv("FRAMES"); last != nullptr && frames == std::atoi(last))
        std::_Exit(0);
}

void glutTimerFunc(unsigned wait, void (*callback)(int), int value) {
    static const auto next = real(glutTimerFunc, "glutTimerFunc");
    next(uncapped && wait <= 17 ? 0 : wait, callback, value);
}

int glutGet(GLenum query) {
    static const auto next = real(glutGet, "glutGet");
    return uncapped && query == GLUT_ELAPSED_TIME ? frames * 1000 / 60 : next(query);
}

void glutKeyboardFunc(void (*callback)(unsigned char, int, int)) {
    real(glutKeyboardFunc, "glutKeyboardFunc")(callback);
    if (const char *key = std::getenv("KEY")) callback(key[0], 0, 0);
}
