#include "base/text.h"
#include "base/text_file.h"
#include "exchange/imported_game.h"
#include "games/dialogue/state.h"
#include "labels/situation_file.h"

#include <QRegularExpression>

namespace tacit {
namespace {

const QRegularExpression& movePattern()
{
    static const QRegularExpression pattern(
        R"((place|pick)\s+(red|blue|green|yellow|purple|orange)\s+(-?\d{1,6})\s+(-?\d{1,6})\s+(-?\d{1,6})[\s,]*)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

void build(ImportedGame& imported, const QString& moves)
{
    Board board = imported.game().board();
    for (const auto& match : movePattern().globalMatch(moves)) {
        // The corpus counts from the middle of the ground, and upward from 1.
        const Cell cell{match.captured(3).toInt() + board.size().width / 2, match.captured(4).toInt() - 1,
                        match.captured(5).toInt() + board.size().depth / 2};
        const bool places = match.captured(1).toLower() == "place";
        const auto there = board.pieceAt(cell);
        if (!board.contains(cell) || (!places && !there)) {
            imported.note(fmt::format(
                "\"{}\" is not drawn, because {}.", match.captured().remove(u',').trimmed().toStdString(),
                board.contains(cell) ? "no block is there" : "it lies outside the board"));
            continue;
        }
        if (there) {
            board.remove(*there);
        }
        if (places) {
            board.add({*fromName<Color>(match.captured(2).toLower().toStdString()), cell});
        }
    }
    imported.endTurnAt(board, {.outcome = Outcome::Moved});
}

void importDialogue(const ImportJob& job, const JsonNode& node)
{
    constexpr auto world = World::Free;
    const std::string id = node["id"].json().is_string() ? node["id"].text() : dumpJson(node["id"].json());
    ImportedGame imported("minecraft", id + dumpJson(node["edus"].json()),
                          dialogue::Setup{id, world, Board(sizeOf(world))});
    for (const JsonNode& entry : node["edus"].items()) {
        const std::string speaker(trimmed(entry["speaker"].text()));
        const std::string& text = entry["text"].text();
        const bool builds = lowercased(speaker) == "builder";
        static const QRegularExpression compact(R"(^\s*(?:[01][a-z][a-z]\d[a-z]\s*)+$)");
        if (builds && toQString(text).contains(compact)) {
            entry["text"].fail("the moves are in the corpus's compact code, which Tacit does not read. Use "
                               "the files whose moves are written like \"place red 2 1 -1\"");
        }
        if (std::cmp_equal(imported.game().turn(), imported.game().results().size())) {
            imported.startTurn();
        }
        if (builds && !trimmed(text).empty() && toQString(text).remove(movePattern()).trimmed().isEmpty()) {
            build(imported, toQString(text));
        } else {
            imported.say({.seat = builds ? Seat::Builder : Seat::Speaker,
                          .act = builds ? buildersActIn(text) : SpeechAct::Instruction,
                          .text = text,
                          .speaker = speaker});
        }
    }
    imported.add(GameEnded{Ending::BuilderDone});
    job.keep(imported);
}

} // namespace

void importMinecraftDialogues(const ImportJob& job)
{
    const JsonNode root(job.json, job.path);
    const std::vector<JsonNode> dialogues =
        root.json().is_array() ? root.items() : std::vector<JsonNode>(1, root);
    for (std::size_t index = 0; index < dialogues.size(); ++index) {
        job.attempt(fmt::format("dialogue {}", index + 1), [&] { importDialogue(job, dialogues[index]); });
    }
}

} // namespace tacit
