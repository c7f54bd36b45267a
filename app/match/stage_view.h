#pragma once

#include "games/summary.h"

/// What a screen may show. For a seated person it is built from that seat's observation alone.
namespace tacit {

/// Whose eyes the screen has. A spectator, who has no seat, sees everything.
using Viewer = std::optional<Seat>;

struct WallCard {
    WallView goal;
    WallView built;
};

/// How a speaker-game trial went.
struct Feedback {
    Outcome outcome = Outcome::Correct;
    std::optional<Refusal> refusal;
    int points = 0;
    /// Blocks of the goal that were not built, and built blocks that are not in the goal.
    std::vector<Piece> missing;
    std::vector<Piece> wrong;
};

struct StageView {
    GameKind game = GameKind::Director;
    Viewer viewer;
    int turn = 0;
    int turnLimit = 0;
    Board board;
    std::optional<Board> goal;

    std::vector<WallCard> cards;
    std::optional<director::Settings> directorSettings;
    bool hiddenCellsEmpty = false;
    /// The Builder's help in this turn.
    std::vector<Move> oracle;
    std::vector<Tried> tries;
    /// The spectator's alone, since progress tells of the goal.
    std::optional<Summary> summary;

    std::optional<speaker::Settings> speakerSettings;
    speaker::Exchange exchange;
    std::optional<SpeakerType> speakerType;
    std::optional<speaker::Stimulus> script;
    int score = 0;
    std::optional<Feedback> feedback;

    bool awaitsPick() const { return exchange.interpretations.size() > 1 && !feedback; }
    bool hasBoard() const { return board.size().width > 0; }
    /// Whether the board is the Directors' table, and not a grid.
    bool isTable() const { return directorSettings.has_value(); }
    Frame frame() const { return directorSettings ? directorSettings->frame : Frame::Physical; }
};

StageView stageViewOf(const Game& game, Viewer viewer);

} // namespace tacit
