#include "models/spoken_reply.h"

#include "base/setting.h"
#include "base/text_file.h"

namespace tacit {
namespace {

constexpr auto ignoringCase = QRegularExpression::CaseInsensitiveOption;

/// Whether speech without a closing tag has headings, labels or several parts, one of which may be reasoning.
bool hasParts(const SplitReply& reply)
{
    static const QRegularExpression layout(
        R"((^|\n)[ \t]*+(#{1,6}\s|[-=_*]{3,}\s*+\n|\*\*[^*\n]{1,40}\*\*:?[ \t]*+\n)|^\([^)]*+\)\s*+\w|\s//\s|)"
        R"([\x{1F4AD}\x{1F914}]|(^|\x{3002})[^\x{FF1A}]{1,8}\x{FF1A}.*\x{FF1A})");
    static const QRegularExpression label(
        R"((^|[\n.!?]\s*+|[(*_\[])\W{0,3}(\w++ ){0,3})"
        R"((think(s|ing)?|thoughts?|reasoning|reason|why|explanation|rationale|analysis|reflection|scratchpad|plan|)"
        R"(internal|private)( \w++){0,2}[*_]{0,2}([:)*\]]|\.\.\.| ?=| [-\x{2013}\x{2014}] ))"
        R"(|[.!?]\s++(\w++ ){0,4}(final|answer|response|reply|message|say)( \w++)?:|^analysis\w|\blet me think\b)",
        ignoringCase);
    const QString text = toQString(reply.speech);
    return text.contains(layout) || text.contains(label) ||
           (!reply.hasWholeThoughts && !reply.tagged && text.contains(u'\n'));
}

bool hasPrivateAside(const std::string& message)
{
    static const QRegularExpression aside(
        R"([(\[]\W{0,2}(private|internal|thinking|thoughts?|note to self)\b)", ignoringCase);
    return toQString(message).contains(aside);
}

/// Whether nothing follows the message but a code fence, or a token that ends a reply.
bool isLast(const SplitReply& reply)
{
    return reply.closed &&
           std::ranges::count(nameList("", "```", "<|im_end|>", "<|eot_id|>", "<end_of_turn>", "</s>"),
                              reply.after) > 0;
}

/// A reply may mention the tag in its reasoning, so a message that is not set off on both sides is in doubt.
bool isSetOff(const SplitReply& reply)
{
    if (reply.insideThoughts) {
        // A message that follows a colon is a draft that the reasoning quotes.
        return isLast(reply) && !reply.thoughts.ends_with(':');
    }
    return reply.closed || reply.before.empty();
}

} // namespace

bool holdsMarkup(std::string_view text)
{
    static const QRegularExpression markup(
        R"(<\s?/?[^\s<>\d=\-][^<>\n]{0,60}+>|<[|\x{FF5C}]|[|\x{FF5C}]>|(^|\n)\[[\p{L}_:|\-]{3,30}+\]|\[/|\[[A-Z_ ]{3,40}+\]|&lt;)"
        R"(|[\x{25C1}\x{25B7}\x{27E6}\x{27E8}\x{3010}\x{3008}\x{300A}]|<!--|```|~~~|\{\s*+["'\w][^{}\n:]{0,60}+:)");
    return toQString(text).contains(markup);
}

tl::expected<std::string, std::string> messageIn(const SplitReply& reply, Attempt attempt)
{
    if (reply.speech.empty()) {
        return tl::make_unexpected("no message was found outside the private reasoning");
    }
    const bool endsWithMessage = attempt == Attempt::AfterReminder && isLast(reply);
    const bool passes = isPass(reply.speech) == true;
    if ((holdsMarkup(reply.speech) && !passes) ||
        (!endsWithMessage && (holdsMarkup(reply.before) || holdsMarkup(reply.after)))) {
        return tl::make_unexpected(
            "it holds markup that is not understood, and the message must be plain words");
    }
    if (!isSetOff(reply) || hasPrivateAside(reply.speech) || (!reply.closed && !passes && hasParts(reply))) {
        return tl::make_unexpected("the message cannot be told from the private reasoning");
    }
    return reply.speech;
}

tl::expected<bool, std::string> isPass(std::string_view message)
{
    static const QString passing = R"((I(['\x{2019}]ll| will)? )?pass)";
    static const QRegularExpression alone(R"(^\W*+)" + passing + R"(\W*+$)", ignoringCase);
    // "Pass the red one over" is speech.
    static const QRegularExpression withMore(
        R"((?-i:\bPASS\b)|\bI(['\x{2019}]ll| will)? pass\b(?! (the|it|a|you)\b)|(^|[\n.!?])\W*+)" + passing +
            R"(\b( *+([^\w ]|$)| (because|since|as|this (turn|time|round)|for now|on this)\b))",
        ignoringCase);
    const QString text = toQString(message);
    if (!text.contains(alone) && text.contains(withMore)) {
        return tl::make_unexpected("a pass is the single word PASS, with no reason");
    }
    return text.contains(alone);
}

tl::expected<std::optional<int>, std::string> pickIn(std::string_view message)
{
    // The choice must open the message. Any reason after it may hold nothing that could be another choice.
    static const QRegularExpression choice(
        R"(^(?!.*-\d)\W*+(?:(?:I|pick|choose|select|meant?|want|it|that|is|was|s|the|my|answer|choice|correct|right|goal|)"
        R"(number|option|structure|reading|interpretation|one)\b\W*+){0,6}+(\d{1,3}|none)\b)"
        R"((?: of (?:them|these|those|the above))?(?:\W*+$|[*"'\])]*+[.,:;)!]?\s++(?!\W*+$)(.*)$))",
        ignoringCase | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression doubt(
        R"(\d|n['\x{2019}]t\b|\b(none|not|no|neither|nor|or|but|except|wrong|incorrect|actually|instead|rather|)"
        R"(other|first|second|third|last|two|three|four)\b)",
        ignoringCase);
    static const QRegularExpression reason(
        R"(^(is (it|the|exactly|correct|right|what)|matches|because|it|that|this|which)\b)", ignoringCase);
    const auto match = choice.match(toQString(message));
    const QString rest = match.captured(2);
    if (!match.hasMatch() || (!rest.isEmpty() && (rest.contains(doubt) || !rest.contains(reason)))) {
        return tl::make_unexpected("the message must be one number, or the word NONE, and nothing else");
    }
    return parseNumber<int>(match.captured(1).toStdString());
}

} // namespace tacit
