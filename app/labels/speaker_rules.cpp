#include "labels/maxim_rules.h"
#include "language/grid_reading.h"
#include "language/parser.h"

namespace tacit {
namespace {

void judgeAgainstGoal(const Meaning& meaning, const Readings& read, const Situation& situation,
                      Findings& findings)
{
    if (!situation.goal) {
        findings.doubt(Maxim::Quality, goalUnknown);
        return;
    }
    if (read.includes(*situation.goal) || canReach(meaning, situation.board, *situation.goal)) {
        if (read.hasContextualReading()) {
            findings.noteContext(read.readings.front().board == *situation.goal ? "upheld" : "cancelled");
        }
        return;
    }
    if (read.readings.empty()) {
        return; // What cannot be carried out has another fault.
    }
    const Board& built = read.readings.front().board;
    const auto wrong = piecesNotIn(built, *situation.goal);
    const bool partlyRead = std::ranges::any_of(meaning.clauses, &Clause::hasUnreadWords) ||
                            (wrong.empty() && !meaning.skipped.empty());
    if (partlyRead || (wrong.empty() && situation.question)) {
        findings.doubt(Maxim::Quality, "The words that were read give only a part of the goal.");
        return;
    }
    std::vector<Cell> cells;
    for (const auto& pieces : {wrong, piecesNotIn(*situation.goal, built)}) {
        std::ranges::transform(pieces, std::back_inserter(cells), &Piece::first);
    }
    findings.flout(Flout::FalseGoal, "It can be carried out, but no reading of it gives the goal.", {},
                   cells);
}

/// Returns whether any of the question is answered.
bool judgeAnswering(const Case& judged)
{
    const Meaning question = parseUtterance(*judged.situation.question, judged.lexicon);
    Meaning answer = judged.meaning;
    // "How many red blocks?" is not answered by a number of green ones.
    if (const auto named = question.clauses.empty() ? std::nullopt : question.clauses.front().what.color;
        named && !question.asksAbout(Topic::Color)) {
        std::erase_if(answer.clauses, [&](const Clause& clause) { return !clause.what.allows(*named); });
    }
    const auto told =
        std::ranges::count_if(question.topics, [&](Topic topic) { return answer.tellsAbout(topic); });
    if (question.topics.empty()) {
        judged.findings.doubt(Maxim::Relation, "The rules could not tell what the question asks for.");
    } else if (told == 0 && judged.meaning.isFullyRead()) {
        judged.findings.flout(Flout::IgnoresQuestion,
                              fmt::format("The question was about {}, and this does not give it.",
                                          nameOf(question.topics.front())));
        return false;
    } else if (told < std::ssize(question.topics) && judged.meaning.isFullyRead()) {
        judged.findings.flout(Flout::TooLittle, "It answers only a part of the question.");
    }
    return true;
}

/// An answer such as "three" whose instruction is not known can still be held against the goal.
void judgeBareAnswer(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    if (!situation.goal) {
        findings.doubt(Maxim::Quality, goalUnknown);
        return;
    }
    const auto added = piecesNotIn(*situation.goal, situation.board);
    for (const Clause& clause : meaning.clauses) {
        const auto fits = [&](const Piece& piece) {
            const auto sameColor = [&](const Piece& other) { return other.color() == piece.color(); };
            const auto sameStack = [&](const Piece& other) {
                return sameColor(other) && other.first().column() == piece.first().column();
            };
            const auto& count = clause.what.count;
            return clause.what.allows(piece.color()) &&
                   (!count || count == std::ranges::count_if(added, sameColor) ||
                    count == std::ranges::count_if(added, sameStack) || count == std::ssize(added));
        };
        if (clause.intent != Intent::Mention && std::ranges::none_of(added, fits)) {
            findings.flout(Flout::FalseGoal,
                           findings.quote(clause.words) + " fits nothing that the goal adds.", clause.words);
        }
    }
}

/// A claim that is false of the board is still true if it fits the goal.
bool mayDescribeGoal(const Doubt& doubt, const Meaning& meaning, const Situation& situation)
{
    const auto claim = std::ranges::find(meaning.clauses, doubt.words, &Clause::words);
    return claim != meaning.clauses.end() && claim->intent == Intent::Claim &&
           doubt.kind == DoubtKind::NoReferent &&
           (!situation.goal || readOnGrid({.clauses = {*claim}}, *situation.goal).doubts.empty());
}

} // namespace

void reportDoubt(const Doubt& doubt, const std::string& words, Findings& findings)
{
    const std::array<std::pair<Flout, const char*>, 7> faults{
        {{Flout::TooLittle, " does not say which color."},
         {Flout::TooLittle, " does not say how many."},
         {Flout::TooLittle, " does not say just where."},
         {Flout::Ambiguous, " fits more than one place or piece."},
         {Flout::FalseBoard, " refers to a piece that is not there."},
         {Flout::NotYet, " cannot be carried out on this board."},
         {Flout::AlreadyDone, " asks for what is already there."}}};
    const auto [flout, complaint] = faults.at(static_cast<std::size_t>(doubt.kind));
    // An unread word may be the very value that seems to be missing.
    if (doubt.certain || (!doubt.isOmission() && !findings.hasFlout(Flout::Obscure))) {
        findings.flout(flout, words + complaint, doubt.words, doubt.cells);
    }
}

void judgeSpeaker(const Case& judged)
{
    const auto& [situation, meaning, lexicon, findings] = judged;
    const bool answers = situation.question && judgeAnswering(judged);
    const std::string* instruction = situation.instruction();
    const bool standsAlone = std::ranges::any_of(meaning.clauses, &Clause::namesPlace);
    if (situation.question && (instruction == nullptr || !answers) && !standsAlone) {
        judgeBareAnswer(judged);
        return;
    }
    const Meaning earlier =
        instruction != nullptr && answers ? parseUtterance(*instruction, lexicon) : Meaning{};
    Meaning whole = completedBy(earlier, meaning);
    Readings read = readOnGrid(whole, situation.board);
    const bool completes = !read.readings.empty();
    if (!completes) {
        whole = meaning;
        read = readOnGrid(whole, situation.board);
    }
    if (!earlier.isFullyRead() || (read.readings.empty() && read.doubts.empty())) {
        findings.doubtAll(earlier.isFullyRead()
                              ? "The rules could not turn it into blocks on the board."
                              : "The rules could not read all of the instruction that this completes.");
    }
    for (Doubt doubt : read.doubts) {
        if (mayDescribeGoal(doubt, whole, situation)) {
            continue;
        }
        const std::string words =
            completes ? "With this answer the instruction still" : findings.quote(doubt.words);
        doubt.words = completes ? TextSpan{} : doubt.words;
        reportDoubt(doubt, words, findings);
    }
    judgeAgainstGoal(whole, read, situation, findings);
}

} // namespace tacit
