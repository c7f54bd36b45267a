#include "games/speaker/bwim.h"

#include "base/csv.h"
#include "base/text.h"
#include "base/text_file.h"
#include "models/reply_text.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace tacit::bwim {
namespace {

using speaker::Omission;
using speaker::TrialKind;

const QString& blockPattern()
{
    static const QString number = R"(\s*+,\s*+\(?([-+−]?\d{1,9}(?:\.\d{1,9})?))";
    static const QString pattern = R"(\b([A-Za-z]{2,20})["']?)" + number + number + number + R"((?![\d]))";
    return pattern;
}

tl::expected<Piece, Refusal> blockIn(const QRegularExpressionMatch& match)
{
    const auto color = fromName<Color>(match.captured(1).toLower().toStdString());
    if (!color) {
        return tl::make_unexpected(Refusal::WrongColor);
    }
    std::array<int, 3> index{};
    for (int axis = 0; axis < 3; ++axis) {
        const double value = match.captured(axis + 2).replace(u'−', u'-').toDouble();
        const double steps = (value - (axis == 1 ? groundLevel : gridOrigin)) / blockPitch;
        if (steps != std::floor(steps)) {
            return tl::make_unexpected(Refusal::OffBoard);
        }
        index.at(axis) = static_cast<int>(steps);
    }
    return Piece(*color, {index[0], index[1], index[2]});
}

Board structureIn(const CsvTable& table, const CsvRow& row, std::string_view column)
{
    static const QRegularExpression whole(QRegularExpression::anchoredPattern(blockPattern()));
    static const QRegularExpression separators("[;\n]");
    static const QStringList spellingsOfNothing{"", "na", "nan", "n/a", "none", "null", "-"};
    std::vector<Piece> pieces;
    QStringList entries;
    const auto refuse = [&](const QString& entry, std::string_view cause) {
        table.fail(row, column, fmt::format("\"{}\": {}", shortened(entry.toStdString(), 40), cause));
    };
    for (const QString& part : toQString(table.cell(row, column)).split(separators)) {
        const QString entry = part.simplified();
        if (spellingsOfNothing.contains(entry.toLower())) {
            continue;
        }
        const auto match = whole.match(entry);
        if (!match.hasMatch()) {
            refuse(entry, "expected a block such as Red,0,50,0");
        }
        const auto piece = blockIn(match);
        if (!piece) {
            refuse(entry, explain(piece.error()));
        }
        pieces.push_back(*piece);
        entries.push_back(entry);
    }
    auto board = assemble(pieces, gridRules);
    if (!board) {
        refuse(entries.at(static_cast<qsizetype>(board.error().piece)), explain(board.error().refusal));
    }
    return std::move(*board);
}

speaker::Stimulus stimulusIn(const CsvTable& table, const CsvRow& row)
{
    speaker::Stimulus stimulus{.id = lowercased(table.cell(row, "trialNumber"))};
    const std::string type = lowercased(table.cell(row, "trialType"));
    if (type == "color_under" || type == "number_under") {
        if (!stimulus.id.ends_with('a') && !stimulus.id.ends_with('b')) {
            table.fail(row, "trialNumber",
                       "an underspecified trial's number ends in a (cancelled) or b (contextual)");
        }
        stimulus.omits = type == "color_under" ? Omission::Color : Omission::Count;
        stimulus.kind = stimulus.id.ends_with('a') ? TrialKind::Cancelled : TrialKind::Contextual;
    } else if (type != "fully_spec") {
        table.fail(row, "trialType",
                   fmt::format("expected fully_spec, color_under or number_under, found \"{}\"",
                               shortened(type, 40)));
    }
    if (stimulus.id.empty()) {
        table.fail(row, "trialNumber", "the trial has no number");
    }
    const bool inWords = !table.cell(row, "sentenceW").empty() || !table.hasColumn("sentenceD");
    const std::string_view sentence = inWords ? "sentenceW" : "sentenceD";
    stimulus.text = toQString(table.cell(row, sentence)).simplified().toStdString();
    if (const auto fault = speaker::faultInInstruction(stimulus.text)) {
        table.fail(row, sentence, *fault);
    }
    stimulus.start = structureIn(table, row, "startStructure");
    stimulus.goal = structureIn(table, row, "targetStructure");
    if (stimulus.goal.isEmpty()) {
        table.fail(row, "targetStructure", "the goal has no blocks");
    }
    return stimulus;
}

/// Returns the last rating in the text, since a model may first repeat the scale. A rating that is not a
/// whole number gives 0.
std::optional<int> ratingIn(const QString& text)
{
    static const QRegularExpression rating(
        R"(\b(?:Rating|Confidence)[\s*`\]]*+[:=;]?[\s*`]*+(-?\d{1,4}(?:\.\d{1,4})?))",
        QRegularExpression::CaseInsensitiveOption);
    std::optional<int> last;
    for (const auto& match : rating.globalMatch(text)) {
        const double value = match.captured(1).toDouble();
        last = value == std::floor(value) ? static_cast<int>(value) : 0;
    }
    return last;
}

const QRegularExpression& readingMark()
{
    static const QRegularExpression mark(R"(\[\s*+READING\s*+\d{0,3}\s*+\][\s*`;:]*+)",
                                         QRegularExpression::CaseInsensitiveOption);
    return mark;
}

tl::expected<Action, std::string> interpretationsIn(const QString& text)
{
    static const QRegularExpression start(R"(\[\s*+BUILD\s*+\]|)" + blockPattern(),
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression trailing(R"((?<![\s;:|])[\s;:|]++$)");
    constexpr std::size_t longestWords = 500;
    Interpret list{.confidence = ratingIn(text)};
    for (const QString& entry : text.split(readingMark()).mid(1)) {
        const qsizetype blocks = entry.indexOf(start);
        const auto submit =
            blocks < 0 ? tl::make_unexpected("a [READING] has no blocks") : parseBlocks(entry.mid(blocks));
        if (!submit) {
            return tl::make_unexpected(submit.error());
        }
        list.interpretations.push_back(
            {shortened(onOneLine(withoutWrapping(entry.left(blocks).remove(trailing))), longestWords),
             submit->pieces, submit->impossible});
    }
    return list;
}

} // namespace

tl::expected<Submit, std::string> parseBlocks(const QString& text)
{
    static const QRegularExpression block(blockPattern());
    static const QRegularExpression brokenBlock(R"(\b[A-Za-z]{2,20}\s*+,\s*+[-+]?\d)");
    static const QRegularExpression filling(
        R"(^[\s;,.:`*"'()\[\]|-]*+(?:(?:text|plaintext)\s*+)?(?:\d+[.)]\s*+)?$)");
    Submit submit;
    qsizetype end = 0;
    bool any = false;
    for (const auto& match : block.globalMatch(text)) {
        const QString between = text.mid(end, match.capturedStart() - end);
        // Prose after the list may mention blocks again.
        if (any && !filling.match(between).hasMatch()) {
            break;
        }
        if (const auto piece = blockIn(match)) {
            submit.pieces.push_back(*piece);
        } else {
            submit.impossible = piece.error();
        }
        if (!any && between.contains(brokenBlock)) {
            return tl::make_unexpected("a block is not in the form Color,X,Y,Z");
        }
        any = true;
        end = match.capturedEnd();
    }
    static const QRegularExpression brokenNext(R"(^[\s;,]*+[A-Za-z]{2,20}\s*+,\s*+[-+]?\d)");
    if (text.mid(end).contains(brokenNext)) {
        return tl::make_unexpected("a block is not in the form Color,X,Y,Z");
    }
    if (!any && !filling.match(text).hasMatch()) {
        return tl::make_unexpected("no blocks in the form Color,X,Y,Z follow [BUILD]");
    }
    return submit;
}

speaker::StimulusList readStimuli(const QString& path, std::string_view text, const std::string& name)
{
    constexpr auto required = nameList("trialNumber", "trialType", "startStructure", "targetStructure");
    const CsvTable table(path, text, required);
    speaker::StimulusList list{name};
    std::set<std::string> ids;
    for (const CsvRow& row : table.rows()) {
        list.stimuli.push_back(stimulusIn(table, row));
        if (!ids.insert(list.stimuli.back().id).second) {
            table.fail(row, "trialNumber", fmt::format("trial {} is listed twice", list.stimuli.back().id));
        }
    }
    if (list.stimuli.empty()) {
        throw InputError(path, "", "the list has a header but no trials");
    }
    speaker::findUnsaidBlocks(list);
    return list;
}

tl::expected<Action, std::string> parseBuilderReply(std::string_view reply)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression build(R"(\[\s*BUILD\s*\]|\bBUILD\s*+[;:]|\bCoordinates\s*+:)", anyCase);
    static const QRegularExpression ask(R"((?:\[\s*ASK\s*\]|\bASK\s*+[;:])[\s*`;:]*+([^\n]*))", anyCase);
    static const QRegularExpression decline(R"(\[\s*DECLINE\s*\])", anyCase);
    // Small models go on to make up the feedback, and then the next trial with its build.
    static const QRegularExpression madeUp(
        R"(^\[(?:BUILD|ASK)\].*\s+\K(?:Result|Feedback): (?:correct|incorrect|failed|malformed)\b)",
        anyCase | QRegularExpression::MultilineOption);
    QString text = toQString(splitThoughts(reply).speech);
    if (const auto feedback = madeUp.match(text); feedback.hasMatch()) {
        text.truncate(feedback.capturedStart());
    }
    if (text.contains(readingMark())) {
        return interpretationsIn(text);
    }
    const auto chosen = finalCommand(text, {&build, &ask, &decline});
    if (!chosen) {
        return tl::make_unexpected("neither [BUILD] nor [ASK] was found");
    }
    if (chosen->regularExpression() == ask) {
        const std::string asked = withoutWrapping(chosen->captured(1));
        return asked.empty() ? tl::make_unexpected("no question follows [ASK]")
                             : tl::expected<Action, std::string>(Ask{asked});
    }
    if (chosen->regularExpression() == decline) {
        return Decline{};
    }
    auto submit = parseBlocks(text.mid(chosen->capturedEnd()));
    if (submit) {
        submit->confidence = ratingIn(text);
    }
    return submit;
}

} // namespace tacit::bwim
