#include "language/realise/flouts.h"

#include "language/realise/realiser.h"

#include <fmt/format.h>

namespace tacit {
namespace {

using FloutWords = std::optional<std::string>;

/// Writes a Director's utterance that commits a chosen flout. `realiseFlout` makes one for each call.
class FloutWriter {
public:
    FloutWriter(const FloutSetting& setting, Dice& dice)
        : m_setting(setting), m_view(setting.goal.viewpoint()), m_dice(dice)
    {
    }

    FloutWords write(Flout flout)
    {
        switch (flout) {
        case Flout::TooMuch:
            return threeRequests();
        case Flout::FalseBoard:
            return falseBoard();
        case Flout::Unsupported:
            return m_setting.board.heightOf({1, 1}) == wallSide
                       ? FloutWords()
                       : fmt::format("Put a small {} piece in the very middle of the board.",
                                     nameOf(m_dice.pick(wallRules.colors)));
        case Flout::OffTask:
            return std::string(m_dice.pick(nameList("Is anyone else hungry? I could do with some lunch.",
                                                    "I hope the weather is nice this weekend.",
                                                    "Sorry, my dog wants to go out.")));
        case Flout::AlreadyDone:
            return request(anyOfGoal([this](const Piece& piece) { return isBuilt(piece); }));
        case Flout::NotYet:
            return request(anyOfGoal([this](const Piece& piece) {
                return m_setting.board.hasRoomFor(piece) && !m_setting.board.supports(piece);
            }));
        case Flout::IgnoresQuestion: {
            const auto built = m_setting.questionIsWaiting
                                   ? anyOfGoal([this](const Piece& piece) { return isBuilt(piece); })
                                   : std::nullopt;
            return built ? fmt::format("The {} piece is in place.", nameOf(built->color())) : FloutWords();
        }
        default:
            return m_setting.wanted ? reworded(flout, *m_setting.wanted) : FloutWords();
        }
    }

private:
    bool isBuilt(const Piece& piece) const { return WallView(m_setting.board, m_view).agreesWith(piece); }
    Clause clause(const Piece& piece) const { return clauseFor(MoveKind::Place, piece, m_view); }
    FloutWords request(const std::optional<Piece>& piece)
    {
        return piece ? realise({clause(*piece)}, m_dice) : FloutWords();
    }

    template <class Predicate>
    std::optional<Piece> anyOfGoal(const Predicate& fits)
    {
        std::vector<Piece> pieces = m_setting.goal.apparentPieces();
        std::erase_if(pieces, std::not_fn(fits));
        return pieces.empty() ? std::nullopt : std::optional(m_dice.pick(pieces));
    }

    Color otherThan(Color color)
    {
        std::vector colors(wallRules.colors.begin(), wallRules.colors.end());
        std::erase(colors, color);
        return m_dice.pick(colors);
    }

    FloutWords threeRequests()
    {
        Board board = m_setting.board;
        std::vector<Clause> clauses;
        for (const Piece& piece : m_setting.goal.apparentPieces()) {
            if (clauses.size() < 3 && makeMove(board, placing(piece), wallRules)) {
                clauses.push_back(clause(piece));
            }
        }
        return clauses.size() == 3 ? realise(clauses, m_dice) : FloutWords();
    }

    FloutWords falseBoard()
    {
        const auto pieces = m_setting.board.pieces();
        const auto* const absent = std::ranges::find_if(wallRules.colors, [&](Color color) {
            return std::ranges::count(pieces, color, &Piece::color) == 0;
        });
        if (absent == wallRules.colors.end() || !m_setting.wanted) {
            return std::nullopt;
        }
        return fmt::format("The {} piece is already in place. {}", nameOf(*absent),
                           *request(m_setting.wanted));
    }

    FloutWords reworded(Flout flout, const Piece& piece)
    {
        Clause said = clause(piece);
        if (flout == Flout::TooLittle || flout == Flout::Obscure) {
            said.what.color.reset();
        } else if (flout == Flout::FalseGoal || flout == Flout::Disorderly) {
            said.what.color = otherThan(piece.color());
        } else if (flout == Flout::Ambiguous) {
            const int position = *m_view.positionOf(piece.first().column());
            if (piece.isLarge() || position == 1 ||
                m_setting.board.heightOf(m_view.column(wallSide - 1 - position)) == wallSide) {
                return std::nullopt;
            }
            said.region = {{{Area::Corner}}};
        }
        const std::string text = realise({said}, m_dice);
        if (flout == Flout::Obscure) {
            return fmt::format("Put {} the color of {} {}.", realise(said.what), likenessOf(piece.color()),
                               realise(said.region));
        }
        if (flout == Flout::Disorderly) {
            return fmt::format("{} Wait, no, make it {}.", text, nameOf(piece.color()));
        }
        return flout != Flout::Prolix ? text
                                      : "Well, I have had quite a lot of time to think about this, and I "
                                        "really do hope that you will "
                                        "bear with me, because I know how hard it can be for you, and I "
                                        "honestly feel that we are doing "
                                        "very well as a team so far, so thank you all very much for that. " +
                                            text;
    }

    const FloutSetting& m_setting;
    Viewpoint m_view;
    Dice& m_dice;
};

} // namespace

std::string_view likenessOf(Color color)
{
    constexpr auto likenesses =
        nameList("a ripe tomato", "a clear sky", "fresh grass", "a ripe banana", "a plum", "a pumpkin");
    return likenesses.at(static_cast<std::size_t>(color));
}

Maxim maximOf(Flout flout)
{
    if (flout <= Flout::TooMuch) {
        return Maxim::Quantity;
    }
    if (flout <= Flout::Unsupported) {
        return Maxim::Quality;
    }
    return flout <= Flout::IgnoresQuestion ? Maxim::Relation : Maxim::Manner;
}

std::optional<std::string> realiseFlout(Flout flout, const FloutSetting& setting, Dice& dice)
{
    return FloutWriter(setting, dice).write(flout);
}

} // namespace tacit
