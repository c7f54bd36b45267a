#pragma once

#include <string>
#include <vector>

namespace tacit {

/// Estimates the width of a chart's text in pixels.
double widthOfText(std::string_view text);

/// Breaks the text between words. A word that is wider than the line goes on in the next.
std::vector<std::string> wrappedLines(const std::string& text, double width);

} // namespace tacit
