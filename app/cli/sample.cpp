#include "annotation/packet.h"
#include "base/text_file.h"
#include "cli/commands.h"

namespace tacit::cli {

Command addSample(CLI::App& app)
{
    struct Options {
        std::string folder;
        std::string out;
        SampleRequest request;
        std::int64_t seed = 1;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command =
        app.add_subcommand("sample", "Draw a sample of utterances, and write a packet for each annotator");
    command->add_option("folder", options->folder, "A folder of games")->required()->type_name("DIR");
    command->add_option("--annotators", options->request.annotators, "Names, with commas between")
        ->required()
        ->delimiter(',')
        ->allow_extra_args(false);
    command->add_option("--size", options->request.size, "Utterances in all")
        ->required()
        ->check(CLI::PositiveNumber);
    command->add_option("--overlap", options->request.overlapPercent, "The percentage that everyone labels")
        ->check(CLI::Range(0, 100))
        ->capture_default_str();
    command->add_option("--seed", options->seed, "The same seed gives the same sample")
        ->check(CLI::Range(std::int64_t{0}, maxSeed))
        ->capture_default_str();
    command->add_option("--out", options->out, "The folder for the packets")->required()->type_name("DIR");
    return {
        command, [options] {
            const GameFolder folder = scanFolder(toQString(options->folder));
            options->request.seed = Seed{static_cast<std::uint64_t>(options->seed)};
            const Exit status = reportProblems(folder.errors, folder.warnings);
            printResult(
                writePackets(folder, options->request, toQString(options->out)).join(u'\n').toStdString() +
                "\n");
            return status;
        }};
}

} // namespace tacit::cli
