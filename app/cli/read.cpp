#include "cli/commands.h"
#include "formats/data_files.h"
#include "formats/text_file.h"
#include "formats/world_json.h"
#include "labels/label_file.h"
#include "labels/rule_labeller.h"
#include "labels/situation_file.h"
#include "language/parser.h"

namespace tacit::cli {
namespace {

Json lineFor(const NamedSituation& named, const Lexicon& lexicon)
{
    const Situation& situation = named.situation;
    const Readings read = readingsIn(situation, lexicon);
    const MaximLabels labels = labelByRules(situation, lexicon);
    Json line{
        {"id", named.id}, {"readings", Json::array()}, {"unclear", read.unclear}, {"skipped", Json::array()}};
    for (const Reading& reading : read.readings) {
        line["readings"].push_back({{"p", reading.probability},
                                    {"gloss", reading.gloss},
                                    {"board", toJson(reading.board.pieces())}});
    }
    for (const TextSpan words : parseUtterance(situation.text, lexicon).skipped) {
        line["skipped"].push_back(words.of(situation.text));
    }
    for (const Maxim maxim : allOf<Maxim>()) {
        line["labels"][std::string(nameOf(maxim))] = toJson(labels[maxim]);
    }
    return line;
}

} // namespace

Command addRead(CLI::App& app)
{
    const auto file = std::make_shared<std::string>();
    CLI::App* command =
        app.add_subcommand("read", "Print the readings and labels of each situation in a file");
    command->add_option("file", *file, "One situation a line")->required()->type_name("FILE.jsonl");
    return {command, [file] {
                const Lexicon& lexicon = englishLexicon();
                std::vector<std::string> errors;
                readSituations(toQString(*file), errors, [&](const NamedSituation& named) {
                    printResult(journalLine("id", lineFor(named, lexicon)));
                });
                for (const std::string& error : errors) {
                    printNotice("error", error);
                }
                return errors.empty() ? Exit::Done : Exit::BadInput;
            }};
}

} // namespace tacit::cli
