#include "cli/file_check.h"

#include "authoring/tour.h"
#include "base/phrases.h"
#include "base/text_file.h"
#include "cli/commands.h"
#include "exchange/import.h"
#include "experiments/cost_estimate.h"
#include "experiments/experiment_plan.h"
#include "experiments/pending_games.h"
#include "game/summary.h"
#include "labels/codebook.h"
#include "labels/label_file.h"
#include "labels/situation_file.h"
#include "language/grammar/lexicon.h"
#include "models/model_files.h"
#include "models/profiles.h"
#include "models/prompt_book.h"
#include "models/script_client.h"
#include "record/transcript.h"
#include "report/advice.h"
#include "report/published.h"
#include "studies/checked_study.h"
#include "studies/recruiter_ids.h"

#include "base/workbook.h"
#include <QFileInfo>

namespace tacit::cli {
namespace {

std::string checkTranscript(const QString& path)
{
    const Transcript transcript = readTranscript(path);
    reportProblems({}, transcript.warnings);
    const Summary summary = summarise(transcript.game);
    return fmt::format("{} game, {}. {}", transcript.game.type().name(), nameOf(summary.status),
                       headlineOf(summary));
}

std::string checkLabels(const QString& path)
{
    const LabelFile file = readLabelFile(path);
    reportProblems({}, file.warnings);
    return fmt::format("{} from {}", counted(file.records.size(), "label"), file.source.annotator);
}

std::string checkSituations(const QString& path)
{
    std::vector<std::string> errors;
    std::size_t count = 0;
    readSituations(path, errors, [&](const NamedSituation&) { ++count; });
    if (!errors.empty()) {
        throw InputError(fmt::format("{}", fmt::join(errors, "\n")));
    }
    return counted(count, "situation");
}

std::string checkText(const QString& path)
{
    const std::string text = readText(path);
    const auto prompts = PromptBook::fileNames();
    if (std::ranges::count(prompts, QFileInfo(path).fileName().toStdString()) > 0 &&
        text.find("===") != std::string::npos) {
        return "a prompt file with SHA-256 " + PromptBook(path).hash();
    }
    if (QFileInfo(path).fileName() == "english.txt") {
        if (const auto lexicon = Lexicon::parse(text); !lexicon) {
            throw InputError(path, atLine(lexicon.error().line), lexicon.error().cause);
        }
        return "a lexicon";
    }
    if (lowercased(text).find("trialtype") != std::string::npos) {
        return contentsOfScenario(path).description;
    }
    const ScriptClient script(path, 0);
    return "plain text, which can serve as a script";
}

} // namespace

std::string checkFile(const QString& path)
{
    // Each reader below opens the file itself, so the text is not kept in memory meanwhile.
    const QString format = isWorkbook(path) ? "" : toQString(declaredFormat(readText(path))).section(u'-', 1);
    if (const QString name = QFileInfo(path).fileName();
        name == "english.txt" || PromptBook::isKnown(name.toStdString())) {
        return checkText(path);
    }
    if (const auto importable =
            format.isEmpty() || format == "packet" ? describeImport(path) : std::nullopt) {
        return *importable;
    }
    if (format == "labels" || (format.isEmpty() && path.endsWith(labelFileSuffix))) {
        return checkLabels(path);
    }
    if (format.isEmpty() && path.endsWith(".jsonl") && !path.endsWith(transcriptSuffix)) {
        return checkSituations(path);
    }
    if (format == "transcript" || (format.isEmpty() && path.endsWith(".jsonl"))) {
        return checkTranscript(path);
    }
    if (format == "experiment") {
        return "an experiment of " + estimateCost(runPlanOf(Experiment::load(path))).text();
    }
    if (format == "study") {
        const CheckedStudy checked = CheckedStudy::load(path);
        return fmt::format("a study with {}, version {}", counted(checked.schedules.size(), "cell"),
                           checked.version);
    }
    if (format == "participant") {
        std::vector<std::string> warnings;
        const Participant participant = Participant::read(path, warnings);
        reportProblems({}, warnings);
        return fmt::format("participant {}, {}", participant.id, nameOf(participant.status));
    }
    if (format == "recruits") {
        return counted(RecruiterIds::read(path).size(), "recruiter's id");
    }
    if (format == "phrases") {
        return counted(readPhrases(path).size(), "phrase");
    }
    if (format == "tour") {
        return "a tour of " + counted(Tour::load(path).steps.size(), "step");
    }
    if (format == "run") {
        return fmt::format("the record of a run, with a design in {}",
                           counted(readRunFile(path).size(), "part"));
    }
    if (format == "thresholds") {
        return fmt::format("thresholds, which automate from {}% handled",
                           Thresholds::load(path).automateHandled);
    }
    if (format == "published") {
        return counted(countPublished(path), "published figure");
    }
    if (format == "models") {
        return counted(Profiles::load(path).all.size(), "model profile");
    }
    if (format == "downloads") {
        return counted(suggestedModels(path).size(), "suggested model");
    }
    if (format == "codebook") {
        return "codebook version " + Codebook::load(path).version;
    }
    return format.isEmpty() && path.endsWith(".txt", Qt::CaseInsensitive)
               ? checkText(path)
               : contentsOfScenario(path).description;
}

} // namespace tacit::cli
