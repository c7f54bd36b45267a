#include "base/journal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"
#include "games/speaker/bwim.h"
#include "games/speaker/bwim_messages.h"
#include "games/speaker/state.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tacit {
namespace {

struct LoggedMessage {
    std::size_t line = 0;
    QDateTime time;
    bool fromEvaluator = false;
    std::string builder;
    std::string text;
};

/// The messages of one trial, from its task to its feedback.
struct LoggedTrial {
    bwim::Task task;
    std::optional<bwim::Feedback> feedback;
    std::vector<LoggedMessage> messages;
};

const QRegularExpression& headPattern()
{
    static const QRegularExpression pattern(
        R"(^[ \t]*\[(\d{4}-\d\d-\d\d[T ][^\]\n]{5,40})\][ \t]*(?:(GREEN)[ \t]*->[ \t]*([^:\n]{1,100})|([^:\n]{1,100}?)[ \t]*->[ \t]*GREEN[ \t]*):)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return pattern;
}

std::vector<LoggedMessage> messagesIn(std::string_view text)
{
    std::vector<LoggedMessage> messages;
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (const auto head = headPattern().match(toQString(line)); head.hasMatch()) {
            QDateTime time = QDateTime::fromString(head.captured(1).replace(u' ', u'T'), Qt::ISODateWithMs);
            if (time.timeSpec() == Qt::LocalTime) {
                time.setTimeSpec(Qt::UTC);
            }
            messages.push_back({number, time, head.hasCaptured(2),
                                (head.captured(3) + head.captured(4)).trimmed().toStdString(),
                                toQString(line).mid(head.capturedEnd()).trimmed().toStdString()});
        } else if (!messages.empty() && !trimmed(line).empty()) {
            messages.back().text.append(messages.back().text.empty() ? "" : "\n").append(trimmed(line));
        }
    }
    return messages;
}

/// The last structure that the builder submitted in the trial.
std::optional<Submit> submissionIn(const LoggedTrial& trial)
{
    std::optional<Submit> last;
    for (const LoggedMessage& message : trial.messages) {
        const Action action = bwim::parseBuilderReply(message.text).value_or(Unreadable{});
        if (!message.fromEvaluator && std::holds_alternative<Submit>(action)) {
            last = std::get<Submit>(action);
        }
    }
    return last;
}

Board goalOf(const LoggedTrial& trial)
{
    const Board unknown(gridRules.size);
    if (const auto submitted = submissionIn(trial);
        trial.feedback && trial.feedback->correct && !trial.feedback->goal && submitted) {
        return assemble(submitted->pieces, gridRules).value_or(unknown);
    }
    return trial.feedback ? trial.feedback->goal.value_or(unknown) : unknown;
}

/// Adds the trial's utterances and calls. Returns whether the evaluator's last message was a complaint.
bool addTalk(ImportedGame& imported, const LoggedTrial& trial)
{
    std::string prompt;
    bool complained = false;
    for (const LoggedMessage& message : trial.messages) {
        imported.setTime(message.time);
        if (!message.fromEvaluator) {
            imported.addCall(Seat::Builder, prompt, {message.text});
            if (const Action action = bwim::parseBuilderReply(message.text).value_or(Unreadable{});
                std::holds_alternative<Ask>(action) && !complained) {
                imported.say(
                    {.seat = Seat::Builder, .act = SpeechAct::Question, .text = std::get<Ask>(action).text});
            }
            continue;
        }
        prompt = message.text;
        const bwim::EvaluatorMessage heard = bwim::parseEvaluatorMessage(message.text).value();
        complained = std::holds_alternative<bwim::Complaint>(heard);
        if (const auto* task = std::get_if<bwim::Task>(&heard)) {
            imported.say({.act = SpeechAct::Instruction, .text = task->instruction});
        } else if (const auto* answer = std::get_if<bwim::Answer>(&heard)) {
            imported.say({.act = SpeechAct::Answer, .text = answer->text});
        }
    }
    return complained;
}

/// Ends the trial's turn. Where the evaluator's verdict differs from Tacit's, the evaluator's is kept.
void addOutcome(ImportedGame& imported, const LoggedTrial& trial)
{
    const Game& game = imported.game();
    const auto submitted = trial.feedback ? submissionIn(trial) : std::nullopt;
    TurnEnded ended = submitted ? std::get<TurnEnded>(game.as<speaker::State>().eventsFor(*submitted).back())
                                : TurnEnded{game.turn(), Outcome::Malformed};
    if (game.goal().isEmpty()) {
        imported.note("the transcript does not show this trial's goal.");
    } else if (trial.feedback->correct != (ended.outcome == Outcome::Correct)) {
        imported.note("the evaluator's verdict is not the one that Tacit gives. The evaluator's is kept.");
    }
    if (trial.feedback && (trial.feedback->correct || ended.outcome == Outcome::Correct)) {
        ended.outcome = trial.feedback->correct ? Outcome::Correct : Outcome::Incorrect;
        ended.refusal.reset();
    }
    imported.add(ended);
}

void importGame(const ImportJob& job, const std::vector<LoggedTrial>& trials)
{
    speaker::Setup setup{QFileInfo(job.path).completeBaseName().toStdString()};
    setup.settings.trials = static_cast<int>(std::min<std::size_t>(trials.size(), speaker::fullGameTrials));
    std::string content;
    for (const LoggedTrial& trial : trials) {
        setup.trials.push_back({trial.task.speaker,
                                std::nullopt,
                                {.id = std::to_string(setup.trials.size() + 1),
                                 .text = trial.task.instruction,
                                 .start = trial.task.start,
                                 .goal = goalOf(trial)}});
        for (const LoggedMessage& message : trial.messages) {
            content += timeText(message.time) + message.text + "\n";
        }
    }
    const LoggedMessage& first = trials.front().messages.front();
    ImportedGame imported("bwim", content, setup, first.time);
    imported.header().seats = {{Seat::Speaker, {PlayerKind::Script, "bwim:evaluator", "of BWIM"}},
                               {Seat::Builder, {PlayerKind::Agent, "bwim:" + first.builder, first.builder}}};
    for (const LoggedTrial& trial : trials) {
        imported.setTime(trial.messages.front().time);
        imported.startTurn();
        if (!addTalk(imported, trial) && !trial.feedback && &trial == &trials.back()) {
            imported.note("the transcript ends before this trial's feedback.");
            imported.add(GameEnded{Ending::Aborted});
        } else {
            addOutcome(imported, trial);
        }
    }
    if (!imported.game().ending()) {
        imported.add(GameEnded{Ending::TurnLimit});
    }
    job.keep(imported);
}

} // namespace

