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
    UtteranceFilter& filter = options->request.filter;
    command->add_option("--seat", filter.speaker, "Only this seat, \"directors\", or a dialogue's speaker")
        ->type_name("NAME");
    command->add_option("--condition", filter.condition, "Only with this setting, factor or imported column")
        ->type_name("NAME=VALUE");
    command->add_flag("--only-people", filter.onlyPeople, "Only people's utterances");
    command->add_flag("--only-unsure", filter.onlyUnsure, "Only what the machine was unsure of");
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
