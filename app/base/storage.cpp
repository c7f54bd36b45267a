#include "base/storage.h"

#include <QDir>

#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace tacit {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return QFile(path).filesystemFileName();
}

void requireSuccess(const std::error_code& error, const QString& path, const QString& what)
{
    if (error) {
        throw StorageError(path, what + ": " + QString::fromLocal8Bit(error.message().c_str()));
    }
}

} // namespace

void reportFileSizeLimits()
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void raiseOpenFileLimit()
{
#ifdef Q_OS_UNIX
    constexpr rlim_t enough = 10'240;
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < enough) {
        limit.rlim_cur = std::min(limit.rlim_max, enough);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

void makeFolder(const QString& path)
{
    std::error_code error;
    if (!QFileInfo(path).isDir()) {
        std::filesystem::create_directories(nativePath(path), error);
    }
    requireSuccess(error, path, "the folder cannot be created");
}

void moveTo(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(nativePath(from), nativePath(to), error);
    requireSuccess(error, from, "cannot be moved to " + to);
}

void removePath(const QString& path)
{
    std::error_code error;
    std::filesystem::remove_all(nativePath(path), error);
    requireSuccess(error, path, "cannot be deleted");
}

void requireNoLink(const QString& path)
{
    if (QFileInfo(path).isSymbolicLink()) {
        throw StorageError(path, "this is a link, which Tacit does not write through. Put what it points to "
                                 "in its place");
    }
}

QString pathInside(const QString& folder, const QString& relativePath)
{
    QString path = folder;
    for (const QString& name : QDir::fromNativeSeparators(relativePath).split(u'/', Qt::SkipEmptyParts)) {
        if (name == "..") {
            throw StorageError(folder, relativePath + " would lie outside the folder");
        }
        path = QDir(path).filePath(name);
        requireNoLink(path);
    }
    return path;
}

bool writeWhole(QIODevice& device, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), std::ssize(bytes));
        if (written <= 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace tacit
