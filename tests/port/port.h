#pragma once

#include "tests/support/app.h"

// The port and its shaders in a scratch folder, where a test may edit them.
class PortCopy : public Folder {
  public:
    PortCopy() {
        for (const char *name : {"teapot", "shader.vert", "shader.frag"})
            fs::copy_file(project(name), path() / name);
    }
    Words command() const { return {*this / "teapot"}; }
};

// Pauses at angle 0 with the text hidden.
inline const std::string still = "space Home h";

inline const std::string greenFrag = "#version 120\n"
                                     "varying vec3 normalEye;\n"
                                     "void main() {\n"
                                     "    gl_FragColor = vec4(0, 1.0 - abs(normalEye.x), 0, 1);\n"
                                     "}\n";
