#include "html.h"

const std::string pageStart = "<!doctype html>\n<meta name=\"generator\" content=\"teapot-lab\">\n";

namespace {

const char *const head = R"(<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.45 system-ui, sans-serif; margin: 1em auto; padding: 0 1em; max-width: 100em }
h1, h2, h3, p, li { overflow-wrap: anywhere }
table { border-collapse: collapse }
td, th { border-bottom: 1px solid #ddd; padding: 3px 8px; text-align: left }
.wide { overflow-x: auto } .wide td { font-size: 13px; padding: 3px 5px }
th.row span { writing-mode: vertical-rl; font-weight: normal; white-space: nowrap }
.pass { background: #d8f3dc } .fail { background: #ffd6d6 } .absent { background: #fff3cd }
.skipped { color: #666 } .optional { opacity: 0.55; font-style: italic }
figure { display: inline-block; margin: 0 2% 8px 0; width: 30%; max-width: 192px; font-size: 13px }
img { width: 100%; image-rendering: pixelated }
pre { background: #f6f6f6; padding: 8px; overflow-x: auto; font-size: 13px; counter-reset: line; tab-size: 4 }
pre span::before { counter-increment: line; content: counter(line); display: inline-block;
                   width: 3em; margin-right: 1em; text-align: right; color: #888 }
</style>
)";

std::string base64(const std::string &bytes) {
    const char *const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t at = 0; at < bytes.size(); at += 3) {
        const std::string group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (size_t i = 0; i < group.size(); ++i)
            bits |= unsigned(static_cast<unsigned char>(group[i])) << (16 - 8 * i);
        for (size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

} // namespace

std::string pageOf(const std::string &title, const std::string &body) {
    return pageStart + head + element("title", escaped(title)) + element("h1", escaped(title)) +
           body;
}

std::string escaped(const std::string &text) {
    std::string html;
    for (const char c : text)
        html += std::string_view("&<>\"'").find(c) == std::string_view::npos
                    ? std::string(1, c)
                    : "&#" + std::to_string(int(c)) + ";";
    return html;
}

std::string element(const std::string &tag, const std::string &html, const std::string &classes) {
    return "<" + tag + (classes.empty() ? "" : " class=\"" + classes + "\"") + ">" + html + "</" +
           tag + ">";
}

std::string inlinePng(const std::string &bytes, const std::string &caption) {
    return element("figure", "<img alt=\"" + caption + "\" src=\"data:image/png;base64," +
                                 base64(bytes) + "\">" + element("figcaption", caption)) +
           "\n";
}
