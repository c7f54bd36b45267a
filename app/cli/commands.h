#pragma once

#include <CLI/CLI.hpp>

#include <functional>
#include <string_view>

namespace tacit::cli {

/// The program's exit status. Where several apply, commands usually return the highest.
enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2 };

/// A subcommand whose options have been declared. `run` may throw InputError or StorageError.
struct Command {
    CLI::App* options = nullptr;
    std::function<Exit()> run;
};

Command addPlay(CLI::App& app);
Command addRun(CLI::App& app);
Command addAudit(CLI::App& app);
Command addFork(CLI::App& app);
Command addStudy(CLI::App& app);
Command addHost(CLI::App& app);
Command addReport(CLI::App& app);
Command addResume(CLI::App& app);
Command addServe(CLI::App& app);
Command addRead(CLI::App& app);
Command addLabel(CLI::App& app);
Command addJudge(CLI::App& app);
Command addImport(CLI::App& app);
Command addSample(CLI::App& app);
Command addAgree(CLI::App& app);
Command addExport(CLI::App& app);
Command addCheck(CLI::App& app);

/// Prints to standard output. Throws StorageError if it cannot be written.
void printResult(std::string_view text);
/// Prints "kind: text" as one line to standard error.
void printNotice(std::string_view kind, std::string_view text);

/// Prints the warnings and errors. Each error names input that was left out, so any error gives
/// `Exit::BadInput`.
Exit reportProblems(const std::vector<std::string>& errors, const std::vector<std::string>& warnings);

} // namespace tacit::cli
