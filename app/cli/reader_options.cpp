#include "cli/reader_options.h"

#include "match/live_reading.h"

#include <QEventLoop>

namespace tacit::cli {

CLI::Option* ReaderOptions::addTo(CLI::App& command)
{
    return command
        .add_option("--reader", player,
                    fmt::format("A model that reads each utterance: {} or a profile's name", modelForms))
        ->type_name("PLAYER");
}

std::optional<ModelProfile> ReaderOptions::profile(const PlayerOptions& players) const
{
    if (player.empty()) {
        return std::nullopt;
    }
    PlayerSpec spec = PlayerSpec::parse(player);
    spec.setOptions(players.modelOptions());
    if (spec.kind != PlayerKind::Model) {
        throw InputError(fmt::format("--reader needs {} or the name of a saved profile", modelForms));
    }
    return spec.profile;
}

std::unique_ptr<GameReader> ReaderOptions::make(const PlayerOptions& players,
                                                const std::shared_ptr<ModelRun>& run,
                                                std::optional<int> jobs) const
{
    const auto model = profile(players);
    return model ? std::make_unique<GameReader>(*model, run, jobs.value_or(ModelReader::usualJobs(*model)))
                 : nullptr;
}

void readAlong(GameReader* reader, const Batch& batch)
{
    if (reader != nullptr) {
        QObject::connect(&batch, &Batch::opened, reader,
                         [reader](const Match& match) { readAlong(*reader, match); });
    }
}

Exit finishReading(GameReader* reader)
{
    if (reader == nullptr) {
        return Exit::Done;
    }
    QEventLoop loop;
    QObject::connect(reader, &GameReader::progressed, &loop, &QEventLoop::quit);
    while (!reader->isStill()) {
        loop.exec();
    }
    const GameReader::Tally& tally = reader->tally();
    printNotice("note",
                fmt::format("{} read {}", reader->source().annotator, counted(tally.labelled, "utterance")));
    if (tally.usage.calls > 0) {
        printNotice("usage", "the reader: " + tally.usage.text());
    }
    if (tally.unusable > 0) {
        printNotice("warning",
                    fmt::format("the reader's replies to {} could not be used, so their labels are unsure",
                                counted(tally.unusable, "utterance")));
    }
    const Exit status = reportProblems(tally.errors, {});
    if (reader->failure().empty()) {
        return status;
    }
    printNotice("error",
                fmt::format("the reader stopped: {}. Go on with: tacit-cli label DIR --reader PLAYER",
                            reader->failure()));
    return std::max(status, Exit::Failed);
}

} // namespace tacit::cli
