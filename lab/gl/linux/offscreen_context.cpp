#include "lab/gl/context.h"

#include "lab/base/system.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>

namespace {

template <class Function>
Function eglFunction(const char *name) {
    return reinterpret_cast<Function>(eglGetProcAddress(name));
}

// Null if there is none.
EGLDeviceEXT softwareDevice() {
    const auto listDevices = eglFunction<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT");
    const auto describe = eglFunction<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT");
    std::array<EGLDeviceEXT, 32> devices{};
    EGLint count = 0;
    if (listDevices != nullptr) listDevices(devices.size(), devices.data(), &count);
    for (EGLint i = 0; i < count; ++i)
        if (driverText(describe(devices[i], EGL_EXTENSIONS)).find("EGL_MESA_device_software") !=
            std::string::npos)
            return devices[i];
    return nullptr;
}

bool makeCurrent(EGLenum platform, void *native) {
    EGLDisplay display = eglGetPlatformDisplay(platform, native, nullptr);
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

} // namespace

void openOffscreenContext(Device device) {
    bool opened = false;
    if (device == Device::Software) {
        // This variable can put a graphics card behind the software device.
        if (driverText(std::getenv("GALLIUM_DRIVER")) != "softpipe")
            setEnvironment("GALLIUM_DRIVER", "");
        setEnvironment("LP_NUM_THREADS", "0");
        if (EGLDeviceEXT software = softwareDevice())
            opened = makeCurrent(EGL_PLATFORM_DEVICE_EXT, software);
    }
    if (!opened && !makeCurrent(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY))
        throw std::runtime_error("cannot start OpenGL through EGL. Install Mesa's driver: "
                                 "apt-get install libegl-mesa0 libgl1-mesa-dri");
    requireOpenGl21();
}
