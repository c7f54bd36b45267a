#include "labels/label_table.h"

#include "base/setting.h"
#include "base/text_file.h"
#include "base/workbook.h"
#include <QRegularExpression>
#include <set>

namespace tacit {

namespace {

constexpr auto utteranceColumns = nameList("utterance_id", "utt_id", "instance_id", "item_id", "message_id",
                                           "unit_id", "segment_id", "id", "item", "unit", "utterance");
constexpr auto annotatorColumns = nameList("annotator", "annotator_id", "rater", "rater_id", "coder",
                                           "coder_id", "worker_id", "user_id", "user", "judge");
constexpr auto gameColumns = nameList("game_id", "dialogue_id", "conversation_id", "dialogue", "conversation",
                                      "transcript_id", "ticket_id", "chat_id", "session_id", "game");
constexpr auto dimensionColumns = nameList("maxim", "dimension", "question", "variable");
constexpr auto valueColumns = nameList("value", "label", "rating", "code", "answer");
/// These say something about an utterance or a label, and are no dimension and no annotator.
constexpr auto detailColumns =
    nameList("source", "kinds", "evidence", "note", "notes", "comment", "comments", "remark", "remarks",
             "context", "words", "intent", "blind", "stale", "codebook", "time", "timestamp", "date", "text",
             "displayed_text", "message", "speaker", "seat", "turn", "condition", "final", "gold",
             "consensus", "adjudicated", "majority", "agreed", "resolved");

/// A data frame with a gap in a column of whole numbers writes 7 as 7.0.
std::string idIn(const CsvTable& table, const CsvRow& row, std::string_view column)
{
    static const QRegularExpression emptyFraction(R"(^\d+\K\.0$)");
    return column.empty() ? "" : toQString(table.text(row, column)).remove(emptyFraction).toStdString();
}

Label detailsIn(const CsvTable& table, const CsvRow& row)
{
    static const QRegularExpression separators(R"([;,|\s]+)");
    static const QRegularExpression span(R"((\d{1,9})-(\d{1,9}))");
    const auto word = [&](const char* column) {
        const std::string lower = lowercased(table.cell(row, column));
        return isMissingValue(lower) || lower == "none" ? "" : lower;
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

/// Says which cells of a row hold which labels.
class LabelLayout {
public:
    LabelLayout(const QString& path, const CsvTable& table)
        : m_table(table), m_utterance(utteranceColumnOf(table)), m_annotator(annotatorColumnOf(table)),
          m_game(table.firstOf(gameColumns)), m_dimension(table.firstOf(dimensionColumns))
    {
        const std::string value = m_annotator.empty() ? "" : table.firstOf(valueColumns);
        if (!value.empty() && !m_dimension.empty()) {
            m_value = value;
            return;
        }
        findColumns();
        if (m_utterance.empty() || m_columns.size() < (m_annotator.empty() ? 2U : 1U)) {
            throw InputError(
                path, "",
                fmt::format(
                    "a table of labels needs a column utterance_id, and either one for each annotator, or a "
                    "column annotator with maxim and value or with one for each maxim. Its columns are {}",
                    shortened(listed(table.names(), "and"), 300)));
        }
    }

    const std::string& gameColumn() const { return m_game; }

    /// Says which columns were taken for what, unless their names leave no doubt.
    std::optional<std::string> note() const
    {
        std::vector<std::string> names;
        std::ranges::copy(m_columns | std::views::keys, std::back_inserter(names));
        if (std::ranges::all_of(names,
                                [](const std::string& name) { return knownDimension(name).has_value(); })) {
            return std::nullopt;
        }
        return fmt::format("Taken as {}: {}.", m_annotator.empty() ? "annotators" : "dimensions",
                           listed(names, "and"));
    }

    void read(const CsvRow& row, LabelTable& labels) const
    {
        const std::string dimension = m_dimension.empty() ? "label" : m_table.text(row, m_dimension);
        if (dimension.empty()) {
            m_table.fail(row, m_dimension, "the cell is empty");
        }
        if (!m_value.empty()) {
            add(row, m_table.text(row, m_annotator), dimension, m_table.text(row, m_value), labels);
        }
        for (const auto& [name, columns] : m_columns) {
            const std::string value = valueIn(row, name, columns);
            if (!m_annotator.empty()) {
                add(row, m_table.text(row, m_annotator), name, value, labels);
            } else if (const auto both = annotatorAndDimensionIn(name)) {
                add(row, both->first, both->second, value, labels);
            } else {
                add(row, name, dimension, value, labels);
            }
        }
    }

private:
    /// Splits a name such as "ann_manner" or "Manner (Bo)".
    static std::optional<std::pair<std::string, std::string>> annotatorAndDimensionIn(const std::string& name)
    {
        static const QRegularExpression first(R"(^(.+?)[ _.:(-]+(.+?)\)?$)");
        static const QRegularExpression last(R"(^(.+)[ _.:(-](.+?)\)?$)");
        for (const QRegularExpression* pattern : {&first, &last}) {
            const auto match = pattern->match(toQString(name));
            const std::string left = match.captured(1).trimmed().toStdString();
            const std::string right = match.captured(2).toStdString();
            if (knownDimension(left) || knownDimension(right)) {
                return knownDimension(left) ? std::pair(right, left) : std::pair(left, right);
            }
        }
        return std::nullopt;
    }

    /// Potato gives each choice a column, such as "manner.kept", which is filled where it was chosen.
    void findColumns()
    {
        static const QRegularExpression ofChoice(R"(^(.+?)(?::::|\.)(.+)$)");
        const auto isOneOf = [](const std::string& name, std::span<const std::string_view> names) {
            return std::ranges::count(names, columnKey(name), columnKey) > 0;
        };
        std::map<std::string, std::vector<std::pair<std::string, std::string>>> choices;
        for (const std::string& name : m_table.names()) {
            if (name == m_utterance || name == m_annotator || name == m_dimension ||
                name.starts_with("(column") ||
                (!knownDimension(name) && (isOneOf(name, detailColumns) || isOneOf(name, gameColumns) ||
                                           isOneOf(name, utteranceColumns)))) {
                continue;
            }
            const auto match = ofChoice.match(toQString(name));
            const bool isChoice = match.hasMatch() && !m_annotator.empty();
            choices[isChoice ? match.captured(1).toStdString() : name].emplace_back(
                name, isChoice ? match.captured(2).toStdString() : "");
        }
        const auto isKnown = [](const auto& entry) { return knownDimension(entry.first).has_value(); };
        // A sheet that was made from Tacit's table of utterances has many other columns.
        if (!m_annotator.empty() && m_table.hasColumn("text") && std::ranges::any_of(choices, isKnown)) {
            std::erase_if(choices, std::not_fn(isKnown));
        }
        m_columns = std::move(choices);
    }

    std::string valueIn(const CsvRow& row, const std::string& name,
                        const std::vector<std::pair<std::string, std::string>>& columns) const
    {
        if (columns.front().second.empty()) {
            return m_table.text(row, name);
        }
        std::vector<std::string> chosen;
        for (const auto& [column, choice] : columns) {
            const std::string cell = categoryOf(m_table.text(row, column));
            if (!isMissingValue(cell) && cell != "false" && (cell != "0" || choice == "0")) {
                // A slider has one column, which holds its number.
                const bool isTick =
                    columns.size() > 1 || cell == "true" || cell == "1" || cell == categoryOf(choice);
                chosen.push_back(isTick ? choice : cell);
            }
        }
        return fmt::format("{}", fmt::join(chosen, ";"));
    }

    LabelSource sourceOf(const CsvRow& row, const std::string& annotator) const
    {
        const std::string source = lowercased(m_table.cell(row, "source"));
        LabelSource named{source == "model" ? "judge" : source, onOneLine(annotator)};
        if (!named.isMachine() && source != LabelSource::review && source != LabelSource::adjudication) {
            named.source = LabelSource::human;
        }
        named.annotator = named.annotator.empty() && named.isMachine() ? named.source : named.annotator;
        if (named.annotator.empty()) {
            m_table.fail(row, m_annotator, "the annotator's name is missing");
        }
        return named;
    }

    void add(const CsvRow& row, const std::string& annotator, const std::string& dimension,
             const std::string& value, LabelTable& labels) const
    {
        if (isMissingValue(value)) {
            ++labels.missing[value];
            return;
        }
        LabelRow read = labelRowOf(sourceOf(row, annotator), dimension, value);
        LabelRecord& record = read.record;
        record.utteranceId = idIn(m_table, row, m_utterance);
        if (record.utteranceId.empty()) {
            m_table.fail(row, m_utterance, "the utterance's id is missing");
        }
        const std::string blind = lowercased(m_table.cell(row, "blind"));
        const std::size_t mark = record.utteranceId.rfind(":u");
        read.place = m_table.placeOf(row);
        read.game = idIn(m_table, row, m_game);
        read.game =
            read.game.empty() && mark != std::string::npos ? record.utteranceId.substr(0, mark) : read.game;
        record.time = QDateTime::fromString(toQString(m_table.cell(row, "time")), Qt::ISODateWithMs);
        record.codebook = m_table.text(row, "codebook");
        record.blind = parseNumber<double>(blind) != 0.0 && blind != "false" && blind != "no" &&
                       read.source.source != LabelSource::review;
        if (record.label && !m_value.empty()) {
            Label detailed = detailsIn(m_table, row);
            detailed.value = record.label->value;
            detailed.choices = record.label->choices;
            detailed.kinds = detailed.kinds.empty() ? record.label->kinds : detailed.kinds;
            record.label = std::move(detailed);
        }
        labels.rows.push_back(std::move(read));
    }

    const CsvTable& m_table;
    std::string m_utterance;
    std::string m_annotator;
    std::string m_game;
    std::string m_dimension;
    /// It is set if each row is one label.
    std::string m_value;
    /// Otherwise these are the dimensions or the annotators, each with its columns and the choices that they
    /// stand for.
    std::map<std::string, std::vector<std::pair<std::string, std::string>>> m_columns;
};

/// Returns the flout whose kinds these are, if they are kinds of this maxim in games or in talk.
std::optional<Label> floutOfKinds(Maxim maxim, const std::vector<std::string>& names)
{
    for (const bool hasBoard : {true, false}) {
        if (const auto chosen = Codebook::current().guideFor(hasBoard)[maxim].choose(names);
            chosen && chosen->choices && !chosen->choices->empty()) {
            return Label{Verdict::Flouted, *chosen->choices};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string_view> labelColumnNames()
{
    std::vector<std::string_view> names;
    for (const std::span<const std::string_view> some :
         std::initializer_list<std::span<const std::string_view>>{
             utteranceColumns, annotatorColumns, gameColumns, dimensionColumns, valueColumns}) {
        names.insert(names.end(), some.begin(), some.end());
    }
    std::ranges::copy(namesOf(Maxim{}), std::back_inserter(names));
    return names;
}

std::string utteranceColumnOf(const CsvTable& table)
{
    return table.firstOf(utteranceColumns);
}

std::string annotatorColumnOf(const CsvTable& table)
{
    return table.firstOf(annotatorColumns);
}

std::optional<Dimension> knownDimension(std::string_view name)
{
    const Dimension named = Dimension::named(name);
    const Codebook::Entry* own = named.maxim() ? nullptr : Codebook::current().findOwn(name);
    return named.maxim() ? named : (own != nullptr ? std::optional(own->dimension) : std::nullopt);
}

bool isMissingValue(std::string_view text)
{
    constexpr auto blanks = nameList("", "na", "n/a", "nan", "null", "#n/a", "<na>", "-");
    return std::ranges::count(blanks, lowercased(trimmed(text))) > 0;
}

std::string categoryOf(std::string_view value)
{
    // Programs write one number as 1, 1.0, 01 or "1,0".
    static const QRegularExpression number(R"(^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$)");
    static const QRegularExpression fullStop(R"((?<=\p{L})\.$)");
    std::set<std::string> parts;
    for (const QString& part : toQString(value)
                                   .normalized(QString::NormalizationForm_KC)
                                   .toLower()
                                   .split(u';', Qt::SkipEmptyParts)) {
        QString plain = part.trimmed().replace(u'\u2212', u'-');
        // Adding zero turns a negative zero into a plain one.
        parts.insert(plain.contains(number) ? fmt::format("{}", plain.replace(u',', u'.').toDouble() + 0.0)
                                            : part.trimmed().remove(fullStop).toStdString());
    }
    return fmt::format("{}", fmt::join(parts, ";"));
}

tl::expected<Label, std::string> labelFromValue(const Dimension& dimension, std::string_view value)
{
    const std::string category = categoryOf(value);
    const auto verdict = fromName<Verdict>(category);
    if (verdict && (dimension.maxim() || verdict == Verdict::Unsure)) {
        return Label{*verdict};
    }
    const std::vector<std::string_view> parts = split(category, ';');
    const std::vector<std::string> names(parts.begin(), parts.end());
    if (const auto maxim = dimension.maxim()) {
        if (const auto flout = floutOfKinds(*maxim, names)) {
            return *flout;
        }
        return tl::make_unexpected(
            fmt::format("expected {}, found \"{}\"", listed(namesOf(Verdict{})), shortened(category, 40)));
    }
    const Codebook::Entry* entry = Codebook::current().findOwn(dimension.name());
    return entry != nullptr ? entry->choose(names) : Label{.choices = names};
}

LabelRow labelRowOf(const LabelSource& source, std::string_view dimension, std::string_view value)
{
    LabelRow row{.source = source, .category = categoryOf(value)};
    row.record.dimension = knownDimension(dimension).value_or(Dimension::named(dimension));
    if (const auto label = labelFromValue(row.record.dimension, value)) {
        row.record.label = *label;
        row.category = categoryOf(label->valueText());
    }
    return row;
}

LabelTable readLabelTable(const QString& path, const CsvTable& table, std::vector<std::string>& errors)
{
    const LabelLayout layout(path, table);
    LabelTable labels;
    std::vector<LabelRow>& rows = labels.rows;
    for (const CsvRow& row : table.rows()) {
        try {
            table.requireWhole(row);
            layout.read(row, labels);
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
    if (const auto note = layout.note()) {
        labels.notes.push_back(*note);
    }
    // Ids may start again in each game, so a row without its game could belong to any.
    const bool namesGames = !layout.gameColumn().empty() &&
                            std::ranges::any_of(rows, [](const LabelRow& row) { return !row.game.empty(); });
    // If the table uses the codebook's values, any other value is a mistake and not a category.
    const bool usesVerdicts = std::ranges::any_of(rows, [](const LabelRow& row) {
        return row.record.dimension.maxim() && (row.category == "kept" || row.category == "flouted");
    });
    std::erase_if(rows, [&](const LabelRow& row) {
        std::string fault;
        if (namesGames && row.game.empty()) {
            fault = layout.gameColumn() + " is empty here, and filled in on other rows";
        } else if (!row.record.label && (usesVerdicts || !row.record.dimension.maxim())) {
            fault = labelFromValue(row.record.dimension, row.category).error();
        }
        if (!fault.empty()) {
            errors.emplace_back(InputError(path, row.place, fault).what());
        }
        return !fault.empty();
    });
    // "Ann" and "ann" are one person, under the first spelling.
    std::map<QString, std::string> spellings;
    for (LabelRow& row : rows) {
        row.source.annotator =
            spellings.try_emplace(toQString(row.source.annotator).toCaseFolded(), row.source.annotator)
                .first->second;
    }
    return labels;
}

LabelTable readLabelTable(const QString& path, std::vector<std::string>& errors)
{
    const std::vector<std::string_view> known = labelColumnNames();
    std::vector<Sheet> sheets =
        isWorkbook(path) ? readWorkbook(path) : std::vector{Sheet::of(path, readText(path), known)};
    LabelTable labels = readLabelTable(path, CsvTable(sheets.front(), known), errors);
    if (sheets.size() > 1) {
        labels.notes.push_back(fmt::format("Only the first sheet, {}, was read.", sheets.front().name));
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
