#include "labels/label_table.h"

#include "base/csv.h"
#include "base/setting.h"
#include "base/text_file.h"

#include <QRegularExpression>

namespace tacit {
namespace {

bool isBlank(const std::string& lower)
{
    return lower.empty() || lower == "na" || lower == "n/a" || lower == "nan" || lower == "null" ||
           lower == "#n/a" || lower == "<na>" || lower == "-";
}

/// Programs write one number as 1, 1.0, 01 or "1,0".
std::string categoryOf(const std::string& cell)
{
    static const QRegularExpression number(R"(^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$)");
    QString lower = toQString(cell).toLower().replace(u'\u2212', u'-');
    // Adding zero turns a negative zero into a plain one.
    return lower.contains(number) ? fmt::format("{}", lower.replace(u',', u'.').toDouble() + 0.0)
                                  : toQString(cell).toLower().toStdString();
}

/// A data frame with a gap in a column of whole numbers writes 7 as 7.0.
std::string idIn(const CsvTable& table, const CsvRow& row, std::string_view column)
{
    static const QRegularExpression emptyFraction(R"(^\d+\K\.0$)");
    return column.empty() ? "" : toQString(table.text(row, column)).remove(emptyFraction).toStdString();
}

/// Returns the name of the column that identifies the game, or an empty name if the table has none.
std::string_view gameColumnOf(const CsvTable& table)
{
    constexpr auto names = nameList("game_id", "dialogue_id", "conversation_id", "dialogue", "conversation");
    const auto* found =
        std::ranges::find_if(names, [&](std::string_view name) { return table.hasColumn(name); });
    return found == names.end() ? "" : *found;
}

LabelSource sourceIn(const CsvTable& table, const CsvRow& row)
{
    const std::string source = lowercased(table.cell(row, "source"));
    LabelSource named{source == "model" ? "judge" : source, onOneLine(table.text(row, "annotator"))};
    if (!named.isMachine() && source != LabelSource::review && source != LabelSource::adjudication) {
        named.source = LabelSource::human;
    }
    named.annotator = named.annotator.empty() && named.isMachine() ? named.source : named.annotator;
    if (named.annotator.empty()) {
        table.fail(row, "annotator", "the annotator's name is missing");
    }
    return named;
}

Label detailsIn(const CsvTable& table, const CsvRow& row)
{
    static const QRegularExpression separators(R"([;,|\s]+)");
    static const QRegularExpression span(R"((\d{1,9})-(\d{1,9}))");
    const auto word = [&](const char* column) {
        const std::string lower = lowercased(table.cell(row, column));
        return isBlank(lower) || lower == "none" ? "" : lower;
    };
    Label label{.evidence = table.text(row, table.hasColumn("evidence") ? "evidence" : "note"),
                .context = word("context"),
                .intent = word("intent")};
    for (const QString& kind : toQString(word("kinds")).split(separators, Qt::SkipEmptyParts)) {
        label.kinds.push_back(kind.toStdString());
    }
    for (const auto& match : span.globalMatch(toQString(table.cell(row, "words")))) {
        label.words.push_back({match.captured(1).toULong(), match.captured(2).toULong()});
    }
    return label;
}

void addRow(const CsvTable& table, const CsvRow& row, Maxim maxim, std::string_view column,
            LabelTable& labels)
{
    const std::string category = categoryOf(table.text(row, column));
    if (isBlank(category)) {
        ++labels.missing[table.text(row, column)];
        return;
    }
    const std::string id = idIn(table, row, "utterance_id");
    if (id.empty()) {
        table.fail(row, "utterance_id", "the utterance's id is missing");
    }
    const std::string blind = lowercased(table.cell(row, "blind"));
    const std::size_t mark = id.rfind(":u");
    LabelRow read{row.line,
                  idIn(table, row, gameColumnOf(table)),
                  sourceIn(table, row),
                  category,
                  {id,
                   maxim,
                   {},
                   QDateTime::fromString(toQString(table.cell(row, "time")), Qt::ISODateWithMs),
                   table.text(row, "codebook")}};
    read.game = read.game.empty() && mark != std::string::npos ? id.substr(0, mark) : read.game;
    read.record.blind = parseNumber<double>(blind) != 0.0 && blind != "false" && blind != "no" &&
                        read.source.source != LabelSource::review;
    if (const auto verdict = fromName<Verdict>(category)) {
        read.record.label = column == "value" ? detailsIn(table, row) : Label{};
        read.record.label->value = *verdict;
    }
    labels.rows.push_back(std::move(read));
}

CsvTable tableIn(const QString& path, std::string_view text)
{
    try {
        return CsvTable(path, text,
                        nameList("utterance_id", "annotator", "quantity", "quality", "relation", "manner"));
    } catch (const InputError&) {
        return CsvTable(path, text, nameList("utterance_id", "annotator", "maxim", "value"));
    }
}

} // namespace

LabelTable readLabelTable(const QString& path, std::string_view text, std::vector<std::string>& errors)
{
    const CsvTable table = tableIn(path, text);
    LabelTable labels;
    std::vector<LabelRow>& rows = labels.rows;
    for (const CsvRow& row : table.rows()) {
        try {
            table.requireWhole(row);
            const auto named = fromName<Maxim>(lowercased(table.cell(row, "maxim")));
            if (named) {
                addRow(table, row, *named, "value", labels);
            } else if (table.hasColumn("maxim")) {
                table.fail(row, "maxim",
                           fmt::format("expected {}, found \"{}\"", listed(namesOf(Maxim{})),
                                       shortened(table.cell(row, "maxim"), 40)));
            } else {
                std::ranges::for_each(allOf<Maxim>(),
                                      [&](Maxim maxim) { addRow(table, row, maxim, nameOf(maxim), labels); });
            }
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    // Ids may start again in each game, so a row without its game could belong to any.
    if (std::ranges::any_of(rows, [](const LabelRow& row) { return !row.game.empty(); }) &&
        !gameColumnOf(table).empty()) {
        std::erase_if(rows, [&](const LabelRow& row) {
            if (row.game.empty()) {
                errors.emplace_back(InputError(path, atLine(row.line),
                                               fmt::format("{} is empty here, and filled in on other rows",
                                                           gameColumnOf(table)))
                                        .what());
            }
            return row.game.empty();
        });
    }
    // If the table uses the codebook's values, any other value is a mistake and not a category.
    if (std::ranges::any_of(
            rows, [](const LabelRow& row) { return row.category == "kept" || row.category == "flouted"; })) {
        std::erase_if(rows, [&](const LabelRow& row) {
            if (!row.record.label) {
                errors.emplace_back(
                    InputError(path, atLine(row.line),
                               fmt::format("expected {}, found \"{}\"", listed(namesOf(Verdict{})),
                                           shortened(row.category, 40)))
                        .what());
            }
            return !row.record.label;
        });
    }
    // "Ann" and "ann" are one person, under the first spelling.
    std::map<QString, std::string> spellings;
    for (LabelRow& row : rows) {
        row.source.annotator =
            spellings.try_emplace(toQString(row.source.annotator).toCaseFolded(), row.source.annotator)
                .first->second;
    }
    return labels;
}

std::string spansText(const std::vector<CharacterSpan>& spans)
{
    std::string text;
    for (const CharacterSpan span : spans) {
        text += fmt::format("{}{}-{}", text.empty() ? "" : ";", span.begin, span.end);
    }
    return text;
}

} // namespace tacit
