#include "labels/reader_reply_parts.h"
#include "language/realise/realiser.h"
#include "language/statements/readings.h"

namespace tacit::reply {
namespace {

enum class Problem : std::uint8_t { CountUnsaid, PlaceUnsaid, Ambiguous, NotThere, Impossible, AlreadyDone };
constexpr auto namesOf(Problem /*tag*/)
{
    return nameList("count-unsaid", "place-unsaid", "ambiguous", "not-there", "impossible", "already-done");
}

DoubtKind doubtOf(Problem problem)
{
    using enum DoubtKind;
    return std::array{NoCount, NoPlace, Ambiguous, NoReferent, Impossible, AlreadyDone}.at(
        static_cast<std::size_t>(problem));
}

/// How much likelier a value that context suggests is than each other value.
constexpr double contextWeight = 8;
/// Each later reading is this much as likely as the one before.
constexpr double readingDecay = 0.9;
constexpr std::size_t mostSteps = 200;

bool floats(const Board& board)
{
    return board.size() != gridRules.size;
}

/// One step of a reading: it adds the same stack of blocks to each of its squares, or removes it from each.
struct Step {
    bool removes = false;
    std::vector<Column> squares;
    /// The layer of its lowest block, where blocks may float.
    std::optional<int> layer;
    std::optional<Color> color;
    std::optional<int> count;
    std::optional<Color> suggestedColor;
    std::optional<int> suggestedCount;
    TextSpan words;
};

std::string squareName(Column square, const Board& board)
{
    const int last = board.size().width - 1;
    if (square.x % last == 0 && square.z % last == 0) {
        return fmt::format("in the {} {} corner", square.z == 0 ? "back" : "front",
                           square.x == 0 ? "left" : "right");
    }
    return floats(board) ? fmt::format("at column {}, row {}", square.x + 1, square.z + 1)
                         : describeSquare(square);
}

std::string glossOf(const Step& step, std::optional<Color> color, int count, const Board& board)
{
    const auto isCorner = [&](Column square) { return squareName(square, board).ends_with("corner"); };
    const auto& squares = step.squares;
    std::string where = squareName(squares.front(), board);
    if (squares.size() == 4 && std::ranges::all_of(squares, isCorner)) {
        where = "in each corner";
    } else if (squares.size() == 2) {
        where += ", and the same " + squareName(squares.back(), board);
    } else if (squares.size() > 2) {
        where = fmt::format("on each of {} squares, the first {} and the last {}", squares.size(), where,
                            squareName(squares.back(), board));
    }
    return fmt::format("{}{}{}{} {}", step.removes ? "remove " : "", numberWord(count), color ? " " : "",
                       color ? nameOf(*color) : "", where);
}

/// Applies the step to the board. Returns false if there is no room, or the blocks to remove are not there.
bool carryOut(const Step& step, std::optional<Color> color, int count, Board& board)
{
    for (const Column square : step.squares) {
        const int lowest = step.layer.value_or(board.heightOf(square) - (step.removes ? count : 0));
        for (int layer = lowest; layer < lowest + count; ++layer) {
            const Cell cell = cellAt(square, layer);
            const auto there = board.pieceAt(cell);
            if (step.removes && there && color.value_or(there->color()) == there->color()) {
                board.remove(*there);
            } else if (!step.removes && board.hasRoomFor({*color, cell}) &&
                       (floats(board) || gridRules.allows(*color))) {
                board.add({*color, cell});
            } else {
                return false;
            }
        }
    }
    return true;
}

/// Turns the readings in a reply into builds and doubts, by carrying out their steps on the board.
class GridGrounder {
public:
    GridGrounder(const Hearing& hearing, Statements& read) : m_hearing(hearing), m_read(read) {}

    void ground(const JsonNode& reply)
    {
        for (const JsonNode& node : reply.itemsOr("problems")) {
            doubt(doubtOf(node["kind"].as<Problem>()),
                  trimmed(node.textOr("words")).empty() ? TextSpan{} : wordsOf(node["words"]));
        }
        const auto readings = reply["readings"].items();
        std::vector<PartialReading> partials;
        int possible = 0;
        double weight = 1;
        for (const JsonNode& reading : std::span(readings).first(std::min(readings.size(), maxReadings))) {
            const std::vector<PartialReading> own = partialReadingsOf(reading, weight);
            partials.insert(partials.end(), own.begin(), own.end());
            possible += static_cast<int>(!own.empty());
            weight *= readingDecay;
        }
        std::vector<Reading> found = readingsOf(partials);
        if (found.empty() && m_obstacle && m_read.doubts.empty()) {
            m_read.doubts.push_back(*m_obstacle);
        } else if (possible > 1 && found.size() > 1 && m_read.doubts.empty()) {
            doubt(DoubtKind::Ambiguous, {});
        }
        // If the words are open to several readings but only one was found, the goal may be among the others,
        // so the list counts as incomplete.
        const bool isOpen = std::ranges::any_of(m_read.doubts, [](const Doubt& own) {
            return own.kind == DoubtKind::Ambiguous || own.kind == DoubtKind::NoCount;
        });
        m_read.buildsAreCut = m_read.buildsAreCut || std::max(readings.size(), found.size()) > maxReadings ||
                              (isOpen && found.size() == 1);
        found.resize(std::min(found.size(), maxReadings));
        m_read.builds = buildsOf(found, m_hearing.board);
        m_read.unclear = found.size() != 1 || !m_read.doubts.empty();
    }

private:
    void doubt(DoubtKind kind, TextSpan words)
    {
        if (const Doubt added{kind, words}; std::ranges::count(m_read.doubts, added) == 0) {
            m_read.doubts.push_back(added);
        }
    }

