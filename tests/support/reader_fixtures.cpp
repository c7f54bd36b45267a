#include "support/reader_fixtures.h"

#include "base/data_files.h"
#include "labels/label_score.h"
#include "labels/reader_prompt.h"

namespace tacit::test {
namespace {

Json wallStatement(const std::string& text, const Piece& piece, bool removes)
{
    Json cells = Json::array();
    for (const Cell cell : piece.cells()) {
        const auto names = cellNames();
        cells.push_back(*std::ranges::find_if(
            names, [&](const std::string& name) { return cellNamed(name, Frame::Physical)->cell == cell; }));
    }
    return {{"words", text},
            {"act", removes ? "remove" : "place"},
            {"color", nameOf(piece.color())},
            {"options", Json::array({cells})}};
}

Json gridStep(const std::string& text, const Piece& piece, bool removes)
{
    return {{"words", text},
            {"act", removes ? "remove" : "add"},
            {"color", nameOf(piece.color())},
            {"count", 1},
            {"squares", Json::array({Json::array({piece.first().x + 1, piece.first().z + 1})})}};
}

Json answerTo(const KnownCase& known)
{
    const Situation& situation = known.situation;
    const bool onWall = situation.world == World::Walls;
    const auto flouts = [&](Maxim maxim) { return known.expected.at(maxim) == Verdict::Flouted; };
    const Board after = known.built.value_or(situation.goal.value_or(situation.board));
    Json steps = Json::array();
    for (const bool removes : {true, false}) {
        for (const Piece& piece :
             removes ? piecesNotIn(situation.board, after) : piecesNotIn(after, situation.board)) {
            steps.push_back((onWall ? wallStatement : gridStep)(situation.text, piece, removes));
        }
    }
    Json reply{{"remarks", Json::array()}, {"problems", Json::array()}};
    for (const auto& [maxim, kind] : {std::pair{Maxim::Relation, "off-task"}, {Maxim::Manner, "obscure"}}) {
        if (flouts(maxim)) {
            reply["remarks"].push_back(Json::object({{"kind", kind}}));
        }
    }
    for (const auto& [maxim, kind] :
         {std::pair{Maxim::Quantity, "count-unsaid"}, {Maxim::Quality, "not-there"}}) {
        if (flouts(maxim) && onWall) {
            steps.push_back({{"words", situation.text},
                             {"act", "place"},
                             {"color", "red"},
                             {"options", Json::array()},
                             {"problem", kind}});
        } else if (flouts(maxim)) {
            reply["problems"].push_back(Json::object({{"kind", kind}}));
        }
    }
    reply["statements"] = steps;
    reply["readings"] = Json::array({Json::object({{"steps", steps}})});
    return reply;
}

} // namespace

bool isForReader(const MockService::Request& request)
{
    return request.system().starts_with("You read one utterance");
}

std::string readerReply(std::string_view fields)
{
    return fmt::format(R"({{"remarks":[],"unread":[],"cannot_tell":false,{}}})", fields);
}

std::string stackReply(std::string_view words, std::string_view color, int count)
{
    return readerReply(fmt::format(
        R"("readings":[{{"steps":[{{"words":"{}","act":"add","squares":[[5,5]],"color":"{}","count":{}}}]}}])",
        words, color, count));
}

std::string answerToCheck(const MockService::Request& request)
{
    static const std::vector<KnownCase> cases = readKnownCases(resourcePath("reader-check.jsonl"));
    const auto known = std::ranges::find_if(cases, [&](const KnownCase& own) {
        return request.lastMessage().ends_with(dumpJson(own.situation.text));
    });
    return known == cases.end() ? "" : dumpJson(answerTo(*known));
}

} // namespace tacit::test
