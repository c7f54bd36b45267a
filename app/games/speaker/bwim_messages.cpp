#include "games/speaker/bwim_messages.h"

#include "base/text.h"
#include "base/text_file.h"
#include "games/speaker/bwim.h"

#include <QRegularExpression>

namespace tacit::bwim {
namespace {

tl::expected<Board, std::string> boardIn(const QString& blocks)
{
    if (!blocks.contains(u',')) {
        return Board(gridRules.size);
    }
    const auto submit = parseBlocks(blocks);
    if (!submit) {
        return tl::make_unexpected(submit.error());
    }
    const auto board = assemble(submit->pieces, gridRules);
    if (submit->impossible || !board) {
        return tl::make_unexpected(
            std::string(explain(submit->impossible ? *submit->impossible : board.error().refusal)));
    }
    return *board;
}

Feedback feedbackIn(const QString& text)
{
    static const QRegularExpression expected(R"(Expected:(.*?)(?:but got|\||$))",
                                             QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression built(R"(points\.([^|]*))");
    const bool correct = text.startsWith("Correct", Qt::CaseInsensitive);
    const auto goal = boardIn((correct ? built : expected).match(text).captured(1));
    return {correct, goal && !goal->isEmpty() ? std::optional(*goal) : std::nullopt};
}

tl::expected<EvaluatorMessage, std::string> taskIn(const QString& text)
{
    static const QRegularExpression field(R"(^[ \t]*\[(TASK_DESCRIPTION|SPEAKER|START_STRUCTURE)\]([^\n]*))",
                                          QRegularExpression::MultilineOption);
    Task task{"Speaker", Board(gridRules.size)};
    qsizetype end = 0;
    for (const auto& match : field.globalMatch(text)) {
        end = match.capturedEnd();
        if (match.captured(1) == "SPEAKER") {
            constexpr std::size_t longestName = 100;
            task.speaker = shortened(match.captured(2).trimmed().toStdString(), longestName);
        } else if (match.captured(1) == "START_STRUCTURE") {
            const auto start = boardIn(match.captured(2));
            if (!start) {
                return tl::make_unexpected("in [START_STRUCTURE], " + start.error());
            }
            task.start = *start;
        }
    }
    task.instruction = text.mid(end).trimmed().toStdString();
    if (auto fault = speaker::faultInInstruction(task.instruction)) {
        return tl::make_unexpected(std::move(*fault));
    }
    return task;
}

} // namespace

tl::expected<EvaluatorMessage, std::string> parseEvaluatorMessage(std::string_view text)
{
    static const QRegularExpression mark(
        R"(^(?:(?:Feedback:\s*)?(Invalid response format|A new task is starting)|(Feedback:|Answer:)))");
    static const QRegularExpression charge(R"(\([-+]?\d+ points? for asking\)$)");
    const QString whole = toQString(text).trimmed();
    const auto match = mark.match(whole);
    if (!match.hasMatch()) {
        return taskIn(whole);
    }
    if (match.hasCaptured(1)) {
        return match.captured(1).startsWith(u'I') ? EvaluatorMessage(Complaint{}) : NewGame{};
    }
    QString rest = whole.mid(match.capturedEnd()).trimmed();
    if (match.captured(2) == "Feedback:") {
        return feedbackIn(rest);
    }
    const std::string answer = rest.remove(charge).trimmed().toStdString();
    if (const auto fault = faultInLength(answer)) {
        return tl::make_unexpected(*fault);
    }
    return Answer{answer};
}

std::string taskText(const std::string& rules, const speaker::Exchange& exchange)
{
    return fmt::format("[TASK_DESCRIPTION] {}\n[SPEAKER] {}\n[START_STRUCTURE] {}\n{}", onOneLine(rules),
                       onOneLine(exchange.speakerName), blocksText(exchange.start.pieces()),
                       onOneLine(exchange.instruction.value_or("")));
}

std::string answerText(const std::string& answer, const speaker::Settings& settings)
{
    return fmt::format("Answer: {} ({} points for asking)", onOneLine(answer), settings.pointsAsk);
}

std::string feedbackText(const speaker::PastTrial& trial, const speaker::Settings& settings, int score)
{
    const std::string goal = blocksText(trial.goal.pieces());
    const std::string verdict =
        trial.outcome == Outcome::Correct
            ? fmt::format("Correct structure built! {:+} points. {}", settings.pointsRight, goal)
            : fmt::format("Incorrect structure. {} points. Expected: {}, but got: {}",
                          trial.outcome == Outcome::Declined ? 0 : settings.pointsWrong, goal,
                          blocksText(trial.submitted));
    return fmt::format("Feedback: {} | Round score: {:+} | Total score: {:+}", verdict, trial.points, score);
}

std::string complaintText(const std::string& problem)
{
    return fmt::format("Invalid response format: {}.", problem);
}

std::string replyText(const Action& action)
{
    if (const auto* ask = std::get_if<Ask>(&action)) {
        return "[ASK];" + onOneLine(ask->text);
    }
    if (const auto* submit = std::get_if<Submit>(&action)) {
        // Without the block that could not exist, the rest might be scored as right.
        const char* impossible = submit->pieces.empty() ? "Impossible,0,0,0" : ";Impossible,0,0,0";
        return "[BUILD];" + blocksText(submit->pieces) + (submit->impossible ? impossible : "");
    }
    return "The builder's reply could not be read.";
}

} // namespace tacit::bwim
