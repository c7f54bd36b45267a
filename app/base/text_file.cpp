#include "base/text_file.h"

#include "base/storage.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace tacit {
namespace {

/// A crash can cut the last line of a journal in the middle of a character. That is no encoding error,
/// because the journal's reader skips the line.
bool isInTornLine(const QString& text, qsizetype place)
{
    const QStringView rest = QStringView(text).mid(place);
    return std::ranges::all_of(rest, &QChar::isNull) && text[text.lastIndexOf(u'\n', place) + 1] == u'{';
}

std::string decodeText(const QString& path, const QByteArray& bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInvalidToNull);
    QString text = decoder(bytes);
    // Qt decodes a character that the end of the file cuts short as U+FFFD, not as null like other bad bytes.
    for (qsizetype end = text.size();
         decoder.hasError() && end > 0 && text[end - 1] == QChar::ReplacementCharacter;) {
        text[--end] = QChar();
    }
    if (text.contains(u'\r')) {
        text.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n');
    }
    // Text never holds a null, except where a power cut left zeros at its end.
    const qsizetype bad = text.indexOf(QChar());
    if (bad >= 0 && !isInTornLine(text, bad) &&
        (decoder.hasError() || !std::ranges::all_of(QStringView(text).mid(bad), &QChar::isNull))) {
        throw InputError(
            path, atLine(QStringView(text).left(bad).count(u'\n') + 1),
            "this is not UTF-8, and its encoding cannot be told for sure. Save the file again as "
            "UTF-8 (in Excel, as \"CSV UTF-8\"), and check the accents on this line");
    }
    return text.toStdString();
}

} // namespace

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(path, "", "this is a folder, not a file");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(path, "", "cannot be read: " + file.errorString().toStdString());
    }
    QByteArray bytes;
    // A pipe has no size to check first.
    while (file.size() <= maxFileBytes && bytes.size() <= maxFileBytes) {
        constexpr qint64 chunkBytes = 1 << 12;
        const QByteArray chunk = file.read(std::max(chunkBytes, file.size() - bytes.size()));
        if (file.error() != QFile::NoError) {
            throw InputError(path, "", "cannot be read: " + file.errorString().toStdString());
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
    throw InputError(path, "", "the file is over the limit of 512 MB");
}

std::string readText(const QString& path)
try {
    return decodeText(path, readBytes(path));
} catch (const std::bad_alloc&) {
    throw InputError(path, "", "there is not enough memory to read it");
}

void saveText(const QString& path, std::string_view text)
{
    makeFolder(QFileInfo(path).path());
    QSaveFile file(path);
    // Qt 6.4 would commit a write that a full disk had cut short.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeWhole(file, text) ||
        !file.commit()) {
        throw StorageError(path, "cannot be saved: " + file.errorString());
    }
}

} // namespace tacit
