#include "rehearsal.h"

#include "lab/base/system.h"
#include "lab/base/worker.h"
#include "lab/gl/context.h"
#include "lab/gl/framebuffer.h"
#include "lab/inputs/fed_pair.h"
#include "lab/mesh/shapes.h"

#include <glm/gtc/matrix_transform.hpp>

#include <iomanip>
#include <sstream>

namespace {

// llvmpipe ends any loop after 65,535 turns, so an endless one shows only as a slow picture. Even
// an empty one is too slow for this, and eight lights are fifty times faster.
constexpr double secondsToCompile = 5, secondsToDraw = 0.5;
constexpr int pictureSide = 256, sphereDetail = 192;

std::optional<Worker> worker;

Scene litScene() {
    Scene scene;
    scene.view = glm::translate(glm::mat4(1), {0, 0, -4});
    scene.projection = glm::perspective(glm::radians(60.0F), 1.0F, 1.0F, 100.0F);
    const glm::vec3 grey(0.5);
    scene.lighting.lights[0] = {{2, 3, 6, 1}, grey, grey, grey};
    scene.lighting.material = {grey, grey, grey};
    scene.lighting.color = grey;
    return scene;
}

class Stage {
  public:
    std::string perform(const std::string &request) {
        PairSources sources{{GL_VERTEX_SHADER, "", ""}, {GL_FRAGMENT_SHADER, "", ""}};
        Scene scene = litScene();
        std::istringstream(request) >> std::quoted(sources.vert.text) >>
            std::quoted(sources.frag.text) >> scene.shaders;
        limitTime(secondsToCompile);
        try {
            FedPair pair(sources, scene.shaders);
            draw(scene.inSquare(8), pair, coarse_); // the driver compiles most at the first draw
            limitTime(secondsToDraw);
            draw(scene.inSquare(pictureSide), pair, fine_);
            // The trials may switch on a loop that has not run yet.
            limitTime(secondsToCompile);
            if (pair.reads("for") || pair.reads("while")) pair.runTrials(scene.shaders.uniforms);
        } catch (const std::runtime_error &) {
            // The caller's own driver will say what is wrong.
        }
        return "";
    }

  private:
    void draw(const Scene &scene, const FedPair &pair, const MeshBuffer &mesh) {
        const Framebuffer::Use target(framebuffer_, glm::ivec2(pictureSide));
        clearTo(glm::vec4(0));
        white_.bind();
        Feed(scene, glm::mat4(1), pair.with(&pair.perPixel())).draw(mesh);
        glFinish();
    }

    MeshBuffer coarse_{shapeMesh("sphere", 4)}, fine_{shapeMesh("sphere", sphereDetail)};
    Texture white_{whiteImage(), GL_LINEAR_MIPMAP_LINEAR};
    Framebuffer framebuffer_;
};

} // namespace

bool needsRehearsal(const PairChoice &choice) {
    std::error_code absent;
    const fs::file_time_type built = fs::last_write_time(programFile(), absent);
    return !choice.shipped || fs::last_write_time(choice.files.vert, absent) > built ||
           fs::last_write_time(choice.files.frag, absent) > built;
}

void prepareRehearsals() {
    if (!worker) worker.emplace("rehearse");
}

void rehearse(const PairSources &sources, const PairChoice &choice) {
    prepareRehearsals();
    std::ostringstream request;
    request << std::quoted(sources.vert.text) << std::quoted(sources.frag.text) << choice;
    worker->send(request.str());
    const Worker::Reply::Kind outcome = worker->receive().kind;
    if (outcome != Worker::Reply::Answered) worker.reset();
    const std::string both = sources.vert.name + " and " + sources.frag.name;
    if (outcome == Worker::Reply::Crashed)
        throw std::runtime_error(both + " crash the driver. Is an expression very long?");
    if (outcome == Worker::Reply::TimedOut)
        throw std::runtime_error(both + " take too long to draw. Does every loop end?");
}

void serveRehearsals() {
    serveRequests([] {
        setEnvironment("GALLIUM_DRIVER", ""); // the time limit is llvmpipe's
        openOffscreenContext(Device::Software);
        return [stage = std::make_shared<Stage>()](const std::string &request) {
            return stage->perform(request);
        };
    });
}
