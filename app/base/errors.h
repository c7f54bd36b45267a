#pragma once

#include <QString>

#include <stdexcept>
#include <string>

namespace tacit {

/// Thrown for a bad file, option or setting. The message tells the user where the problem is and why.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message) : std::runtime_error(message) {}
    InputError(const QString& file, const std::string& place, const std::string& cause)
        : std::runtime_error(file.toStdString() + (place.empty() ? "" : ", " + place) + ": " + cause)
    {
    }
};

/// Thrown when a file or folder cannot be written, moved or deleted. The message names the path and the
/// cause.
class StorageError : public std::runtime_error {
public:
    StorageError(const QString& file, const QString& cause)
        : std::runtime_error((file + ": " + cause).toStdString())
    {
    }
};

inline std::string atLine(std::size_t line)
{
    return "line " + std::to_string(line);
}

} // namespace tacit
