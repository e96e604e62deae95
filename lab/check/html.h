#pragma once

#include <string>

// Every page of a report starts so, which tells it from a page of someone's own.
extern const std::string pageStart;

std::string pageOf(const std::string &title, const std::string &body); // the title is plain text
std::string escaped(const std::string &text);
std::string element(const std::string &tag, const std::string &html,
                    const std::string &classes = "");
std::string inlinePng(const std::string &bytes, const std::string &caption);
