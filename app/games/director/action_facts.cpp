#include "games/director/action_facts.h"

#include "games/director/state.h"
#include "labels/grammar_labels.h"
#include "world/progress.h"

namespace tacit {
namespace {

/// Scores how well an utterance fits the move. A reading that is exactly the move beats one with a similar
/// piece. Among equals a request beats a description or an endorsement, and fewer options beat more.
double fitOf(const Statements& statements, const Move& move, const Board& board)
{
    constexpr double exact = 10;
    const Piece moved = pieceNamedBy(move, board);
    double best = 0;
    for (const WallStatement& statement : statements.wall) {
        for (const Piece& option : statement.options) {
            if (statement.moveFor(option).kind != move.kind || statement.subject == Subject::Board ||
                statement.act == Act::Deny) {
                continue;
            }
            const bool sameStack = std::ranges::any_of(
                moved.cells(), [&](Cell cell) { return cell.column() == option.first().column(); });
            const double near = (sameStack ? 2 : 0) + (option.color() == moved.color() ? 1 : 0);
            const double edge =
                (statement.isRequest() ? 0.5 : 0) + 0.4 / static_cast<double>(statement.options.size());
            best = std::max(best, (option == moved ? exact : near) + (near > 0 ? edge : 0));
        }
    }
    return best;
}

void compareWithOracle(ActionFacts& facts, const TurnEnded& ended, const std::vector<Move>& oracle,
                       const Board& board, const director::Setup& setup)
{
    facts.attemptsRemoval = ended.move && ended.move->kind == MoveKind::Remove;
    facts.callsForRemoval =
        std::ranges::count(oracle.empty() ? correctMoves(board, setup.goal.board, setup.settings.buildRules())
                                          : oracle,
                           MoveKind::Remove, &Move::kind) > 0;
    if (!oracle.empty()) {
        // Pieces are compared, because either half of a large one may be named first.
        facts.followsOracle = ended.move && ended.outcome != Outcome::Failed &&
                              std::ranges::any_of(oracle, [&](const Move& move) {
                                  return move.kind == ended.move->kind &&
                                         pieceNamedBy(move, board) == pieceNamedBy(*ended.move, board);
                              });
    }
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
                                  const Board& board, const StatementsOf& statementsOf)
{
    if (!ended.move || said.size() < 2) {
        return said;
    }
    std::vector<double> fits;
    std::ranges::transform(said, std::back_inserter(fits), [&](const Utterance& own) {
        return fitOf(*statementsOf(own), *ended.move, board);
    });
    const auto best = std::ranges::max_element(fits);
    return *best > 0 ? std::vector{said[best - fits.begin()]} : said;
}

std::vector<ActionFacts> actionFactsOf(const Transcript& transcript, const GameLabels& labels)
{
    const director::Setup& setup = transcript.game.as<director::State>().setup();
    const std::vector<LabelSource> sources = labels.sources();
    std::vector<ActionFacts> all;
    std::vector<Utterance> said;
    std::vector<Move> oracle;
    Board board = setup.start;
    for (const Event& event : transcript.events()) {
        if (const auto* utterance = std::get_if<Utterance>(&event);
            utterance != nullptr && isDirector(utterance->seat)) {
            said.push_back(*utterance);
        } else if (const auto* started = std::get_if<TurnStarted>(&event)) {
            oracle = started->oracle;
        } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
            ActionFacts facts{transcript.game.results()[all.size()],
                              failureClassOf(*ended, setup.goal.board)};
            compareWithOracle(facts, *ended, oracle, board, setup);
            for (const LabelSource& source : sources) {
                // If the source stored its own reading, that is used. Otherwise the best stored reading is,
                // or else the grammar's.
                const auto statementsOf = [&](const Utterance& own) {
                    const std::string id = transcript.header.id.utterance(own.number);
                    auto stored = labels.statements(source, id);
                    stored = stored ? stored : labels.statements(id);
                    return stored ? stored
                                  : grammarReadingOf(id, labels,
                                                     {World::Walls, own.seat, own.act, own.text, board,
                                                      setup.settings.frame});
                };
                // If all of the turn's utterances are clean, it does not matter which one was followed.
                auto blame = blameFrom(source, said, transcript.header.id, labels);
                if (!blame || !blame->clean) {
                    blame = blameFrom(source, followedBy(*ended, said, board, statementsOf),
                                      transcript.header.id, labels);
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
