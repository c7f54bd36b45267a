#pragma once

#include <QString>

#include <string>

namespace tacit::cli {

/// Reads any file that Tacit knows, and says what it is. Throws InputError.
std::string checkFile(const QString& path);

} // namespace tacit::cli