    /// An answer's steps may quote the instruction, whose words lie outside the utterance.
    TextSpan wordsOf(const JsonNode& node) const
    {
        const bool quotesEarlier = m_hearing.question && !findQuotation(node.text(), m_hearing.text) &&
                                   std::ranges::any_of(m_hearing.dialogue, [&](const Utterance& said) {
                                       return findQuotation(node.text(), said.text).has_value();
                                   });
        return quotesEarlier ? TextSpan{} : quotationIn(node, m_hearing.text);
    }

    Step stepFrom(const JsonNode& node) const
    {
        const BoardSize size = m_hearing.board.size();
        const auto countIn = [&](const std::string& key) {
            const auto count = node.find(key);
            constexpr int most = 99;
            return count && count->integer(0, most) > 0 ? std::optional(count->integer()) : std::nullopt;
        };
        const std::string act = lowercased(node["act"].text());
        if ((act != "add" && act != "remove") || node["squares"].items().empty()) {
            node.fail(R"(a step needs the act "add" or "remove", and at least one square)");
        }
        Step step{.removes = act == "remove",
                  .color = colorIn(node, "color"),
                  .count = countIn("count"),
                  .suggestedColor = colorIn(node, "suggested_color"),
                  .suggestedCount = countIn("suggested_count"),
                  .words = wordsOf(node["words"])};
        if (floats(m_hearing.board)) {
            step.layer = node["level"].integer(1, size.height) - 1;
        }
        for (const JsonNode& square : node["squares"].items()) {
            const auto numbers = square.items();
            if (numbers.size() != 2 || step.squares.size() == mostSteps) {
                square.fail("a square is [column, row], and is given once");
            }
            step.squares.push_back(
                {numbers[0].integer(1, size.width) - 1, numbers[1].integer(1, size.depth) - 1});
        }
        return step;
    }

    /// Adds to `next` a continuation of `partial` for each way to fill in the step's unsaid color and count.
    void continueWith(const Step& step, const PartialReading& partial,
                      std::vector<PartialReading>& next) const
    {
        std::vector<std::optional<Color>> colors{step.color};
        if (!step.color && !step.removes) {
            colors.assign(gridRules.colors.begin(), gridRules.colors.end());
        }
        for (int count = step.count.value_or(1); count <= step.count.value_or(partial.board.size().height);
             ++count) {
            for (const std::optional<Color> color : colors) {
                PartialReading own = partial;
                if (carryOut(step, color, count, own.board)) {
                    own.weight *= (!step.color && color && color == step.suggestedColor ? contextWeight : 1) *
                                  (!step.count && count == step.suggestedCount ? contextWeight : 1);
                    own.steps.push_back(glossOf(step, color, count, own.board));
                    next.push_back(std::move(own));
                }
            }
        }
    }

    std::vector<PartialReading> partialReadingsOf(const JsonNode& reading, double weight)
    {
        const auto nodes = reading["steps"].items();
        if (nodes.size() > mostSteps) {
            reading["steps"].fail(fmt::format("at most {} steps are taken", mostSteps));
        }
        std::vector<PartialReading> partials(nodes.empty() ? 0 : 1,
                                             {.weight = weight, .board = m_hearing.board});
        for (const JsonNode& node : nodes) {
            const Step step = stepFrom(node);
            if (!step.color && !step.removes) {
                doubt(DoubtKind::NoColor, step.words);
            }
            if (!step.count) {
                doubt(DoubtKind::NoCount, step.words);
            }
            std::vector<PartialReading> next;
            for (const PartialReading& partial : partials) {
                continueWith(step, partial, next);
            }
            if (next.empty() && !m_obstacle) {
                m_obstacle = {step.removes ? DoubtKind::NoReferent : DoubtKind::Impossible, step.words};
            }
            std::ranges::stable_sort(next, std::greater{}, &PartialReading::weight);
            m_read.buildsAreCut = m_read.buildsAreCut || next.size() > maxReadings;
            next.resize(std::min(next.size(), maxReadings));
            partials = std::move(next);
        }
        return partials;
    }

    const Hearing& m_hearing;
    Statements& m_read;
    /// The first step that could not be carried out.
    std::optional<Doubt> m_obstacle;
};

} // namespace

Json gridFields(const Board& board)
{
    const Json count = Json::object({{"anyOf", Json::array({typed("integer"), typed("null")})}});
    Json step{{"words", typed("string")},
              {"act", oneOf(nameList("add", "remove"))},
              {"squares", listOf(listOf(typed("integer")))},
              {"color", colorOr("unsaid")},
              {"count", count},
              {"suggested_color", colorOr("none")},
              {"suggested_count", count}};
    if (floats(board)) {
        step["level"] = typed("integer");
    }
    return {
        {"readings", listOf(objectOf(Json::object({{"steps", listOf(objectOf(step))}})))},
        {"problems", listOf(objectOf({{"kind", oneOf(namesOf(Problem{}))}, {"words", typed("string")}}))}};
}

void readGrid(const JsonNode& reply, const Hearing& hearing, Statements& read)
{
    if (hearing.seat == Seat::Builder) {
        return;
    }
    GridGrounder(hearing, read).ground(reply);
    // An answer that ignores the question is faulted for that alone, and not for what the instruction left
    // out.
    if (hearing.question &&
        std::ranges::count(read.remarks, RemarkKind::IgnoresQuestion, &Remark::kind) > 0) {
        std::erase_if(read.doubts, [](const Doubt& doubt) { return doubt.words == TextSpan{}; });
    }
    // In free building an utterance may be mere talk, but in the speaker game it must ask for some blocks.
    if (!floats(hearing.board) && read.builds.empty() && read.doubts.empty() && read.remarks.empty() &&
        !hearing.question) {
        read.reservation = "The model found no blocks to build in it.";
    }
}

} // namespace tacit::reply
