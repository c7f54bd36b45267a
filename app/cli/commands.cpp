#include "cli/commands.h"

#include "base/errors.h"

#include <iostream>

namespace tacit::cli {

void printResult(std::string_view text)
{
    if (!(std::cout << text << std::flush)) {
        throw StorageError("standard output", "cannot be written: " + qt_error_string());
    }
}

void printNotice(std::string_view kind, std::string_view text)
{
    std::cerr << kind << ": " << text << '\n';
}

Exit reportProblems(const std::vector<std::string>& errors, const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        printNotice("warning", warning);
    }
    for (const std::string& error : errors) {
        printNotice("error", error + " (left out)");
    }
    return errors.empty() ? Exit::Done : Exit::BadInput;
}

} // namespace tacit::cli