bool looksLikeBwimTranscript(std::string_view text)
{
    constexpr std::size_t start = 1 << 14;
    return toQString(text.substr(0, start)).contains(headPattern());
}

void importBwimTranscript(const ImportJob& job)
{
    std::vector<std::vector<LoggedTrial>> games(1);
    bool trialIsOpen = false;
    for (const LoggedMessage& message : messagesIn(job.text)) {
        const auto heard = message.fromEvaluator ? bwim::parseEvaluatorMessage(message.text) : bwim::Answer{};
        if (!heard) {
            job.errors.emplace_back(
                InputError(job.path, atLine(message.line), heard.error() + ", so this trial is left out")
                    .what());
            trialIsOpen = false;
        } else if (std::holds_alternative<bwim::NewGame>(*heard)) {
            games.emplace_back();
            trialIsOpen = false;
        } else if (const auto* task = std::get_if<bwim::Task>(&*heard)) {
            games.back().push_back({*task, {}, {message}});
            trialIsOpen = true;
        } else if (trialIsOpen) {
            games.back().back().messages.push_back(message);
            if (const auto* feedback = std::get_if<bwim::Feedback>(&*heard)) {
                games.back().back().feedback = *feedback;
                trialIsOpen = false;
            }
        }
    }
    for (const auto& trials : games) {
        if (!trials.empty()) {
            job.attempt(atLine(trials.front().messages.front().line), [&] { importGame(job, trials); });
        }
    }
}

} // namespace tacit
