#pragma once

#include "games/speaker/observation.h"

/// These are the messages between a builder and the evaluator of Build What I Mean (BWIM). Tacit reads them
/// when it hosts a builder, and writes them when it plays with an outside agent.
namespace tacit::bwim {

struct Task {
    std::string speaker;
    Board start;
    std::string instruction;
};

struct Answer {
    std::string text;
};

struct Feedback {
    bool correct = false;
    /// The goal is absent if the message shows no structure that could stand.
    std::optional<Board> goal;
};

/// The builder's last reply could not be read.
struct Complaint {};

/// Another game, with other speakers, follows.
struct NewGame {};

using EvaluatorMessage = std::variant<Task, Answer, Feedback, Complaint, NewGame>;

/// Text without any of the evaluator's marks is an instruction for an empty grid.
tl::expected<EvaluatorMessage, std::string> parseEvaluatorMessage(std::string_view text);

std::string taskText(const std::string& rules, const speaker::Exchange& exchange);
std::string answerText(const std::string& answer, const speaker::Settings& settings);
/// `score` is the game's total, including this trial.
std::string feedbackText(const speaker::PastTrial& trial, const speaker::Settings& settings, int score);
std::string complaintText(const std::string& problem);
inline constexpr std::string_view newGameText = "A new task is starting.";
/// A builder's action, as the evaluator reads it.
std::string replyText(const Action& action);

} // namespace tacit::bwim
