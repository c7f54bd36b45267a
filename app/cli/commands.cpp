#include "cli/commands.h"

#include "formats/errors.h"

#include <iostream>

namespace tacit::cli {

void printResult(std::string_view text)
{
    if (!(std::cout << text << std::flush)) {
        throw StorageError("standard output", "cannot be written");
    }
}

void printNotice(std::string_view kind, std::string_view text)
{
    std::cerr << kind << ": " << text << '\n';
}

} // namespace tacit::cli
