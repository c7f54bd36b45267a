#include "models/reply_text.h"

#include "base/text.h"
#include "base/text_file.h"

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
std::string_view withoutCutTag(std::string_view text)
{
    for (const std::string_view tag : {"<think>", "</think>", "<message>", "</message>"}) {
        for (std::size_t length = 1; length <= std::min(tag.size() - 1, text.size()); ++length) {
            if (tag.starts_with(lowercased(text.substr(text.size() - length)))) {
                return text.substr(0, text.size() - length);
            }
        }
    }
    return text;
}

/// Unlike `trimmed`, this knows all of Unicode's spaces.
std::string withoutOuterSpace(std::string_view text)
{
    return toQString(text).trimmed().toStdString();
}

bool isWrapped(QStringView text)
{
    return text.size() > 1 && ((text.front() == u'"' && text.indexOf(u'"', 1) == text.size() - 1) ||
                               (text.front() == u'[' && text.indexOf(u']') == text.size() - 1));
}

/// Whether a <message> tag is spoken of, as in "I must use <message> tags", and so opens nothing.
bool isOnlyMentioned(std::string_view before, std::string_view after)
{
    const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    const bool followsWord = before.size() > 1 && before.back() == ' ' && isLower(before[before.size() - 2]);
    const std::string_view nextTag = after.substr(std::min(after.size(), after.find('<')));
    return after.size() > 1 && after[0] == ' ' && isLower(after[1]) &&
           (followsWord || !nextTag.starts_with("</m"));
}

/// Whether some colon follows a word that could stand for a tag. It spares most long replies three patterns.
bool hasHeadingForTag(std::string_view reply)
{
    constexpr auto words = nameList("reasoning", "thinking", "thought", "thoughts", "message", "message is");
    for (auto colon = reply.find(':', 1); colon != std::string_view::npos;
         colon = reply.find(':', colon + 1)) {
        const std::size_t end = reply.find_last_not_of('*', colon - 1) + 1;
        const std::size_t length = std::min(end, words.back().size());
        const std::string before = lowercased(reply.substr(end - length, length));
        if (std::ranges::any_of(words, [&](std::string_view word) { return before.ends_with(word); })) {
            return true;
        }
    }
    return false;
}

