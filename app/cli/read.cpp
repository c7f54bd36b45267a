#include "base/text_file.h"
#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "labels/situation_file.h"
#include "labels/statements_json.h"
#include "language/grammar/english.h"
#include "language/statements/readings.h"
#include "world/world_json.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct ReadOptions {
    std::string file;
    int jobs = 1;
    ReaderOptions reader;
    PlayerOptions players;
};

std::string lineFor(const Json& id, const Situation& situation, const LabelledReading& labelled)
{
    const Readings read =
        situation.seat == Seat::Builder ? Readings{} : readingsOf(labelled.statements, situation.board);
    Json line{{"id", id}, {"readings", Json::array()}, {"unclear", read.unclear}, {"skipped", Json::array()}};
    for (const Reading& reading : read.readings) {
        line["readings"].push_back({{"p", reading.probability},
                                    {"gloss", reading.gloss},
                                    {"board", toJson(reading.board.pieces())}});
    }
    for (const TextSpan words : labelled.statements.unread) {
        line["skipped"].push_back(words.of(situation.text));
    }
    for (const Maxim maxim : allOf<Maxim>()) {
        line["labels"][std::string(nameOf(maxim))] = toJson(labelled.labels[maxim]);
    }
    line["statements"] = toJson(labelled.statements);
    return journalLine("id", line);
}

/// The lines are printed in the file's order, whatever the order of the replies.
Exit readByModel(const ReadOptions& options, const ModelProfile& profile, std::vector<std::string>& errors)
{
    ModelReader reader(profile, options.players.makeRun(), options.jobs);
    std::deque<std::pair<Json, Situation>> situations;
    readSituations(toQString(options.file), errors,
                   [&](const NamedSituation& named) { situations.emplace_back(named.id, named.situation); });
    std::map<std::size_t, std::string> lines;
    std::size_t asked = 0;
    std::size_t printed = 0;
    Usage usage;
    QEventLoop loop;
    QObject::connect(&reader, &CallQueue::progressed, &loop, &QEventLoop::quit);
    while (printed < situations.size() && (reader.failure().empty() || !reader.isStill())) {
        for (; asked < situations.size() && std::cmp_less(reader.size(), options.jobs); ++asked) {
            reader.read(
                situations[asked].second,
                [&, index = asked](const ModelReading& read) {
                    lines[index] = lineFor(situations[index].first, situations[index].second, read);
                },
                [&](const auto&, const ChatResult& result) {
                    usage.add(result.logged(0, Seat::Builder, {}));
                });
        }
        loop.exec();
        for (; lines.contains(printed); ++printed) {
            printResult(lines.extract(printed).mapped());
        }
    }
    // Replies that came after a failed one have been paid for, so they are printed too.
    std::ranges::for_each(lines, [](const auto& line) { printResult(line.second); });
    printNotice("usage", usage.text());
    if (!reader.failure().empty()) {
        printNotice("error", fmt::format("{}. {} not read", reader.failure(),
                                         counted(situations.size() - printed - lines.size(), "situation")));
        return Exit::Failed;
    }
    return Exit::Done;
}

Exit read(const ReadOptions& options)
{
    std::vector<std::string> errors;
    Exit status = Exit::Done;
    if (const auto profile = options.reader.profile(options.players)) {
        status = readByModel(options, *profile, errors);
    } else {
        const Lexicon& lexicon = englishLexicon();
        readSituations(toQString(options.file), errors, [&](const NamedSituation& named) {
            printResult(lineFor(named.id, named.situation, labelByGrammar(named.situation, lexicon)));
        });
    }
    for (const std::string& error : errors) {
        printNotice("error", error);
    }
    return errors.empty() ? status : Exit::BadInput;
}

} // namespace

Command addRead(CLI::App& app)
{
    const auto options = std::make_shared<ReadOptions>();
    CLI::App* command =
        app.add_subcommand("read", "Print the readings and labels of each situation in a file");
    command->add_option("file", options->file, "One situation a line")->required()->type_name("FILE.jsonl");
    options->reader.addTo(*command);
    addJobsOption(*command, options->jobs, "situations");
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return read(*options); }};
}

} // namespace tacit::cli
