#include "studies/study_text.h"

#include "base/digest.h"
#include "base/errors.h"
#include "base/storage.h"
#include "base/text_file.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QUrl>

#include <md4c-html.h>

namespace tacit {

std::string htmlOfMarkdown(const std::string& markdown)
{
    // A star inside a word, as in "Teilnehmer*innen", is no emphasis. Two spaces make Markdown keep a line's
    // end.
    static const QRegularExpression innerStar(R"((?<=\p{L})\*(?=\p{L}))");
    const std::string source =
        toQString(markdown).replace(innerStar, "\\*").replace(u'\n', "  \n").toStdString();
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* into) {
        static_cast<std::string*>(into)->append(text, size);
    };
    md_html(source.data(), static_cast<MD_SIZE>(source.size()), append, &html,
            MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
    return html;
}

QStringList picturesIn(const std::string& markdown)
{
    // What the author typed has been escaped, so every tag is one that the parser wrote.
    static const QRegularExpression picture("<img src=\"([^\"]*)\"");
    QStringList names;
    for (const auto& match : picture.globalMatch(toQString(htmlOfMarkdown(markdown)))) {
        names << QUrl::fromPercentEncoding(
            match.captured(1).replace("&amp;", "&").replace("&#x27;", "'").toUtf8());
    }
    return names;
}

QByteArray readPicture(const QString& folder, const QString& name)
{
    constexpr qint64 mostBytes = qint64{10} * 1024 * 1024;
    const auto refuse = [&](const char* cause) {
        return InputError("the picture \"" + name.toStdString() + "\" " + cause);
    };
    const QFileInfo file(QDir(folder).filePath(name));
    if (!QDir::isRelativePath(name) || name.contains(u':') || name.split(u'/').contains("..") ||
        (file.exists() && !file.canonicalFilePath().startsWith(QDir(folder).canonicalPath() + "/"))) {
        throw refuse("must be a file in the study's own folder");
    }
    if (!file.isFile() || file.size() > mostBytes) {
        throw refuse(file.isFile() ? "is over the limit of 10 MB" : "is not in the study's folder");
    }
    const QByteArray bytes = readBytes(file.filePath());
    if (const QString type = QMimeDatabase().mimeTypeForData(bytes).name();
        (type != "image/png" && type != "image/jpeg") ||
        !QStringList{"png", "jpg", "jpeg"}.contains(file.suffix().toLower())) {
        throw refuse("must be a PNG or JPEG file");
    }
    return bytes;
}

QString addPicture(const QString& folder, const QString& source)
{
    const QFileInfo file(QFileInfo(source).exists() ? QFileInfo(source).canonicalFilePath() : source);
    const std::string bytes = readPicture(file.absolutePath(), file.fileName()).toStdString();
    // The name follows from the contents, so a new picture never replaces one that a version shows.
    const QString name = "pictures/" + toQString(digestOf(bytes, 8)) + "." + file.suffix().toLower();
    saveText(pathInside(folder, name), bytes);
    return name;
}

} // namespace tacit
