#include "base/text_file.h"
#include "cli/commands.h"
#include "cli/file_check.h"

#include <fmt/format.h>

namespace tacit::cli {

Command addCheck(CLI::App& app)
{
    const auto files = std::make_shared<std::vector<std::string>>();
    CLI::App* command = app.add_subcommand("check", "Validate any file that Tacit reads");
    command->add_option("files", *files, "The files to check")->required()->type_name("FILE");
    return {command, [files] {
                Exit status = Exit::Done;
                for (const std::string& file : *files) {
                    try {
                        printResult(fmt::format("{}: ok, {}\n", file, checkFile(toQString(file))));
                    } catch (const InputError& error) {
                        printNotice("error", error.what());
                        status = Exit::BadInput;
                    }
                }
                return status;
            }};
}

} // namespace tacit::cli
