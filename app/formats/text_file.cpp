#include "formats/text_file.h"

#include "formats/storage.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace tacit {
namespace {

/// Qt has no converter for this without ICU. It differs from Latin-1 in these 32 places.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr std::u16string_view high = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0) {
            character = high[character.unicode() - 0x80];
        }
    }
    return text;
}

std::optional<QStringConverter::Encoding> encodingOf(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return marked;
    }
    // UTF-16 without its mark: our files start with ASCII, so every other byte is zero.
    if (bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return std::nullopt;
}

std::string decodeText(const QByteArray& bytes)
{
    const auto known = encodingOf(bytes);
    if (!known && !bytes.contains('\r') && bytes.isValidUtf8()) {
        return bytes.toStdString();
    }
    QStringDecoder decoder(known.value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (!known && decoder.hasError()) {
        text = fromWindows1252(bytes);
    }
    return text.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n').toStdString();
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
    return decodeText(readBytes(path));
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
