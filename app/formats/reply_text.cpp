#include "formats/reply_text.h"

#include "formats/text_file.h"

namespace tacit {
namespace {

bool startsLine(const QString& text, qsizetype position)
{
    constexpr QStringView decoration = u" \t*`[>-\"'";
    while (position > 0 && decoration.contains(text[position - 1])) {
        --position;
    }
    return position == 0 || text[position - 1] == u'\n';
}

/// Drops a tag that has only partly arrived.
QString withoutCutTag(QString text)
{
    const qsizetype open = text.lastIndexOf(u'<');
    for (const QStringView tag : {u"<think>", u"</think>", u"<message>", u"</message>"}) {
        if (open >= 0 && tag.startsWith(QStringView(text).mid(open), Qt::CaseInsensitive)) {
            return text.left(open);
        }
    }
    return text;
}

bool isWrapped(QStringView text)
{
    return text.size() > 1 && ((text.front() == u'"' && text.indexOf(u'"', 1) == text.size() - 1) ||
                               (text.front() == u'[' && text.indexOf(u']') == text.size() - 1));
}

enum class Zone : std::uint8_t { Untagged, Thinking, Message, AfterMessage };

struct Sorter {
    QString untagged;
    QString thoughts;
    QString message;
    bool tagged = false;
    bool insideThoughts = false;
    bool draftEnded = false;
    Zone zone = Zone::Untagged;

    void addText(const QString& text)
    {
        if (zone == Zone::Message) {
            message += text;
        } else if (zone != Zone::AfterMessage) {
            (zone == Zone::Thinking ? thoughts : untagged) += text;
        }
    }

    void addTag(bool closes, bool isMessage)
    {
        if (isMessage && !closes) {
            // An earlier message was a draft, or the tag was only mentioned.
            thoughts += std::exchange(message, {});
            tagged = true;
            draftEnded = false;
            insideThoughts = insideThoughts || zone == Zone::Thinking;
            zone = Zone::Message;
        } else if (isMessage) {
            zone = zone == Zone::Thinking ? zone : Zone::AfterMessage;
        } else if (!closes) {
            zone = Zone::Thinking;
        } else {
            draftEnded = std::exchange(insideThoughts, false);
            if (zone != Zone::Thinking && zone != Zone::AfterMessage) {
                // Everything so far was reasoning, whose opening tag is missing or which quoted <message>.
                thoughts += std::exchange(untagged, {}) + std::exchange(message, {});
                tagged = false;
            }
            zone = Zone::Untagged;
        }
    }
};

} // namespace

SplitReply splitThoughts(std::string_view reply)
{
    static const QRegularExpression tag(R"(<\s*+(/?)\s*+(think|thinking|message)\s*+>)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QString text = withoutCutTag(toQString(reply));
    Sorter sorter;
    qsizetype position = 0;
    for (const auto& match : tag.globalMatch(text)) {
        sorter.addText(text.mid(position, match.capturedStart() - position));
        sorter.addTag(match.capturedLength(1) > 0,
                      match.captured(2).compare(u"message", Qt::CaseInsensitive) == 0);
        position = match.capturedEnd();
    }
    sorter.addText(text.mid(position));
    // A message inside the thoughts was a draft if other words follow them.
    if (sorter.draftEnded && !sorter.untagged.trimmed().isEmpty()) {
        sorter.thoughts += sorter.message;
        sorter.tagged = false;
    }
    if (sorter.tagged) {
        return {sorter.message.trimmed().toStdString(),
                (sorter.untagged + sorter.thoughts).trimmed().toStdString(), true, sorter.insideThoughts};
    }
    return {sorter.untagged.trimmed().toStdString(), sorter.thoughts.trimmed().toStdString()};
}

SplitReply splitSpokenReply(std::string_view reply)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression thoughts(
        R"(^[ \t*#]*+(?:(?:my |your )?(?:private|internal) )?(?:reasoning|thinking|thoughts?)\**:\**)",
        options);
    static const QRegularExpression message(
        R"((?:^|(?<=</think>))[ \t*#]*+(?:my |public )?message(?: is)?\**:\**)", options);
    const SplitReply tagged = splitThoughts(reply);
    return tagged.tagged ? tagged
                         : splitThoughts(toQString(reply)
                                             .replace(thoughts, "<think>")
                                             .replace(message, "<message>")
                                             .toStdString());
}

std::string withoutWrapping(const QString& text)
{
    QStringView view(text);
    constexpr QStringView marks = u" \t\r\n*`";
    qsizetype unopened = view.count(u']') - view.count(u'[');
    while (!view.isEmpty()) {
        if (marks.contains(view.front())) {
            view = view.mid(1);
        } else if (marks.contains(view.back()) || (view.back() == u']' && unopened-- > 0)) {
            view.chop(1);
        } else if (isWrapped(view)) {
            view = view.mid(1, view.size() - 2);
        } else {
            break;
        }
    }
    return view.toString().toStdString();
}

std::optional<QRegularExpressionMatch> finalCommand(const QString& text,
                                                    std::initializer_list<const QRegularExpression*> patterns)
{
    std::vector<QRegularExpressionMatch> matches;
    for (const QRegularExpression* pattern : patterns) {
        for (const auto& match : pattern->globalMatch(text)) {
            matches.push_back(match);
        }
    }
    std::ranges::sort(matches, {},
                      [](const QRegularExpressionMatch& match) { return match.capturedStart(); });
    std::optional<QRegularExpressionMatch> chosen;
    bool chosenStartsLine = false;
    qsizetype taken = 0;
    for (const auto& match : matches) {
        if (match.capturedStart() < taken) {
            continue;
        }
        taken = match.capturedEnd();
        if (const bool starts = startsLine(text, match.capturedStart()); starts || !chosenStartsLine) {
            chosen = match;
            chosenStartsLine = starts;
        }
    }
    return chosen;
}

} // namespace tacit