/// Models open their reasoning with markers of their own, and more will come. If the reply opens with one,
/// returns it with that pair of markers turned into <think> tags. Any other marker stays, as markup.
std::optional<std::string> withThinkTags(std::string_view reply)
{
    static const QRegularExpression opening(
        R"(^\s*+(?:(<\|?|\[|\x{25C1})([\w:]*(?:think|thought|reason|analysis|scratchpad|reflect)\w*)(\|?>|\]|\x{25B7})|)"
        R"((?:<\|start\|>assistant)?<\|channel\|>analysis(?:<\|message\|>)?|<\|channel>thought))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t longestOpening = 100;
    const auto match = opening.match(toQString(reply.substr(0, longestOpening)));
    const QString name = match.captured(2);
    if (!match.hasMatch() || (match.captured(1) == u'<' && (name == "think" || name == "thinking"))) {
        return std::nullopt;
    }
    QString text = toQString(reply).mid(match.capturedEnd());
    if (name.isEmpty()) {
        static const QRegularExpression channelEnd(
            R"((<\|end\|>)?\s*+(<\|start\|>assistant)?<\|channel\|>final(<\|message\|>)?|<channel\|>)");
        static const QRegularExpression replyEnd(R"(<\|(return|end)\|>\s*+$)");
        return "<think>" + text.replace(channelEnd, "</think>").remove(replyEnd).toStdString();
    }
    static const QRegularExpression begin("^(begin|start)", QRegularExpression::CaseInsensitiveOption);
    const QString closing = match.captured(1) +
                            (name.contains(begin) ? QString(name).replace(begin, "end") : u'/' + name) +
                            match.captured(3);
    // A word in square brackets that is never closed may be only a heading.
    if (match.captured(1) == u'[' && name != "THINK" && !text.contains(closing, Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    return "<think>" + text.replace(closing, "</think>", Qt::CaseInsensitive).toStdString();
}

enum class Zone : std::uint8_t { Untagged, Thinking, Message, AfterMessage };

/// Sorts the text of a reply into reasoning, message and untagged text, as its tags are met in order.
struct Sorter {
    std::string untagged;
    std::string thoughts;
    std::string message;
    bool tagged = false;
    bool insideThoughts = false;
    bool closed = false;
    bool hasWholeThoughts = false;
    std::string beforeThoughts;
    std::string after;
    Zone zone = Zone::Untagged;

    void addText(std::string_view text)
    {
        if (zone == Zone::Message) {
            message += text;
        } else {
            (zone == Zone::Thinking ? thoughts : (zone == Zone::AfterMessage ? after : untagged)) += text;
        }
    }

    void addTag(bool closes, bool isMessage)
    {
        if (isMessage && !closes) {
            // An earlier message was a draft, or the tag was only mentioned.
            thoughts += std::exchange(message, {});
            (insideThoughts ? thoughts : untagged) += std::exchange(after, {});
            tagged = true;
            closed = false;
            insideThoughts = insideThoughts || zone == Zone::Thinking;
            zone = Zone::Message;
        } else if (isMessage) {
            closed = closed || zone == Zone::Message;
            zone = zone == Zone::Thinking ? zone : Zone::AfterMessage;
        } else if (!closes) {
            beforeThoughts = untagged;
            zone = Zone::Thinking;
        } else {
            if (std::exchange(insideThoughts, false) || zone != Zone::Thinking) {
                // Everything so far was reasoning, whose opening tag is missing or which quoted <message>.
                thoughts +=
                    std::exchange(untagged, {}) + std::exchange(message, {}) + std::exchange(after, {});
                beforeThoughts.clear();
                tagged = false;
            }
            hasWholeThoughts = true;
            zone = Zone::Untagged;
        }
    }
};

} // namespace

SplitReply splitThoughts(std::string_view reply)
{
    static const QRegularExpression tag(R"(<\s*+(/?)\s*+(think|thinking|message)\s*+>)",
                                        QRegularExpression::CaseInsensitiveOption);
    // A reply may be megabytes of reasoning, so only what stands in angle brackets is converted for the
    // pattern.
    const auto retagged = withThinkTags(reply);
    const std::string_view text = withoutCutTag(retagged ? std::string_view(*retagged) : reply);
    Sorter sorter;
    std::size_t position = 0;
    for (auto open = text.find('<'); open != std::string_view::npos; open = text.find('<', open + 1)) {
        const std::string_view rest = text.substr(open);
        const std::size_t end = rest.find_first_of("<>", 1);
        if (end == std::string_view::npos || rest[end] != '>') {
            continue;
        }
        if (rest.starts_with("<message>") && isOnlyMentioned(text.substr(0, open), rest.substr(end + 1))) {
            continue;
        }
        if (const auto match = tag.match(toQString(rest.substr(0, end + 1))); match.hasMatch()) {
            sorter.addText(text.substr(position, open - position));
            sorter.addTag(match.capturedLength(1) > 0,
                          match.captured(2).compare(u"message", Qt::CaseInsensitive) == 0);
            position = open + end + 1;
        }
    }
    sorter.addText(text.substr(position));
    if (sorter.tagged) {
        return {withoutOuterSpace(sorter.message),
                std::string(trimmed(sorter.untagged + sorter.thoughts)),
                true,
                sorter.insideThoughts,
                sorter.closed,
                sorter.hasWholeThoughts,
                withoutOuterSpace(sorter.untagged),
                withoutOuterSpace(sorter.after)};
    }
    return {.speech = withoutOuterSpace(sorter.untagged),
            .thoughts = std::string(trimmed(sorter.thoughts)),
            .hasWholeThoughts = sorter.hasWholeThoughts,
            .before = withoutOuterSpace(sorter.beforeThoughts)};
}

SplitReply splitSpokenReply(std::string_view reply)
{
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;
    static const QRegularExpression thoughts(
        R"(^[ \t*#]*+(?:(?:my |your )?(?:private|internal) )?(?:reasoning|thinking|thoughts?)\**:\**)",
        options);
    // Two patterns, because one with both starts would be tried at every character.
    static const QString message = R"([ \t*#]*+(?:my |public )?message(?: is)?\**:\**)";
    static const QRegularExpression messageOnItsLine("^" + message, options);
    static const QRegularExpression messageAfterThoughts("</think>" + message, options);
    SplitReply split = splitThoughts(reply);
    if (split.tagged || !hasHeadingForTag(reply)) {
        return split;
    }
    return splitThoughts(toQString(reply)
                             .replace(thoughts, "<think>")
                             .replace(messageOnItsLine, "</think><message>")
                             .replace(messageAfterThoughts, "</think><message>")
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

tl::expected<Json, std::string> jsonObjectIn(std::string_view reply)
{
    const std::string speech = splitThoughts(reply).speech;
    const auto open = speech.find('{');
    const auto close = speech.rfind('}');
    if (open == std::string::npos || close == std::string::npos || close < open) {
        return tl::make_unexpected("it holds no JSON object");
    }
    auto json = parseJson(std::string_view(speech).substr(open, close - open + 1));
    if (!json) {
        return tl::make_unexpected(json.error().cause);
    }
    return std::move(*json);
}

} // namespace tacit
