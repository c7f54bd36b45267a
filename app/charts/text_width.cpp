#include "charts/text_width.h"

#include "base/text_file.h"

#include <QStringList>

#include <numeric>

namespace tacit {

namespace {

/// Fonts cannot be measured without a display, so these widths are a little above Inter's.
double widthOfLetter(QChar letter)
{
    if (QStringView(u" .,:;'’()ijlI").contains(letter)) {
        return 3.9;
    }
    if (QStringView(u"mwMW%").contains(letter) || letter.unicode() >= 0x2E80) {
        return 12;
    }
    return letter.isUpper() ? 8.8 : (QStringView(u"frt-").contains(letter) ? 5 : 7.5);
}

} // namespace

double widthOfText(std::string_view text)
{
    const QString letters = toQString(text).trimmed();
    return std::transform_reduce(letters.begin(), letters.end(), 0.0, std::plus(), widthOfLetter);
}

std::vector<std::string> wrappedLines(const std::string& text, double width)
{
    std::vector<std::string> lines;
    for (QString word : toQString(text).simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (!lines.empty() && widthOfText(lines.back() + " " + word.toStdString()) <= width) {
            lines.back() += " " + word.toStdString();
            continue;
        }
        while (!word.isEmpty()) {
            qsizetype count = 1;
            for (double used = widthOfLetter(word[0]);
                 count < word.size() &&
                 (word[count].isLowSurrogate() || used + widthOfLetter(word[count]) <= width);
                 ++count) {
                used += widthOfLetter(word[count]);
            }
            lines.push_back(word.left(count).toStdString());
            word.remove(0, count);
        }
    }
    return lines;
}

} // namespace tacit
