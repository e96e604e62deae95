#include "lab/gl/context.h"

#include <windows.h>

#include <stdexcept>

// A context needs a window here, but that is never shown. Windows has no software renderer for
// shaders, so there is only one device.
void openOffscreenContext(Device /*device*/) {
    HWND window = CreateWindowW(L"STATIC", L"teapot-lab", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr,
                                nullptr, nullptr);
    HDC surface = GetDC(window);
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    format.cColorBits = 24;
    SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);
    HGLRC context = wglCreateContext(surface);
    if (context == nullptr || !wglMakeCurrent(surface, context))
        throw std::runtime_error("cannot start OpenGL. Install the graphics card's driver.");
    requireOpenGl21();
}
