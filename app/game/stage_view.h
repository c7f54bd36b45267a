#pragma once

#include "game/summary.h"
#include "world/wall.h"

#include <QStringList>

namespace tacit {

/// Names the seat from which a screen shows the game. It is empty for a spectator, who sees everything.
using Viewer = std::optional<Seat>;

/// One wall of the goal, and the same wall as it is built so far.
struct WallCard {
    WallView goal;
    WallView built;
};

/// How a turn went, in a game that then shows its goal to everyone.
struct Feedback {
    /// This is absent where it would tell a participant that their partner is a model.
    std::optional<Outcome> outcome;
    std::optional<Refusal> refusal;
    int points = 0;
    /// Blocks of the goal that were not built, and built blocks that are not in the goal.
    std::vector<Piece> missing;
    std::vector<Piece> wrong;
};

/// What a screen shows of a game at one moment. The game fills in the parts that it has, and the stage draws
/// whichever are there.
struct StageView {
    World world = World::None;
    Frame frame = Frame::Physical;
    Viewer viewer;
    /// The seats that stand round a table.
    std::vector<Seat> seats{Seat::D1, Seat::D2, Seat::D3, Seat::Builder};
    std::string turnName;
    int turn = 0;
    int turnLimit = 0;
    Board board;
    QString boardTitle;
    /// This is false where nobody has a goal, so that no room is kept for one.
    bool showsKnowledge = true;
    std::optional<Board> goal;
    std::vector<WallCard> cards;
    /// What the viewer is to attend to now, and the cells of the goal that it is about.
    QString callout;
    std::vector<Cell> ringed;
    /// Paragraphs on the rules, as they concern this viewer.
    QStringList notes;
    /// The correct moves that the Builder is shown in this turn, and the moves that it has tried out.
    std::vector<Move> oracle;
    std::vector<Tried> tries;
    /// The structures that somebody has to pick from now.
    std::vector<Interpretation> choices;
    std::optional<int> score;
    std::optional<Feedback> feedback;
    /// Only a spectator gets the summary, because its progress gives away something of the goal.
    std::optional<Summary> summary;

    bool awaitsPick() const { return !choices.empty(); }
    bool hasBoard() const { return board.size().width > 0; }
    /// Whether the board is the Directors' table, and not a grid.
    bool isTable() const { return world == World::Walls; }
    /// Makes a card of each of these walls of the goal. The board must be set first.
    void setCards(const std::vector<WallView>& walls)
    {
        cards.clear();
        for (const WallView& wall : walls) {
            cards.push_back({wall, WallView(board, wall.viewpoint())});
        }
    }
};

} // namespace tacit
