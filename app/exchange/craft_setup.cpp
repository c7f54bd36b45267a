#include "exchange/craft_setup.h"

#include "base/loose_json.h"
#include "games/director/craft.h"

namespace tacit {

namespace {

/// Looks a setting up in the game, and then in each place where a log keeps those of its whole run.
class LoggedSettings {
public:
    LoggedSettings(const JsonNode& root, const JsonNode& game) : m_places{game}
    {
        for (const std::string_view path : {"experiment_info", "experiment.config", "experiment", "config"}) {
            if (const auto place = anyFieldOf(root, {path})) {
                m_places.push_back(*place);
            }
        }
        m_places.push_back(root);
    }

    /// Returns null unless one of the fields holds a plain value.
    Json operator()(std::initializer_list<std::string_view> paths) const
    {
        for (const JsonNode& place : m_places) {
            for (const std::string_view path : paths) {
                if (const auto value = anyFieldOf(place, {path}); value && value->json().is_primitive()) {
                    return value->json();
                }
            }
        }
        return {};
    }

    std::optional<int> count(std::initializer_list<std::string_view> paths) const
    {
        return countOf({{"count", (*this)(paths)}}, "count");
    }

private:
    std::vector<JsonNode> m_places;
};

director::Settings settingsOfLog(const LoggedSettings& logged, const std::vector<JsonNode>& turns,
                                 const Board& start)
{
    using namespace director;
    auto settings = Settings::of(Preset::Craft);
    settings.turns = std::clamp(std::max(logged.count({"max_turns", "turns"}).value_or(settings.turns),
                                         static_cast<int>(turns.size())),
                                1, maxTurns);
    settings.level = director::Level::Published;
    const std::string category = lowercased(textOf(logged({"partialCompletionCategory"})));
    settings.start = start.isEmpty() ? Start::Empty : Start::Random;
    for (const auto& [word, named] : {std::pair{"firstlayer", Start::Layer1},
                                      {"twolayers", Start::Layer2},
                                      {"d1", Start::D1},
                                      {"d2", Start::D2},
                                      {"d3", Start::D3}}) {
        settings.start = category.find(word) != std::string::npos ? named : settings.start;
    }
    settings.info = logged({"directors"}) == false ? Info::Solo : settings.info;
    const Json oracle = logged({"use_oracle", "oracle.enabled", "oracle"});
    const bool listsMoves = std::ranges::any_of(
        turns, [](const JsonNode& turn) { return !itemsOf(fieldOf(turn.json(), "oracle_moves")).empty(); });
    if (oracle == true || (oracle.is_null() && listsMoves)) {
        settings.assist = Assist::Oracle;
        settings.oracleMoves = std::clamp(
            logged.count({"num_oracle", "oracle.n", "oracle_n"}).value_or(settings.oracleMoves), 1, 50);
    } else if (logged({"builder_tool_use"}) == true) {
        settings.assist = Assist::Explore;
    }
    return settings;
}

/// Returns a board with just the pieces of one logged wall. Its rows are layers, and run from the Director's
/// left.
Board boardOfLoggedWall(const JsonNode& wall, Viewpoint from, const Board& goal,
                        std::vector<std::string>& notes)
{
    Board board(wallRules.size);
    const WallView truth(goal, from);
    for (int layer = 0; layer < wallSide; ++layer) {
        const std::vector<JsonNode> cells = wall[fmt::format("row_{}", layer)].items();
        if (cells.size() != wallSide) {
            wall.fail("each row of a wall has three cells");
        }
        const auto isLarge = [&](int position) {
            return position < wallSide && countOf(cells[position].json(), "size") == 2;
        };
        const auto colorAt = [&](int position) {
            return fromName<Color>(lowercased(textOf(cells[position].json(), "color")));
        };
        for (int position = 0; position < wallSide; ++position) {
            if (!colorAt(position) || board.isFilled(from.cell(position, layer))) {
                continue;
            }
            // Of three large cells in one color, the goal says which two are one piece.
            const bool isTaken =
                position == 0 && isLarge(2) && truth.at(1, layer) && truth.at(1, layer)->partner == 2;
            const bool joins = isLarge(position) && isLarge(position + 1) &&
                               colorAt(position + 1) == colorAt(position) && !isTaken;
            board.add({*colorAt(position), from.cell(position, layer),
                       from.cell(position + static_cast<int>(joins), layer)});
            if (isLarge(position) && !joins) {
                notes.push_back(
                    fmt::format("{} was shown half of a large piece as large. Labels take it as small.",
                                nameOf(from.seat)));
            }
        }
    }
    return board;
}

/// Labels must rest on the walls that the Directors were shown, which in some logs are not the goal's.
void takeShownWalls(const JsonNode& views, CraftSetup& logged)
{
    director::Setup& setup = logged.setup;
    const auto boardsIn = [&](Frame frame, std::vector<std::string>& notes) {
        std::vector<Board> boards;
        boards.reserve(directorSeats.size());
        for (const Seat seat : directorSeats) {
            boards.push_back(
                boardOfLoggedWall(views[std::string(nameOf(seat))], {seat, frame}, setup.goal.board, notes));
        }
        return boards;
    };
    setup.settings.frame = std::ranges::max({Frame::Craft, Frame::Physical}, {}, [&](Frame frame) {
        std::vector<std::string> unused;
        int matching = 0;
        for (const Board& board : boardsIn(frame, unused)) {
            for (const Piece& piece : board.pieces()) {
                matching += static_cast<int>(std::ranges::count_if(piece.cells(), [&](Cell cell) {
                    return setup.goal.board.pieceAt(cell) &&
                           setup.goal.board.pieceAt(cell)->color() == piece.color();
                }));
            }
        }
        return matching;
    });
    setup.shown = boardsIn(setup.settings.frame, logged.notes);
    if (setup.walls() == allWalls(setup.goal.board, setup.settings.frame)) {
        setup.shown.clear();
    } else {
        logged.notes.emplace_back("The Directors were shown walls that differ from the goal's. Labels rest "
                                  "on what they were shown.");
    }
}

} // namespace

std::optional<JsonNode> anyFieldOf(const JsonNode& object, std::initializer_list<std::string_view> paths)
{
    for (const std::string_view path : paths) {
        std::optional<JsonNode> node = object;
        for (const std::string_view key : split(path, '.')) {
            node = node && node->json().is_object() ? node->find(std::string(key)) : std::nullopt;
        }
        if (node) {
            return node;
        }
    }
    return std::nullopt;
}

CraftSetup CraftSetup::of(const JsonNode& root, const JsonNode& game)
{
    const LoggedSettings logged(root, game);
    const auto turns = game["turns"].items();
    const auto target = anyFieldOf(game, {"target.stacks"});
    const director::Goal goal{textOf(game.json(), "structure_id"),
                              craft::recordedBoard(target ? *target : game["target_structure"],
                                                   anyFieldOf(game, {"target_spans", "target.spans"}), {})};
    const auto first =
        turns.empty()
            ? anyFieldOf(game, {"final_structure", "final_board.stacks"})
            : anyFieldOf(turns.front(), {"structure_before", "board_before.stacks", "board_before"});
    const Board start =
        first ? craft::recordedBoard(*first,
                                     turns.empty()
                                         ? std::nullopt
                                         : anyFieldOf(turns.front(), {"spans_before", "board_before.spans"}),
                                     goal.board.pieces())
              : Board(wallRules.size);
    CraftSetup read{{goal, start, settingsOfLog(logged, turns, start)}};
    if (const auto views = game.find("target_director_views"); views && !views->json().empty()) {
        takeShownWalls(*views, read);
    }
    for (const Seat seat : read.setup.settings.seats()) {
        const std::string model =
            textOf(isDirector(seat) ? logged({"models.director", "director.model", "director_model"})
                                    : logged({"models.builder", "builder.model", "builder_model", "policy"}));
        const std::string name = model.empty() ? "unnamed model" : model;
        const std::string persona = textOf(game.json(), fmt::format("{} Archetype", nameOf(seat)).c_str());
        read.seats[seat] = {
            PlayerKind::Model,
            "craft:" + name,
            name,
            {},
            std::ranges::count(director::Setup::gameType().info().personas, persona) > 0 ? persona : ""};
    }
    for (const std::string_view key : {"use_oracle", "num_oracle", "builder_tool_use", "use_common_ground",
                                       "partial_completion", "run", "condition"}) {
        if (const Json value = logged({key}); !value.is_null()) {
            read.conditions[std::string(key)] = value;
        }
    }
    if (!read.setup.shown.empty()) {
        read.conditions["walls_shown"] = "not the goal's";
    }
    return read;
}

} // namespace tacit
