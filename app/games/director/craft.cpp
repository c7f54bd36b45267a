#include "games/director/craft.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "models/reply_text.h"

#include <QRegularExpression>

#include <map>

namespace tacit::craft {
namespace {

struct Code {
    Color color = Color::Red;
    PieceSize size = PieceSize::Small;
    bool operator==(const Code&) const = default;
};

std::optional<Code> codeFrom(std::string_view text)
{
    const std::string lower = lowercased(trimmed(text));
    for (const Color color : allOf<Color>()) {
        for (const PieceSize size : allOf<PieceSize>()) {
            if (lower == codeOf(color, size)) {
                return Code{color, size};
            }
        }
    }
    return std::nullopt;
}

Column columnFrom(const std::string& name, const JsonNode& where)
{
    static const QRegularExpression pattern(R"(^\s*\(?\s*([0-2])\s*,\s*([0-2])\s*\)?\s*$)");
    const auto match = pattern.match(toQString(name));
    if (!match.hasMatch()) {
        where.fail(fmt::format("\"{}\" is not a cell from (0,0) to (2,2)", shortened(name, 40)));
    }
    return {match.captured(2).toInt(), match.captured(1).toInt()};
}

struct CodedCell {
    Code code;
    JsonNode where;
};

std::map<Cell, CodedCell> codedCells(const JsonNode& structure)
{
    std::map<Cell, CodedCell> cells;
    for (const auto& [name, stack] : structure.members()) {
        const Column column = columnFrom(name, stack);
        int layer = 0;
        for (const JsonNode& entry : stack.items()) {
            const auto code = codeFrom(entry.text());
            if (!code || !wallRules.allows(code->color)) {
                entry.fail(fmt::format("\"{}\" is not a piece code: use g, b, r, y or o, then s or l",
                                       shortened(entry.text(), 40)));
            }
            if (layer == wallRules.size.height) {
                entry.fail("a stack holds at most 3 pieces");
            }
            if (!cells.emplace(cellAt(column, layer++), CodedCell{*code, entry}).second) {
                stack.fail("the cell is listed twice");
            }
        }
    }
    return cells;
}

void addSpan(Board& board, const JsonNode& span, int layer, const std::map<Cell, CodedCell>& cells)
{
    const auto ends = span.items();
    if (ends.size() != 2) {
        span.fail("a span is two cells");
    }
    const auto first = cells.find(cellAt(columnFrom(ends[0].text(), ends[0]), layer));
    const auto second = cells.find(cellAt(columnFrom(ends[1].text(), ends[1]), layer));
    if (first == cells.end() || second == cells.end() || first->second.code != second->second.code ||
        first->second.code.size != PieceSize::Large) {
        span.fail("both cells of a span must hold the same large code in this layer");
    }
    const Piece piece(first->second.code.color, first->first, second->first);
    if (board.holds(piece)) {
        return;
    }
    if (!piece.isLarge() || !board.hasRoomFor(piece)) {
        span.fail("a span joins two neighbouring cells that no other span uses");
    }
    board.add(piece);
}

const QRegularExpression& movePattern()
{
    static const QString gap = R"([\s*`]*+)";
    static const QString colon = gap + ":" + gap;
    static const QString cell = R"([(\[]?\s*(-?\d{1,6})\s*,\s*(-?\d{1,6})\s*[)\]]?)";
    static const QRegularExpression pattern(R"(\b(?:PLACE)" + colon + R"(([a-z]{2})|REMOVE(?:)" + colon +
                                                "[a-z]{2})?)" + colon + cell + colon +
                                                R"((?:layer\s*)?(-?\d{1,6})\b(?:)" + colon + "(?:" + cell +
                                                R"(|none\b))?(?:[\s*`:\]]*+CONFIRM)" + colon + "([^\n]*))?",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

tl::expected<Action, std::string> moveIn(const QRegularExpressionMatch& match)
{
    const auto number = [&](int group) { return match.captured(group).toInt(); };
    Move move{MoveKind::Remove, {number(3), number(4), number(2)}};
    if (match.hasCaptured(5)) {
        move.partner = Column{number(6), number(5)};
    }
    if (match.hasCaptured(1)) {
        const auto code = codeFrom(match.captured(1).toStdString());
        if (!code) {
            return tl::make_unexpected(
                fmt::format("\"{}\" is not a piece code", match.captured(1).toStdString()));
        }
        move.kind = MoveKind::Place;
        move.color = code->color;
        move.size = code->size;
    }
    return MakeMove{move, withoutWrapping(match.captured(7))};
}

} // namespace

director::Goal goalFrom(const JsonNode& node)
{
    const JsonNode id = node["id"];
    director::Goal goal{id.json().is_number() ? dumpJson(id.json()) : id.text(), Board(wallRules.size)};
    const auto cells = codedCells(node["structure"]);
    if (const auto spans = node.find("spans")) {
        for (const auto& [name, layerSpans] : spans->members()) {
            const auto layer = parseNumber<int>(trimmed(name));
            if (!layer || *layer < 0 || *layer >= wallRules.size.height) {
                layerSpans.fail("a layer is 0, 1 or 2");
            }
            for (const JsonNode& span : layerSpans.items()) {
                addSpan(goal.board, span, *layer, cells);
            }
        }
    }
    for (const auto& [cell, coded] : cells) {
        if (coded.code.size == PieceSize::Small) {
            goal.board.add({coded.code.color, cell});
        } else if (!goal.board.isFilled(cell)) {
            coded.where.fail("no span in this layer gives the other half of this large piece");
        }
    }
    return goal;
}

Board recordedBoard(const JsonNode& structure, const std::optional<JsonNode>& spans,
                    const std::vector<Piece>& likely)
{
    const auto cells = codedCells(structure);
    Board board(wallRules.size);
    const auto pair = [&](Cell a, Cell b) {
        const auto first = cells.find(a);
        const auto second = cells.find(b);
        if (a != b && first != cells.end() && second != cells.end() &&
            first->second.code == second->second.code && first->second.code.size == PieceSize::Large &&
            board.hasRoomFor({first->second.code.color, a, b})) {
            board.add({first->second.code.color, a, b});
        }
    };
    for (const auto& [name, layerSpans] : spans ? spans->members() : decltype(spans->members()){}) {
        const int layer = parseNumber<int>(trimmed(name)).value_or(-1);
        for (const JsonNode& span : layerSpans.items()) {
            if (const auto ends = span.items(); ends.size() == 2) {
                pair(cellAt(columnFrom(ends[0].text(), ends[0]), layer),
                     cellAt(columnFrom(ends[1].text(), ends[1]), layer));
            }
        }
    }
    std::ranges::for_each(likely, [&](const Piece& piece) { pair(piece.first(), piece.last()); });
    for (const auto& [cell, coded] : cells) {
        if (!board.isFilled(cell)) {
            board.add(coded.code.size == PieceSize::Large ? Piece::half(coded.code.color, cell)
                                                          : Piece(coded.code.color, cell));
        }
    }
    return board;
}

std::optional<Move> loggedMove(const Json& attempt)
{
    const std::string action = textOf(attempt, "action");
    const Json& layer = fieldOf(attempt, "layer");
    const auto match = movePattern().match(toQString(fmt::format(
        "{}:{}{}:{}:{}", action, lowercased(action) == "place" ? textOf(attempt, "block") + ":" : "",
        textOf(attempt, "position"), layer.is_string() ? textOf(layer) : dumpJson(layer),
        textOf(attempt, "span_to"))));
    const Action made = match.hasMatch() ? moveIn(match).value_or(Unreadable{}) : Unreadable{};
    return std::holds_alternative<MakeMove>(made) ? std::optional(std::get<MakeMove>(made).move)
                                                  : std::nullopt;
}

tl::expected<Action, std::string> parseBuilderReply(std::string_view reply)
{
    static const QRegularExpression question(R"(\bCLARIFY[\s*`]*+:[\s*`]*+([^\n]+))",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression done(R"(^[ \t*`\[]*+DONE[ \t*`\].!]*+(:.*)?$)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression trial(R"(\bTRY[\s*`]*+:[\s*`]*+)" + movePattern().pattern(),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString text = toQString(splitThoughts(reply).speech);
    const auto chosen = finalCommand(text, {&trial, &movePattern(), &question, &done});
    if (!chosen) {
        return tl::make_unexpected("no complete PLACE, REMOVE or CLARIFY line was found");
    }
    if (chosen->regularExpression() == question) {
        const std::string asked = withoutWrapping(chosen->captured(1));
        return asked.empty() ? tl::make_unexpected("the question is empty")
                             : tl::expected<Action, std::string>(Ask{asked});
    }
    if (chosen->regularExpression() == done) {
        return Done{};
    }
    auto action = moveIn(*chosen);
    return action && chosen->regularExpression() == trial ? TryMove{std::get<MakeMove>(*action).move}
                                                          : action;
}

} // namespace tacit::craft
