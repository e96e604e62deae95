#include "film.h"

#include "lab/base/text.h"

namespace {

std::string endingOf(const fs::path &path) {
    return lowerCase(path.extension().string());
}

} // namespace

bool isFilm(const fs::path &path) {
    return endingOf(path) == ".mp4" || endingOf(path) == ".gif";
}

Film::Film(const fs::path &path, glm::ivec2 size, Outputs &outputs) : path_(path) {
    // A GIF gets the 256 colours that suit it. H.264, as slides take it, needs even sides.
    const std::string
        gif = "vflip,format=rgb24,split[a][b];[a]palettegen[p];[b][p]paletteuse -f gif",
        mp4 = "vflip,pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
              "-colorspace bt709 -crf 18 -movflags +faststart -f mp4";
    std::vector<std::string> words =
        split("ffmpeg -loglevel error -y -f rawvideo -pix_fmt bgr0 -framerate 25 -video_size " +
                  std::to_string(size.x) + "x" + std::to_string(size.y) + " -i - -filter_complex " +
                  (endingOf(path) == ".gif" ? gif : mp4),
              ' ');
    words.push_back("file:" + outputs.addEmpty(path).string());
    try {
        ffmpeg_.emplace("ffmpeg", words);
    } catch (const std::runtime_error &error) {
        throw FileError(path, error.what() +
                                  std::string(". Install it, as with `sudo apt install ffmpeg`, or "
                                              "write numbered PNGs with --frames"));
    }
}

void Film::add(const Image &frame) {
    if (ffmpeg_)
        ffmpeg_->channel().send({reinterpret_cast<const char *>(frame.pixels.data()),
                                 frame.pixels.size() * sizeof(Pixel)});
}

void Film::finish() {
    if (!ffmpeg_ || !ffmpeg_->finish()) throw FileError(path_, "ffmpeg could not write it");
}
