#include "language/grammar/parser.h"
#include "language/grammar/wording.h"
#include "language/statements/readings.h"
#include "reading/grammar_parts.h"
#include "reading/wall_dialogue.h"

namespace tacit {
namespace {

/// Returns the doubts that this turn's utterances left open. Returns nothing if there were no utterances, if
/// the Builder has already spoken, or if any of them could not be read with certainty.
std::optional<std::vector<Doubt>> openDoubts(const Hearing& hearing, const Lexicon& lexicon)
{
    std::vector<Doubt> doubts;
    for (std::size_t index = hearing.turnBegins; index < hearing.dialogue.size(); ++index) {
        const Utterance& said = hearing.dialogue[index];
        if (said.seat == Seat::Builder) {
            return std::nullopt;
        }
        const Statements heard =
            readByGrammar({hearing.world, said.seat, said.act, said.text, hearing.board, hearing.frame,
                           hearing.dialogue.first(index), hearing.turnBegins},
                          lexicon);
        const Readings read = readingsOf(heard, hearing.board);
        const bool isSure = heard.isWhole() && heard.buildsAreCertain &&
                            std::ranges::all_of(heard.wall, &WallStatement::certain);
        if (!isSure || (read.readings.empty() && read.unclear)) {
            return std::nullopt;
        }
        doubts.insert(doubts.end(), read.doubts.begin(), read.doubts.end());
    }
    return hearing.saidThisTurn().empty() ? std::nullopt : std::optional(doubts);
}

/// Whether the question can only be about what was just said, because none of its words could point to
/// another piece or place.
bool isAboutWhatWasSaid(std::span<const Word> words)
{
    using Class = WordClass;
    return std::ranges::all_of(words, [](const Word& word) {
        return word.isAnyOf(Class::Topic, Class::Verb, Class::Filler, Class::Chatter, Class::Determiner,
                            Class::Noun, Class::Nouns, Class::Color, Class::Owner, Class::Hesitation,
                            Class::Comma, Class::Stop);
    });
}

bool isInAGame(const Hearing& hearing)
{
    return hearing.board.size() == gridRules.size || hearing.board.size() == wallRules.size;
}

} // namespace

void readQuestion(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    // Sentences before the question only give its reason, so they are skipped.
    const std::size_t stop = hearing.text.rfind(". ", hearing.text.find('?'));
    const TextSpan all{stop == std::string_view::npos || !hearing.text.ends_with('?') ? 0 : stop + 2,
                       hearing.text.size()};
    const std::string_view question = all.of(hearing.text);
    const Meaning meaning = parseUtterance(question, lexicon);
    if (isInAGame(hearing) && isOffTask(lexicon.wordsOf(hearing.text))) {
        return remarkOffTask(hearing, false, read);
    }
    read.unread =
        hearing.world == World::Walls ? unknownWords(lexicon.wallWordsOf(question), false) : meaning.skipped;
    for (TextSpan& words : read.unread) {
        words = {words.begin + all.begin, words.end + all.begin};
    }
    if (meaning.topics.empty()) {
        read.reservation = "The grammar could not tell what it asks for.";
        return;
    }
    const auto doubts = isInAGame(hearing) ? openDoubts(hearing, lexicon) : std::nullopt;
    if (!doubts) {
        read.remarks.push_back({RemarkKind::AsksWhatWasSaid, all, false});
        return;
    }
    if (std::ranges::any_of(*doubts,
                            [&](const Doubt& doubt) { return meaning.asksAbout(topicOf(doubt.kind)); })) {
        return;
    }
    const bool isPlain = meaning.isFullyRead() && meaning.topics.size() == 1 && all.begin == 0;
    if (!meaning.asksAbout(Topic::NextStep)) {
        const bool isOfTheRequest =
            isAboutWhatWasSaid(lexicon.wordsOf(question)) &&
            (hearing.world != World::Walls ||
             (doubts->empty() && hearing.saidThisTurn().size() == 1 && !meaning.asksAbout(Topic::Size)));
        read.remarks.push_back({RemarkKind::AsksWhatWasSaid, all, isPlain && isOfTheRequest});
    } else if (!doubts->empty()) {
        read.remarks.push_back({RemarkKind::VagueQuestion, all, isPlain && meaning.clauses.empty()});
    }
}

void readConfirmation(const Hearing& hearing, const Lexicon& lexicon, Statements& read)
{
    const bool isOnWall = hearing.world == World::Walls && hearing.board.size() == wallRules.size;
    const wall::Speech speech =
        isOnWall ? WallDialogue(hearing, lexicon).speechIn(hearing.text) : wall::Speech{};
    auto first = std::ranges::find_if(speech.clauses, &wall::Clause::isRequest);
    first = first != speech.clauses.end()
                ? first
                : std::ranges::find(speech.clauses, wall::Mood::Describe, &wall::Clause::mood);
    if (first == speech.clauses.end() || !first->thing) {
        read.reservation = "The grammar found no move in it.";
        return;
    }
    wall::Clause clause = *first;
    const auto owner = clause.spot.owner;
    WallStatement told{.act = clause.mood == wall::Mood::Remove ? Act::Remove : Act::Place,
                       .viewpoint = {owner.value_or(Seat::D1), hearing.frame},
                       .certain =
                           owner && clause.isRequest() && clause.ties.empty() && speech.clauses.size() == 1,
                       .words = clause.words};
    clause.mood = told.act == Act::Remove ? wall::Mood::Remove : wall::Mood::Place;
    // If no Director is named, the place may be meant from any Director's seat.
    for (const Seat seat : owner ? std::span(&*owner, 1) : std::span<const Seat>(directorSeats)) {
        for (const WallStatement& statement :
             wall::ground(std::span(&clause, 1), {{seat, hearing.frame}, hearing.board}).statements) {
            told.options.insert(told.options.end(), statement.options.begin(), statement.options.end());
            told.certain =
                told.certain && statement.certain && clause.thing->size && clause.spot.layers.any();
        }
    }
    read.wall.push_back(std::move(told));
}

} // namespace tacit
