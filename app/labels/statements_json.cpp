#include "labels/statements_json.h"

#include "world/world_json.h"

namespace tacit {
namespace {

Json spanJson(TextSpan span)
{
    return Json::array({span.begin, span.end});
}

TextSpan spanFrom(const JsonNode& node)
{
    const auto ends = node.items();
    if (ends.size() != 2 || ends[0].integer(0) > ends[1].integer(0)) {
        node.fail("a span of bytes is [begin, end]");
    }
    return {static_cast<std::size_t>(ends[0].integer(0)), static_cast<std::size_t>(ends[1].integer(0))};
}

template <class Value, class Convert>
void addList(Json& json, const char* key, const std::vector<Value>& values, const Convert& convert)
{
    for (const Value& value : values) {
        json[key].push_back(convert(value));
    }
}

template <class Convert>
auto listFrom(const JsonNode& node, const std::string& key, const Convert& convert)
{
    std::vector<std::invoke_result_t<Convert, JsonNode>> values;
    std::ranges::transform(node.itemsOr(key), std::back_inserter(values), convert);
    return values;
}

void addFlag(Json& json, const char* key, bool holds)
{
    if (holds) {
        json[key] = true;
    }
}

template <NamedEnum Enum>
void addUnlessFirst(Json& json, const char* key, Enum value)
{
    if (value != Enum{}) {
        json[key] = nameOf(value);
    }
}

template <NamedEnum Enum>
Enum namedOrFirst(const JsonNode& node, const std::string& key)
{
    const auto field = node.find(key);
    return field ? field->as<Enum>() : Enum{};
}

Json cellJson(Cell cell)
{
    return toJson(cell);
}

std::vector<Piece> piecesOr(const JsonNode& node, const std::string& key)
{
    const auto list = node.find(key);
    return list ? piecesFrom(*list) : std::vector<Piece>{};
}

Json doubtJson(const Doubt& doubt)
{
    Json json{{"kind", nameOf(doubt.kind)}, {"bytes", spanJson(doubt.words)}};
    addFlag(json, "guess", !doubt.certain);
    addList(json, "cells", doubt.cells, cellJson);
    return json;
}

Doubt doubtFrom(const JsonNode& node)
{
    return {node["kind"].as<DoubtKind>(), spanFrom(node["bytes"]), !node.flagOr("guess"),
            listFrom(node, "cells", cellFrom)};
}

Json wallJson(const WallStatement& statement)
{
    Json json;
    json["act"] = nameOf(statement.act);
    json["wall"] = nameOf(statement.viewpoint.seat);
    json["bytes"] = spanJson(statement.words);
    if (!statement.options.empty()) {
        json["options"] = toJson(statement.options);
    }
    addUnlessFirst(json, "frame", statement.viewpoint.frame);
    addUnlessFirst(json, "about", statement.subject);
    addUnlessFirst(json, "hearsay", statement.hearsay);
    addList(json, "cells", statement.cells, cellJson);
    addList(json, "doubts", statement.doubts, doubtJson);
    addFlag(json, "guess", !statement.certain);
    return json;
}

WallStatement wallFrom(const JsonNode& node)
{
    const auto wallCellFrom = [](const JsonNode& item) {
        const Cell cell = cellFrom(item);
        if (!Board(wallRules.size).contains(cell)) {
            item.fail("this cell is off the board");
        }
        return cell;
    };
    return {node["act"].as<Act>(),
            namedOrFirst<Subject>(node, "about"),
            {node["wall"].as<Seat>(), namedOrFirst<Frame>(node, "frame")},
            piecesOr(node, "options"),
            listFrom(node, "cells", wallCellFrom),
            listFrom(node, "doubts", doubtFrom),
            namedOrFirst<Hearsay>(node, "hearsay"),
            !node.flagOr("guess"),
            spanFrom(node["bytes"])};
}

Json buildJson(const Build& build)
{
    Json json{{"p", build.probability}, {"gloss", build.gloss}};
    json["added"] = toJson(build.added);
    if (!build.removed.empty()) {
        json["removed"] = toJson(build.removed);
    }
    return json;
}

Build buildFrom(const JsonNode& node)
{
    return {node["p"].number(), node.textOr("gloss"), piecesOr(node, "removed"), piecesOr(node, "added")};
}

Json remarkJson(const Remark& remark)
{
    Json json{{"kind", nameOf(remark.kind)}, {"bytes", spanJson(remark.words)}};
    addFlag(json, "guess", !remark.certain);
    return json;
}

Remark remarkFrom(const JsonNode& node)
{
    return {node["kind"].as<RemarkKind>(), spanFrom(node["bytes"]), !node.flagOr("guess")};
}

} // namespace

Json toJson(const Statements& statements)
{
    Json json;
    json["word_count"] = statements.wordCount;
    addList(json, "wall", statements.wall, wallJson);
    addList(json, "builds", statements.builds, buildJson);
    addList(json, "doubts", statements.doubts, doubtJson);
    addFlag(json, "builds_cut", statements.buildsAreCut);
    addFlag(json, "builds_guessed", !statements.buildsAreCertain);
    addFlag(json, "clear", !statements.unclear);
    addList(json, "remarks", statements.remarks, remarkJson);
    addList(json, "unread", statements.unread, spanJson);
    if (!statements.reservation.empty()) {
        json["reservation"] = statements.reservation;
    }
    return json;
}

Statements statementsFrom(const JsonNode& node)
{
    return {listFrom(node, "wall", wallFrom),      listFrom(node, "builds", buildFrom),
            listFrom(node, "doubts", doubtFrom),   node.flagOr("builds_cut"),
            !node.flagOr("builds_guessed"),        !node.flagOr("clear"),
            listFrom(node, "remarks", remarkFrom), static_cast<std::size_t>(node["word_count"].integer(0)),
            listFrom(node, "unread", spanFrom),    node.textOr("reservation")};
}

} // namespace tacit
