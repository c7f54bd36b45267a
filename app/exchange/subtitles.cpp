#include "base/text_file.h"
#include "exchange/recorded_dialogue.h"
#include <QRegularExpression>
#include <set>

namespace tacit {

namespace {

const QRegularExpression& cueTimesPattern()
{
    static const QRegularExpression pattern(
        R"(^\s*((?:\d+:)?\d\d?:\d\d[.,]\d+)\s*-->\s*((?:\d+:)?\d\d?:\d\d[.,]\d+))",
        QRegularExpression::MultilineOption);
    return pattern;
}

std::string plainCueText(QString text)
{
    static const QRegularExpression tag(R"(</?(?:[cibuv]|ruby|rt|lang|font)(?:[.\s][^<>]*)?>|<[\d:.]+>)");
    static const QRegularExpression numbered("&#(x?)([0-9a-fA-F]{1,6});");
    text.remove(tag);
    for (auto match = numbered.match(text); match.hasMatch();
         match = numbered.match(text, match.capturedStart() + 1)) {
        const char32_t code = match.captured(2).toUInt(nullptr, match.capturedLength(1) > 0 ? 16 : 10);
        text.replace(match.capturedStart(), match.capturedLength(), QString::fromUcs4(&code, 1));
    }
    for (const auto& [name, sign] : {std::pair{"&lt;", "<"},
                                     {"&gt;", ">"},
                                     {"&quot;", "\""},
                                     {"&apos;", "'"},
                                     {"&nbsp;", " "},
                                     {"&lrm;", ""},
                                     {"&rlm;", ""},
                                     {"&amp;", "&"}}) {
        text.replace(name, sign);
    }
    return text.remove(QChar()).simplified().toStdString();
}

/// Returns each cue with its text as it stands, and without a speaker.
std::vector<RecordedLine> cuesIn(const ImportJob& job)
{
    std::vector<RecordedLine> cues;
    bool isInCue = false;
    std::size_t number = 0;
    for (const std::string_view line : split(job.text, '\n')) {
        ++number;
        if (const auto times = cueTimesPattern().match(toQString(line)); times.hasMatch()) {
            cues.push_back({.place = atLine(number),
                            .columns = {{"start", times.captured(1).toStdString()},
                                        {"end", times.captured(2).toStdString()}}});
            isInCue = true;
        } else if (line.find("-->") != std::string_view::npos && !isInCue) {
            throw InputError(job.path, atLine(number),
                             "a cue's times are written like 00:01:02.500 --> 00:01:04.000");
        } else if (isInCue = isInCue && !trimmed(line).empty(); isInCue) {
            cues.back().text.append(line).append("\n");
        }
    }
    return cues;
}

} // namespace

bool looksLikeSubtitles(std::string_view text)
{
    constexpr std::size_t head = 60;
    return text.starts_with("WEBVTT") || toQString(text.substr(0, head)).contains(cueTimesPattern());
}

void importSubtitles(const ImportJob& job)
{
    static const QRegularExpression voice(R"(<v(?:\.[^\s>]*)?\s+([^>]+)>)");
    static const QRegularExpression name(
        R"(^(?:- ?|>> ?)?(?|\[([^\]\n]{1,60})\]:|([^\s:<\[][^:\n!?]{0,59}):)\s)",
        QRegularExpression::MultilineOption);
    const std::vector<RecordedLine> cues = cuesIn(job);
    const auto countWith = [&](const QRegularExpression& pattern) {
        return std::ranges::count_if(
            cues, [&](const RecordedLine& cue) { return toQString(cue.text).contains(pattern); });
    };
    // Where few cues start with a name and a colon, those are more likely words.
    const QRegularExpression& mark =
        countWith(voice) == 0 && 3 * countWith(name) >= std::ssize(cues) ? name : voice;
    RecordedDialogue dialogue;
    std::set<std::string> speakers;
    for (const RecordedLine& cue : cues) {
        const QString text = toQString(cue.text);
        RecordedLine line = cue;
        line.speaker = unnamedSpeaker;
        qsizetype start = 0;
        const auto addUpTo = [&](qsizetype end) {
            line.text = plainCueText(text.mid(start, end - start));
            dialogue.lines.insert(dialogue.lines.end(), line.text.empty() ? 0 : 1, line);
        };
        for (const auto& match : mark.globalMatch(text)) {
            // In the second line of a cue, only someone who has spoken is a speaker, unless a dash or
            // capitals mark the change.
            const std::string named = plainCueText(match.captured(1));
            if (&mark == &name && match.capturedStart() > 0 && !speakers.contains(named) &&
                !match.captured().startsWith(u'-') && !match.captured(1).isUpper()) {
                continue;
            }
            addUpTo(match.capturedStart());
            speakers.insert(line.speaker = named);
            start = match.capturedEnd();
        }
        addUpTo(text.size());
    }
    if (const auto unnamed = std::ranges::count(dialogue.lines, unnamedSpeaker, &RecordedLine::speaker)) {
        dialogue.notes.push_back(fmt::format("No speaker is named for {}.", counted(unnamed, "cue")));
    }
    keepDialogue(job, dialogue);
}

} // namespace tacit
