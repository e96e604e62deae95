#pragma once

#include "lab/base/files.h"
#include "lab/gl/program.h"

// Reads shaders as plain ASCII, with comments emptied and each #include filled in.
class ShaderReader {
  public:
    // A student's submission must not reach into someone else's folder.
    enum Reach { Anywhere, OwnFolder };
    explicit ShaderReader(Reach reach = Anywhere) : reach_(reach) {}

    ShaderSource read(GLenum stage, const fs::path &path);

    std::vector<fs::path> filesWanted; // so far, whether or not they could be read

  private:
    void append(ShaderSource &source, const fs::path &path, const std::string &name);
    void include(ShaderSource &source, const fs::path &folder, const std::string &name,
                 const std::string &place);

    Reach reach_;
    fs::path home_;
    std::vector<fs::path> skipped_; // being read now, or marked #pragma once
};
