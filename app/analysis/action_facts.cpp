#include "analysis/action_facts.h"

#include "formats/data_files.h"
#include "language/parser.h"
#include "language/wall_reading.h"

namespace tacit {
namespace {

/// A reading that is the move beats any likeness of words, and the fewer readings beside it the better.
double fitOf(const Utterance& said, const Move& move, const Board& board, Frame frame)
{
    constexpr double exact = 10;
    const Meaning meaning = parseUtterance(said.text, englishLexicon());
    const auto removed = board.pieceAt(move.cell);
    const Piece moved = move.kind == MoveKind::Remove && removed ? *removed : namedPiece(move);
    double best = 0;
    for (const WallStatement& statement : readOnWall(meaning, {said.seat, frame}, board)) {
        for (const Piece& option : statement.options) {
            if (statement.moveFor(option).kind != move.kind || statement.intent == Intent::BoardClaim ||
                statement.intent == Intent::EmptyClaim) {
                continue;
            }
            const bool sameStack = std::ranges::any_of(
                moved.cells(), [&](Cell cell) { return cell.column() == option.first().column(); });
            const double near = (sameStack ? 2 : 0) + (option.color() == moved.color() ? 1 : 0);
            best = std::max(best, (option == moved ? exact : near) +
                                      (near > 0 ? 0.5 / static_cast<double>(statement.options.size()) : 0));
        }
    }
    if (best >= 1) {
        return best;
    }
    const bool namesColor = std::ranges::any_of(englishLexicon().wordsOf(said.text), [&](const Word& word) {
        return word.is(WordClass::Color, moved.color());
    });
    return std::max(best, namesColor ? 1.0 : 0.0);
}

std::optional<Blame> blameFrom(const LabelSource& source, const std::vector<Utterance>& followed,
                               const GameId& game, const GameLabels& labels)
{
    Blame blame;
    for (const Utterance& said : followed) {
        const std::string id = game.utterance(said.number);
        for (const Maxim maxim : allOf<Maxim>()) {
            const Label* label = labels.find(source, id, maxim);
            if (label == nullptr) {
                return std::nullopt;
            }
            blame.clean = blame.clean && label->value == Verdict::Kept;
            if (label->value == Verdict::Flouted) {
                blame.flouted.insert(maxim);
                blame.kinds.insert(label->kinds.begin(), label->kinds.end());
            }
        }
    }
    return followed.empty() ? std::nullopt : std::optional(blame);
}

} // namespace

std::optional<FailureClass> failureClassOf(const TurnEnded& ended, const Board& goal)
{
    if (ended.outcome == Outcome::Failed) {
        constexpr std::array spanErrors{Refusal::MissingPartner, Refusal::WrongPartner, Refusal::UnevenStacks,
                                        Refusal::PartnerCovered, Refusal::HiddenSpan};
        if (ended.refusal == Refusal::WrongLayer) {
            return FailureClass::LayerError;
        }
        return std::ranges::count(spanErrors, ended.refusal) > 0 ? FailureClass::SpanError
                                                                 : FailureClass::OtherRefusal;
    }
    if (ended.outcome != Outcome::Incorrect) {
        return std::nullopt;
    }
    const auto wanted =
        ended.move && ended.move->kind == MoveKind::Place ? goal.pieceAt(ended.move->cell) : std::nullopt;
    if (!wanted) {
        return FailureClass::WrongPosition;
    }
    return wanted->color() != ended.move->color ? FailureClass::WrongColor : FailureClass::WrongSpan;
}

std::vector<Utterance> followedBy(const TurnEnded& ended, const std::vector<Utterance>& said,
                                  const Board& board, Frame frame)
{
    if (!ended.move || said.size() < 2) {
        return said;
    }
    std::vector<double> fits;
    std::ranges::transform(said, std::back_inserter(fits),
                           [&](const Utterance& own) { return fitOf(own, *ended.move, board, frame); });
    const auto best = std::ranges::max_element(fits);
    return *best > 0 ? std::vector{said[best - fits.begin()]} : said;
}

std::vector<ActionFacts> actionFactsOf(const Transcript& transcript, const GameLabels& labels)
{
    const director::Setup& setup = transcript.game.directorGame()->setup();
    const std::vector<LabelSource> sources = labels.sources();
    std::vector<ActionFacts> all;
    std::vector<Utterance> said;
    Board board = setup.start;
    for (const Event& event : transcript.events()) {
        if (const auto* utterance = std::get_if<Utterance>(&event);
            utterance != nullptr && isDirector(utterance->seat)) {
            said.push_back(*utterance);
        } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
            ActionFacts facts{transcript.game.results()[all.size()],
                              failureClassOf(*ended, setup.goal.board)};
            // Finding which one was followed means reading them all, and is needless if all are clean.
            std::optional<std::vector<Utterance>> followed;
            for (const LabelSource& source : sources) {
                auto blame = blameFrom(source, said, transcript.header.id, labels);
                if (!blame || !blame->clean) {
                    if (!followed) {
                        followed = followedBy(*ended, said, board, setup.settings.frame);
                    }
                    blame = blameFrom(source, *followed, transcript.header.id, labels);
                }
                if (blame) {
                    facts.blame[source] = std::move(*blame);
                }
            }
            said.clear();
            all.push_back(std::move(facts));
            ended->change(board);
        }
    }
    return all;
}

} // namespace tacit
