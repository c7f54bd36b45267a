#include "base/text_file.h"
#include "exchange/recorded_dialogue.h"

#include <QRegularExpression>

namespace tacit {

namespace {

/// A line that starts a speaker's turn, with or without a time before or after the name.
QRegularExpressionMatch spokenLineIn(QString line)
{
    // Zoom's chat and Otter's transcripts head a turn in ways of their own.
    static const QRegularExpression ofZoom(
        R"(^(\d\d?:\d\d:\d\d)\s+From\s+(.{1,80}?)(?:\s+[Tt]o\s+[^:]{1,100}?)?\s*:)");
    static const QRegularExpression ofOtter(R"(^([^\s:][^:]{0,60}?)  +(\d{1,3}:\d\d(?::\d\d)?)\s*$)");
    line.replace(ofZoom, R"(\1 \2: )").replace(ofOtter, R"(\1 (\2):)");
    static const QString stamp =
        R"((?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[T, ]+)?\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\s?[AaPp][Mm])?)";
    static const QRegularExpression pattern(
        R"(^[\s\x{200E}]*+(?<number>\d{1,5}[.)]?\s+)??(?:[\[(]?(?<before>)" + stamp +
            R"()[\])]?\s*+(?:-\s)?)?\*{0,2}+)"
            R"((?<name>[\p{L}\p{So}\d+~@][\p{L}\p{M}\p{So}\p{Sk}\x{200D}\d_.'’#+~-]{0,30}+)"
            R"((?: [\p{L}\p{M}\p{So}\d(][\p{L}\p{M}\p{So}\p{Sk}\x{200D}\d_.'’#()-]{0,30}+){0,7}?))"
            R"((?:\s*[\[(](?<after>)" +
            stamp + R"()[\])])?\*{0,2} ?(?::\*{0,2}(?:\s+|$|(?=\p{Lu}\p{Ll}))|：\s*)(?<text>.*)$)",
        QRegularExpression::UseUnicodePropertiesOption);
    // Many words before a colon are more likely a sentence, unless they are written like a name.
    static const QRegularExpression longName(
        R"(^\p{Lu}\S*(?: (?:\P{Ll}\S*|d[aeiou]s?|de[lnr]|l[ae]s?|los|v[ao]n|bin|ibn|[ae]l|y))+$)");
    constexpr int mostSpaces = 3;
    const auto match = pattern.match(line);
    const QString name = match.captured("name");
    return name.count(u' ') <= mostSpaces || match.hasCaptured("before") || name.contains(longName)
               ? match
               : QRegularExpressionMatch();
}

/// Whether the line starts with a date and a time, as each message of an exported chat does.
bool isDatedLine(const QString& line)
{
    static const QRegularExpression dated(
        R"(^[\s\x{200E}]*\[?\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[T, ]+\d\d?:\d\d)");
    return line.contains(dated);
}

/// Returns the title of a line that starts another dialogue, which may be empty.
std::optional<std::string> headingIn(const QString& line)
{
    static const QRegularExpression heading(
        R"(^(?:#+\s+(.+)|[-=*_]{3,}\s*(.*?)\s*[-=*_]*|\[?((?:dialogue|dialog|conversation|chat|interview|transcript|session|call|ticket)\s*#?\s*\w?\d+\b[^:.?!]{0,40}?)\]?:?)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = heading.match(line.trimmed());
    return match.hasMatch()
               ? std::optional((match.captured(1) + match.captured(2) + match.captured(3)).toStdString())
               : std::nullopt;
}

/// Reads text in which each turn starts with its speaker's name.
class PlainTalkReader {
public:
    explicit PlainTalkReader(const ImportJob& job) : m_job(job) {}

    void read()
    {
        std::size_t number = 0;
        for (const std::string_view line : split(m_job.text, '\n')) {
            ++number;
            if (!trimmed(line).empty()) {
                // CHAT puts the times of a recording between two control characters, and a terminal's log has
                // codes for colors.
                static const QRegularExpression bullet(R"(\s*\x15[^\x15]*\x15|\x1b\[[\d;]*m)");
                take(toQString(line).remove(bullet), atLine(number));
            }
        }
        warnOfRareNames();
        std::erase_if(m_dialogues, [](const RecordedDialogue& dialogue) { return dialogue.lines.empty(); });
        int count = 0;
        for (RecordedDialogue& dialogue : m_dialogues) {
            ++count;
            if (m_dialogues.size() > 1 && dialogue.id.empty()) {
                dialogue.id = fmt::format("Dialogue {}", count);
            }
            std::erase_if(dialogue.lines, [&](const RecordedLine& line) {
                if (line.text.empty()) {
                    m_job.warn(line.place, line.speaker + " says nothing here, so the line is left out");
                }
                return line.text.empty();
            });
            keepDialogue(m_job, dialogue);
        }
    }

private:
    void take(const QString& line, const std::string& place)
    {
        // CHAT, the format of TalkBank, has headers and tiers of comments.
        static const QRegularExpression ofChat(R"(^(?:@[A-Z][\w ]*(?::\t.*)?$|%(\w+):\s+(.*)))");
        constexpr auto headers =
            nameList("date", "time", "title", "topic", "location", "place", "duration", "participants",
                     "attendees", "speakers", "file", "transcriber", "transcribed by", "condition");
        std::vector<RecordedLine>& lines = m_dialogues.back().lines;
        const auto spoken = spokenLineIn(line);
        const std::string name = spoken.captured("name").toStdString();
        if (const auto tier = ofChat.match(line); tier.hasMatch()) {
            m_isInAside = true;
            if (!lines.empty() && tier.hasCaptured(1)) {
                lines.back().columns[tier.captured(1).toStdString()] = tier.captured(2).toStdString();
            }
        } else if (const auto title = headingIn(line)) {
            if (!lines.empty()) {
                m_dialogues.emplace_back();
                m_details.clear();
            }
            m_dialogues.back().id = title->empty() ? m_dialogues.back().id : *title;
        } else if (lines.empty() && std::ranges::count(headers, lowercased(name)) > 0) {
            m_details[name] = spoken.captured("text").trimmed().toStdString();
        } else if (spoken.hasMatch() && !goesOnWithTurn(line, spoken)) {
            m_isInAside = false;
            m_turn = spoken;
            m_turnIsDated = isDatedLine(line);
            m_names.insert(name);
            lines.push_back({name, spoken.captured("text").trimmed().toStdString(), place, {}, m_details});
            lines.back().columns["said at"] =
                (spoken.captured("before") + spoken.captured("after")).toStdString();
        } else if ((lines.empty() || (m_turnIsDated && isDatedLine(line))) && !m_isInAside) {
            m_job.warn(place, "nobody is named as the speaker of this line, so it is left out");
        } else if (!m_isInAside) {
            static const QRegularExpression number(R"(^\s*\d{1,5}[.)]?\s\s+)");
            const QString words = m_turn.hasCaptured("number") ? QString(line).remove(number) : line;
            lines.back().text += (lines.back().text.empty() ? "" : "\n") + words.trimmed().toStdString();
        }
    }

    /// A new name before a colon is only words if the line lacks the date that a chat gives every message, or
    /// is indented as far as the words of the turn above.
    bool goesOnWithTurn(const QString& line, const QRegularExpressionMatch& spoken) const
    {
        if (m_dialogues.back().lines.empty() || m_names.contains(spoken.captured("name").toStdString()) ||
            spoken.hasCaptured("before") || spoken.hasCaptured("after")) {
            return false;
        }
        return m_turnIsDated || (line.front() == u'\t' && m_turn.captured("text").isEmpty()) ||
               spoken.capturedStart("name") > m_turn.capturedEnd("name");
    }

    /// "Note: bring a pen" looks like a turn, and only the user can tell.
    void warnOfRareNames() const
    {
        constexpr std::size_t enoughToTell = 6;
        std::map<std::string, std::vector<const RecordedLine*>> turns;
        std::size_t count = 0;
        for (const RecordedDialogue& dialogue : m_dialogues) {
            std::ranges::for_each(dialogue.lines,
                                  [&](const RecordedLine& line) { turns[line.speaker].push_back(&line); });
            count += dialogue.lines.size();
        }
        for (const auto& [name, own] : turns) {
            if (own.size() == 1 && turns.size() > 2 && count >= enoughToTell) {
                m_job.warn(own.front()->place,
                           fmt::format("\"{}\" is taken as a speaker, but speaks only here. If it is no "
                                       "name, join the line to the one before",
                                       name));
            }
        }
    }

    const ImportJob& m_job;
    std::vector<RecordedDialogue> m_dialogues{1};
    /// What the lines above the dialogue's first turn say about it.
    Factors m_details;
    bool m_isInAside = false;
    /// The first line of the latest turn.
    QRegularExpressionMatch m_turn;
    bool m_turnIsDated = false;
    std::set<std::string> m_names;
};

} // namespace

bool looksLikePlainTalk(std::string_view text)
{
    constexpr std::size_t head = 1 << 16;
    std::map<QString, int> turns;
    int lines = 0;
    int spoken = 0;
    for (const std::string_view line : split(text.substr(0, head), '\n')) {
        lines += static_cast<int>(!trimmed(line).empty() && line.front() != '@' && line.front() != '%');
        if (const auto match = spokenLineIn(toQString(line)); match.hasMatch()) {
            ++spoken;
            ++turns[match.captured("name")];
        }
    }
    // Long turns may be wrapped over many lines, but then names come back.
    return spoken > 1 &&
           (2 * spoken >= lines || (12 * spoken >= lines && std::cmp_greater(spoken, turns.size())));
}

void importPlainTalk(const ImportJob& job)
{
    PlainTalkReader(job).read();
}

} // namespace tacit
