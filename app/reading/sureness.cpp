// Decides which parts of a reading are certain. Only kinds of parse that have proved right on unseen cases
// may show that a speaker kept or flouted a maxim. Each test here detects one sign of a misreading, and none
// looks at the goal.
#include "language/grammar/wording.h"
#include "reading/grammar_parts.h"

namespace tacit {
namespace {

using Words = std::span<const Word>;

template <class... Classes>
bool hasAny(Words words, Classes... classes)
{
    return std::ranges::any_of(words, [&](const Word& word) { return word.isAnyOf(classes...); });
}

template <class Enum>
bool has(Words words, WordClass wordClass, Enum named)
{
    return std::ranges::any_of(words, [&](const Word& word) { return word.is(wordClass, named); });
}

bool hasRemark(const Statements& read, RemarkKind kind)
{
    return std::ranges::count(read.remarks, kind, &Remark::kind) > 0;
}

/// Whether more than half of the words are unread. The text may then be in another language, and a word that
/// looks English may not be.
bool isMostlyUnread(std::string_view text, const Statements& read)
{
    std::size_t unread = 0;
    for (const TextSpan words : read.unread) {
        unread += countWords(words.of(text));
    }
    return 2 * unread > read.wordCount;
}

/// Whether two placements may really be one. A piece that is spoken of twice is often misread as two pieces,
/// which then get in each other's way.
bool hasRivalRequests(const Statements& read)
{
    std::vector<const WallStatement*> placements;
    for (const WallStatement& statement : read.wall) {
        if (statement.act != Act::Place || statement.options.empty()) {
            continue;
        }
        const Piece& piece = statement.options.front();
        const auto isRival = [&](const WallStatement* earlier) {
            const Piece& other = earlier->options.front();
            const bool hasNoRoom = piece.layer() == other.layer() || piece.layer() >= wallSide;
            return earlier->has(DoubtKind::NoColor) != statement.has(DoubtKind::NoColor) ||
                   (piece.color() == other.color() && piece.first().column() == other.first().column() &&
                    hasNoRoom);
        };
        if (std::ranges::any_of(placements, isRival)) {
            return true;
        }
        placements.push_back(&statement);
    }
    return false;
}

/// Whether the words refer to earlier turns. The grammar can only guess at such references.
bool leansOnEarlierTurns(const Hearing& hearing, Words words)
{
    return !hearing.dialogue.empty() &&
           (hasAny(words, WordClass::Age, WordClass::Same) || has(words, WordClass::Verb, Verb::Repeat));
}

/// Whether any of a Director's statements may be wrong because another part was misread.
bool isShaky(const Hearing& hearing, Words words, const Statements& read)
{
    const auto isGuess = [](const WallStatement& statement) {
        return statement.act != Act::Endorse &&
               (!statement.certain || !std::ranges::all_of(statement.doubts, &Doubt::certain));
    };
    const auto borrowsColor = [&](const WallStatement& statement) {
        return hearing.question && statement.act == Act::Place && !statement.has(DoubtKind::NoColor) &&
               !hasAny(words, WordClass::Color);
    };
    return hasRivalRequests(read) || leansOnEarlierTurns(hearing, words) ||
           std::ranges::any_of(read.wall, isGuess) || hasRemark(read, RemarkKind::SelfCorrection) ||
           hasRemark(read, RemarkKind::Obscure) || std::ranges::any_of(read.wall, borrowsColor);
}

/// Whether the speaker may have given the missing detail earlier. A whole request of the usual form stands by
/// itself, but a fragment may continue the speaker's last words.
bool mayHaveSaidIt(const Hearing& hearing, Words words)
{
    const bool isWhole = has(words, WordClass::Verb, Verb::Place) &&
                         has(words, WordClass::Noun, Shape::Block) &&
                         !has(words, WordClass::Determiner, Determiner::Pronoun);
    return !hearing.dialogue.empty() && !isWhole;
}

void weighStatement(WallStatement& statement, bool isSound, const Hearing& hearing, Words words)
{
    // A claim in an utterance with a negation or an unknown word may mean the opposite of how it was read.
    isSound = isSound && (statement.isRequest() || !hasAny(words, WordClass::Negation, WordClass::Unknown) ||
                          statement.doubts.empty());
    for (Doubt& doubt : statement.doubts) {
        // What seems left out may have been said in an earlier turn.
        doubt.certain = doubt.certain && isSound && (!doubt.isOmission() || !mayHaveSaidIt(hearing, words));
    }
    // "Nothing on top yet" may be a wish. And without its landmark, a piece's place is a guess.
    const bool mayBeWish =
        statement.act == Act::CallEmpty && std::ranges::none_of(words, [&](const Word& word) {
            return word.isAnyOf(WordClass::Verb, WordClass::Empty) && word.span.begin < statement.words.end;
        });
    statement.certain = statement.certain && isSound && !mayBeWish &&
                        (statement.options.empty() || !statement.has(DoubtKind::NoReferent));
}

/// Whether words that usually make a claim gave none, or gave one without its place. The lost claim could be
/// false.
bool hasLostClaim(Words words, const Statements& read)
{
    const auto isOfBoard = [](const WallStatement& statement) {
        return statement.subject == Subject::Board || statement.isAboutCells();
    };
    const auto isOutside = [](const WallStatement& statement) {
        return !statement.options.empty() &&
               !statement.viewpoint.positionOf(statement.options.front().first().column());
    };
    // A description whose place was lost fits almost any wall.
    const auto isAdrift = [](const WallStatement& statement) {
        return statement.act == Act::Describe && !statement.certain &&
               std::ranges::any_of(statement.options, [&](const Piece& piece) {
                   return piece.layer() != statement.options.front().layer();
               });
    };
    const bool onlyDescribes = std::ranges::none_of(read.wall, &WallStatement::isRequest);
    return (onlyDescribes && std::ranges::any_of(read.wall, isAdrift)) ||
           (has(words, WordClass::Verb, Verb::IsBuilt) && std::ranges::none_of(read.wall, isOfBoard)) ||
           (hasAny(words, WordClass::Outside) && std::ranges::none_of(read.wall, isOutside));
}

/// Whether some sentence names a color and a place but gave no statement. That sentence could be a false
/// claim.
bool hasLostSentence(Words words, const Statements& read)
{
    for (auto first = words.begin(); first != words.end();) {
        const auto stop = std::ranges::find(first, words.end(), WordClass::Stop, &Word::wordClass);
        const Words sentence(first, stop);
        const auto restsOnIt = [&](const WallStatement& statement) {
            return statement.words.begin < sentence.back().span.end &&
                   statement.words.end > sentence.front().span.begin;
        };
        if (hasAny(sentence, WordClass::Color) && hasAny(sentence, WordClass::Side, WordClass::Extreme) &&
            std::ranges::none_of(read.wall, restsOnIt)) {
            return true;
        }
        first = stop == words.end() ? stop : stop + 1;
    }
    return false;
}

/// Whether a placement was settled by "next to" alone. The grammar may find only one such place where a
/// person sees more.
bool restsOnNearness(Words words, const Statements& read)
{
    return has(words, WordClass::Link, Link::Beside) && !has(words, WordClass::Side, Side::Left) &&
           !has(words, WordClass::Side, Side::Right) && !has(words, WordClass::Side, Side::Middle) &&
           std::ranges::any_of(read.wall, [](const WallStatement& statement) {
               return statement.act == Act::Place && statement.doubts.empty();
           });
}

void weighDirector(const Hearing& hearing, Words words, Statements& read)
{
    const bool isSound = !isMostlyUnread(hearing.text, read) && !isShaky(hearing, words, read) &&
                         !(has(words, WordClass::Verb, Verb::IsBuilt) && hasLostClaim(words, read));
    for (WallStatement& statement : read.wall) {
        weighStatement(statement, isSound, hearing, words);
    }
    if (read.isWhole() && (hasLostClaim(words, read) || hasLostSentence(words, read))) {
        read.reservation = "It may make a claim that the grammar could not follow.";
    } else if (read.isWhole() && restsOnNearness(words, read)) {
        read.reservation = "The grammar cannot be sure that the words fit only one place.";
    }
}

void weighSpeaker(const Hearing& hearing, Words words, Statements& read)
{
    constexpr std::size_t longestPlainAnswer = 6;
    const bool mayNamePlace =
        hasAny(words, WordClass::Side, WordClass::Extreme, WordClass::On, WordClass::Same) ||
        has(words, WordClass::Determiner, Determiner::Pronoun);
    const bool mayNameCount = hasAny(words, WordClass::Same, WordClass::Dimension);
    // If one ambiguity is only a guess, the other ambiguities may follow from it, so none is certain.
    const bool guessesChoice = std::ranges::any_of(
        read.doubts, [](const Doubt& doubt) { return doubt.kind == DoubtKind::Ambiguous && !doubt.certain; });
    for (Doubt& doubt : read.doubts) {
        doubt.certain = doubt.certain && (doubt.kind != DoubtKind::Ambiguous || !guessesChoice) &&
                        (doubt.kind != DoubtKind::NoPlace || !mayNamePlace) &&
                        (doubt.kind != DoubtKind::NoCount || !mayNameCount);
    }
    // Several sentences with no verb may say one thing over again.
    const bool mayRepeat =
        !hasAny(words, WordClass::Verb) && std::ranges::count(words, WordClass::Stop, &Word::wordClass) > 1;
    read.buildsAreCertain = read.buildsAreCertain && read.doubts.empty() && !mayRepeat &&
                            (!hearing.question || read.wordCount <= longestPlainAnswer);
}

void weighRemarks(const Hearing& hearing, Words words, Statements& read)
{
    // Talk of other things may be a riddle that answers a question about color.
    const bool mayBeRiddle = hearing.question && hasAny(words, WordClass::Shade, WordClass::Hint);
    for (Remark& remark : read.remarks) {
        const bool isOfOtherThings = hasRemark(read, RemarkKind::OffTask);
        remark.certain = remark.certain && !isMostlyUnread(hearing.text, read) &&
                         !(isOfOtherThings && mayBeRiddle) &&
                         (remark.kind != RemarkKind::SelfCorrection || read.unread.empty());
    }
    // A correction that changed nothing in the reading may be one that was not followed.
    const bool mayCorrect = std::ranges::any_of(words, [&](const Word& word) {
        return word.wordClass == WordClass::Correction &&
               std::any_of(words.data(), &word, [](const Word& earlier) { return isOfTheBuild(earlier); });
    });
    if (mayCorrect && !hasRemark(read, RemarkKind::SelfCorrection)) {
        read.remarks.push_back({RemarkKind::SelfCorrection, {}, false});
    }
}

} // namespace

void weighSureness(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    const bool onWall = hearing.world == World::Walls;
    const std::vector<Word> words =
        onWall ? lexicon.wallWordsOf(hearing.text) : lexicon.wordsOf(hearing.text);
    if (isMostlyUnread(hearing.text, read) && hearing.board.size() == gridRules.size) {
        // The builds are dropped, because a word that only looks English would show ghost bricks that nobody
        // asked for.
        read.builds.clear();
        read.doubts.clear();
        read.unclear = true;
    } else if (onWall) {
        weighDirector(hearing, words, read);
    } else {
        weighSpeaker(hearing, words, read);
    }
    weighRemarks(hearing, words, read);
}

} // namespace tacit
