#include "match/seat_json.h"

#include "game/build_draft.h"
#include "labels/label_file.h"
#include "world/world_json.h"

namespace tacit {

namespace {

template <NamedEnum Enum>
Json nameOrNull(std::optional<Enum> value)
{
    return value ? Json(nameOf(*value)) : Json();
}

template <class Range, class Convert>
Json arrayOf(const Range& items, const Convert& convert)
{
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

Json interpretationJson(const Interpretation& listed)
{
    return {{"words", listed.words}, {"pieces", toJson(listed.pieces)}};
}

/// Returns each brick of a wall as its color, its leftmost position, its layer and its length, and whether it
/// differs from the goal.
Json wallJson(const WallView& wall, const WallView& goal)
{
    Json bricks = Json::array();
    for (int layer = 0; layer < wallSide; ++layer) {
        for (int position = 0; position < wallSide; ++position) {
            if (const auto& look = wall.at(position, layer);
                look && look->partner.value_or(position) >= position) {
                bricks.push_back(Json::array({nameOf(look->color), position, layer, look->partner ? 2 : 1,
                                              look != goal.at(position, layer)}));
            }
        }
    }
    return bricks;
}

/// Returns the cells that each Director calls left, middle and right.
Json wallCellsJson(const StageView& view)
{
    Json walls = Json::object();
    for (const Seat seat : directorSeats) {
        for (int position = 0; view.isTable() && position < wallSide; ++position) {
            walls[std::string(nameOf(seat))].push_back(toJson(Viewpoint{seat, view.frame}.cell(position, 0)));
        }
    }
    return walls;
}

Json movedJson(const Move& move, const Board& board)
{
    return {{"move", toJson(move)}, {"pieces", toJson(std::vector{pieceNamedBy(move, board)})}};
}

Json stageJson(const StageView& view)
{
    const auto triedJson = [&](const Tried& tried) {
        Json own = movedJson(tried.move, view.board);
        own.update({{"refusal", nameOrNull(tried.refusal)}, {"change", orNull(tried.change)}});
        return own;
    };
    const BoardSize size = view.board.size();
    Json json{{"world", nameOf(view.world)},
              {"size", {size.width, size.height, size.depth}},
              {"wall_cells", wallCellsJson(view)},
              {"seats", arrayOf(view.seats, nameOf<Seat>)},
              {"turn_name", view.turnName},
              {"turn", view.turn},
              {"turn_limit", view.turnLimit},
              {"board", toJson(view.board.pieces())},
              {"board_title", view.boardTitle.toStdString()},
              {"goal", view.goal ? toJson(view.goal->pieces()) : Json()},
              {"cards", arrayOf(view.cards, [](const WallCard& card) { return toJson(card); })},
              {"callout", view.callout.toStdString()},
              {"ringed", arrayOf(view.ringed, [](Cell cell) { return toJson(cell); })},
              {"notes", arrayOf(view.notes, std::mem_fn(&QString::toStdString))},
              {"oracle", arrayOf(view.oracle, [&](const Move& move) { return movedJson(move, view.board); })},
              {"tries", arrayOf(view.tries, triedJson)},
              {"choices", arrayOf(view.choices, interpretationJson)},
              {"score", orNull(view.score)}};
    if (const auto& feedback = view.feedback) {
        json["feedback"] = {{"outcome", nameOrNull(feedback->outcome)},
                            {"refusal", nameOrNull(feedback->refusal)},
                            {"points", feedback->points},
                            {"missing", toJson(feedback->missing)},
                            {"wrong", toJson(feedback->wrong)}};
    }
    if (view.summary) {
        json["summary"] = headlineOf(*view.summary);
    }
    return json;
}

Json controlsJson(const Controls& controls)
{
    Json json{{"prompt", controls.prompt.toStdString()},
              {"speech", nameOrNull(controls.speech)},
              {"hint", controls.hint.toStdString()},
              {"word_cap", orNull(controls.wordCap)},
              {"may_speak", controls.maySpeak},
              {"may_pass", controls.mayPass},
              {"may_decline", controls.mayDecline},
              {"may_finish", controls.mayFinish},
              {"may_pick", controls.mayPick},
              {"may_try", controls.mayTry}};
    if (const auto& building = controls.building) {
        json["building"] = {{"start", toJson(building->start.pieces())},
                            {"colors", arrayOf(building->rules.colors, nameOf<Color>)},
                            {"large_pieces", building->rules.largePieces},
                            {"hidden_spans", building->rules.hiddenSpans},
                            {"one_move", building->isOneMove},
                            {"needs_rating", building->needsRating},
                            {"takes_lists", building->takesLists},
                            {"has_tries", building->hasTries}};
    }
    return json;
}

enum class ActionName : std::uint8_t { Say, Ask, Pass, Move, Try, Submit, List, Pick, Decline, Done };
constexpr auto namesOf(ActionName /*tag*/)
{
    return nameList("say", "ask", "pass", "move", "try", "submit", "list", "pick", "decline", "done");
}

Json named(ActionName name, Json fields = Json::object())
{
    fields["action"] = nameOf(name);
    return fields;
}

std::optional<int> numberIn(const JsonNode& node, const std::string& key, int highest)
{
    const auto number = node.find(key);
    return number ? std::optional(number->integer(1, highest)) : std::nullopt;
}

std::string wordsIn(const JsonNode& node, const std::string& key)
{
    return node.find(key) ? node[key].utterance() : "";
}

} // namespace

Json toJson(const WallCard& card)
{
    return {{"seat", nameOf(card.goal.viewpoint().seat)},
            {"mirrored", card.goal.viewpoint().isMirrored()},
            {"goal", wallJson(card.goal, card.goal)},
            {"built", wallJson(card.built, card.goal)},
            {"complete", card.goal == card.built}};
}

Json toJson(const SeatView& view)
{
    return {{"seat", nameOrNull(view.seat)},
            {"stage", stageJson(view.stage)},
            {"steps", view.position},
            {"active_seat", nameOrNull(view.activeSeat)},
            {"refused", view.refused ? toJson(std::vector{*view.refused}).front() : Json()},
            {"over", view.isOver},
            {"controls", controlsJson(view.controls)},
            {"request", view.request ? Json(static_cast<int>(*view.request)) : Json()},
            {"status", view.status.toStdString()},
            {"may_go_on", view.mayGoOn},
            {"ran_out_of_time", view.ranOutOfTime}};
}

Json toJson(const DialogueLine& line)
{
    Json json{{"kind", nameOf(line.kind)},
              {"turn", line.turn},
              {"seat", nameOrNull(line.seat)},
              {"who", line.who},
              {"player", line.player},
              {"text", line.text},
              {"outcome", nameOrNull(line.outcome)},
              {"curve", orNull(line.curve)}};
    const auto labelsJson = [](const MaximLabels& labels, const LabelSource& source) {
        Json given{{"source", source.source}, {"annotator", source.annotator}};
        for (const Maxim maxim : allOf<Maxim>()) {
            given[std::string(nameOf(maxim))] = toJson(labels[maxim]);
        }
        return given;
    };
    if (line.labels) {
        json["labels"] = labelsJson(*line.labels, line.source);
        json["quality_withheld"] = line.qualityIsWithheld;
    }
    // Only a spectator's line has other labels or reasoning. They are written whenever they are there, so
    // that tests of the JSON would catch a leak to a seat.
    for (const GivenLabels& other : line.otherLabels) {
        json["other_labels"].push_back(labelsJson(other.labels, other.source));
    }
    if (!line.reasoning.empty()) {
        json["reasoning"] = line.reasoning;
    }
    return json;
}

Json toJson(const Action& action)
{
    return std::visit(
        Overloaded{
            [](const Say& say) {
                return named(ActionName::Say, {{"text", say.text}});
            },
            [](const Ask& ask) {
                return named(ActionName::Ask, {{"text", ask.text}});
            },
            [](const Pass&) { return named(ActionName::Pass); },
            [](const MakeMove& made) {
                return named(ActionName::Move, {{"move", toJson(made.move)}, {"text", made.confirmation}});
            },
            [](const TryMove& trial) {
                return named(ActionName::Try, {{"move", toJson(trial.move)}});
            },
            [](const Submit& submit) {
                return named(ActionName::Submit,
                             {{"pieces", toJson(submit.pieces)}, {"confidence", orNull(submit.confidence)}});
            },
            [](const Interpret& list) {
                return named(ActionName::List, {{"list", arrayOf(list.interpretations, interpretationJson)},
                                                {"confidence", orNull(list.confidence)}});
            },
            [](const Pick& pick) {
                return named(ActionName::Pick, {{"number", orNull(pick.number)}});
            },
            [](const Decline&) { return named(ActionName::Decline); },
            [](const Done&) { return named(ActionName::Done); },
            [](const Unreadable&) -> Json {
                throw std::invalid_argument("no person sends an unreadable reply");
            }},
        action);
}

Action actionFrom(const JsonNode& node)
{
    const auto confidence = numberIn(node, "confidence", highestConfidence);
    switch (node["action"].as<ActionName>()) {
    case ActionName::Say:
        return Say{node["text"].utterance()};
    case ActionName::Ask:
        return Ask{node["text"].utterance()};
    case ActionName::Pass:
        return Pass{};
    case ActionName::Move:
        return MakeMove{moveFrom(node["move"]), wordsIn(node, "text")};
    case ActionName::Try:
        return TryMove{moveFrom(node["move"])};
    case ActionName::Submit:
        return Submit{piecesFrom(node["pieces"]), std::nullopt, confidence};
    case ActionName::List: {
        Interpret list{{}, confidence};
        for (const JsonNode& listed : node["list"].items()) {
            list.interpretations.push_back({wordsIn(listed, "words"), piecesFrom(listed["pieces"])});
        }
        return list;
    }
    case ActionName::Pick:
        return Pick{numberIn(node, "number", mostInterpretations)};
    case ActionName::Decline:
        return Decline{};
    case ActionName::Done:
        break;
    }
    return Done{};
}

Json updateFor(const SeatSession& session, std::size_t sinceStep)
{
    const auto pending = session.pendingLine();
    Json json{{"view", toJson(session.view())},
              {"first_step", session.firstStep()},
              {"lines", Json::array()},
              {"pending", pending ? toJson(*pending) : Json()}};
    for (std::size_t step = std::max(sinceStep, session.firstStep()); step < session.stepCount(); ++step) {
        json["lines"].emplace_back(toJson(session.lineOf(step)))["step"] = step;
    }
    return json;
}

std::optional<std::string> actOn(SeatSession& session, const JsonNode& node)
{
    constexpr int day = 24 * 3600 * 1000;
    const auto times = node.find("thinking_ms")
                           ? std::optional(ScreenTimes{node["thinking_ms"].integer(0, day),
                                                       node["typing_ms"].integer(0, day)})
                           : std::nullopt;
    return session.act(RequestId{node["request"].integer(0)}, actionFrom(node), times);
}

Json draftFor(const SeatSession& session, const JsonNode& node)
{
    constexpr std::size_t mostEdits = 1000;
    const SeatView view = session.view();
    if (!view.request || !view.controls.building) {
        return {};
    }
    const std::vector<JsonNode> edits = node["edits"].items();
    if (edits.size() > mostEdits) {
        node["edits"].fail("a draft has at most 1,000 edits");
    }
    BuildDraft draft(*view.controls.building, session.phrases());
    BuildDraft::Preview last;
    const auto mayKeep = [&] {
        return draft.controls().takesLists && !draft.isEmpty() && draft.keptCount() + 1 < mostInterpretations;
    };
    for (const JsonNode& edit : edits) {
        if (!edit.flagOr("keep")) {
            const BoardSize size = draft.board().size();
            last = draft.use({edit["kind"].as<MoveKind>(), edit["color"].as<Color>(),
                              edit["size"].as<PieceSize>(), edit["turns"].integer(0, 3)},
                             {edit["x"].integer(0, size.width - 1), edit["z"].integer(0, size.depth - 1)});
        } else if (mayKeep()) {
            draft.keep();
        }
    }
    const auto change = draft.lastChange();
    const bool removes = draft.controls().isOneMove && change && change->first == MoveKind::Remove;
    const auto action = draft.action(numberIn(node, "confidence", highestConfidence));
    const auto trial = view.controls.mayTry ? draft.trial() : std::nullopt;
    return {{"board", toJson(draft.board().pieces())},
            {"removed", toJson(removes ? std::vector{change->second} : std::vector<Piece>())},
            {"refusal", nameOrNull(last.refusal)},
            {"empty", draft.isEmpty()},
            {"kept", draft.keptCount()},
            {"may_keep", mayKeep()},
            {"action", action ? toJson(*action) : Json()},
            {"trial", trial ? toJson(*trial) : Json()}};
}

} // namespace tacit
