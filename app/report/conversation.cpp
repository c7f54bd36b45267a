#include "report/conversation.h"

#include "base/data_files.h"
#include "base/text.h"
#include "base/text_file.h"

#include <unordered_map>
#include <unordered_set>

namespace tacit {

namespace {

std::vector<std::size_t> hashesOfWords(std::string_view text)
{
    const QString lower = toQString(text).toLower() + u' ';
    std::vector<std::size_t> hashes;
    qsizetype start = 0;
    for (qsizetype index = 0; index < lower.size(); ++index) {
        if (!lower[index].isLetterOrNumber() && !lower[index].isMark()) {
            if (index > start) {
                hashes.push_back(qHash(QStringView(lower).sliced(start, index - start), 0));
            }
            start = index + 1;
        }
    }
    return hashes;
}

std::vector<std::size_t> contentWordsOf(std::string_view text)
{
    static const auto functionWords = [] {
        const std::string list = readText(resourcePath("lexicon/function-words.txt")) + "\nd1 d2 d3";
        std::unordered_set<std::size_t> all;
        for (const std::string_view line : split(list, '\n')) {
            std::ranges::copy(hashesOfWords(line.substr(0, line.find('#'))), std::inserter(all, all.end()));
        }
        return all;
    }();
    std::vector<std::size_t> words = hashesOfWords(text);
    std::erase_if(words, [](std::size_t word) { return functionWords.contains(word); });
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

/// What one seat heard in a game.
class HeardWords {
public:
    HeardWords(const Conversation& conversation, Seat listener)
    {
        for (const Spoken& spoken : conversation.utterances) {
            if (spoken.seat != listener && !spoken.isConfirmation) {
                ++m_count;
                std::ranges::for_each(spoken.content,
                                      [&](std::size_t word) { m_firstUse.try_emplace(word, m_count); });
            }
        }
    }

    int count() const { return m_count; }

    /// Returns the share of these words that were among the first `heard` utterances.
    double shareOf(const std::vector<std::size_t>& words, int heard) const
    {
        const auto found = std::ranges::count_if(words, [&](std::size_t word) {
            const auto first = m_firstUse.find(word);
            return first != m_firstUse.end() && first->second <= heard;
        });
        return static_cast<double>(found) / static_cast<double>(words.size());
    }

private:
    std::unordered_map<std::size_t, int> m_firstUse;
    int m_count = 0;
};

/// The other games' partners are given just as many utterances as the real ones, since more words match by
/// chance.
void alignSeat(Conversation& conversation, Seat seat, const HeardWords& own,
               const std::vector<const HeardWords*>& others)
{
    int heard = 0;
    for (Spoken& spoken : conversation.utterances) {
        heard += static_cast<int>(spoken.seat != seat && !spoken.isConfirmation);
        if (spoken.seat != seat || spoken.isConfirmation || heard == 0 || spoken.content.empty()) {
            continue;
        }
        double chance = 0;
        int games = 0;
        for (const HeardWords* other : others) {
            chance += other->count() >= heard ? other->shareOf(spoken.content, heard) : 0;
            games += static_cast<int>(other->count() >= heard);
        }
        spoken.alignment =
            games == 0 ? std::nullopt : std::optional(own.shareOf(spoken.content, heard) - chance / games);
    }
}

void alignGroup(const std::vector<std::pair<const GameConditions*, Conversation*>>& games, Seat seat)
{
    constexpr std::size_t mostOthers = 5;
    std::vector<HeardWords> heard;
    std::ranges::transform(games, std::back_inserter(heard),
                           [seat](const auto& game) { return HeardWords(*game.second, seat); });
    const auto keyOf = [&](std::size_t index) {
        return games[index].first->study ? games[index].first->study->unit() : "";
    };
    for (std::size_t index = 0; index < games.size(); ++index) {
        std::vector<const HeardWords*> others;
        for (std::size_t step = 1; step < games.size() && others.size() < mostOthers; ++step) {
            // The partner in a participant's other game has heard that participant's words.
            if (const std::size_t other = (index + step) % games.size();
                keyOf(index).empty() || keyOf(other) != keyOf(index)) {
                others.push_back(&heard[other]);
            }
        }
        alignSeat(*games[index].second, seat, heard[index], others);
    }
}

} // namespace

Conversation Conversation::of(const Transcript& transcript)
{
    Conversation conversation;
    for (const auto& [seat, occupant] : transcript.header.seats) {
        conversation.kinds[seat] = occupant.kind;
    }
    const auto add = [](std::optional<double>& seconds, int milliseconds) {
        seconds = seconds.value_or(0) + milliseconds / 1000.0;
    };
    int turn = 0;
    bool followsTrouble = false;
    for (const Entry& entry : transcript.entries) {
        const Event* event = std::get_if<Event>(&entry.content);
        if (const auto* started = std::get_if<TurnStarted>(event)) {
            turn = started->turn;
        } else if (const auto* ended = std::get_if<TurnEnded>(event)) {
            followsTrouble = ended->outcome == Outcome::Asked || ended->outcome == Outcome::Failed;
        } else if (const Utterance* said = entry.utterance()) {
            conversation.utterances.push_back(
                {said->turn, said->seat, static_cast<int>(countWords(said->text)),
                 said->act == SpeechAct::Confirmation,
                 said->act == SpeechAct::Question || said->text.find('?') != std::string::npos,
                 said->act == SpeechAct::Answer || (isDirector(said->seat) && followsTrouble),
                 contentWordsOf(said->text)});
        }
        if (std::cmp_greater(turn, transcript.game.results().size())) {
            continue;
        }
        if (const auto& timing = entry.timing) {
            add(conversation.times[{turn, timing->seat}].thinking, timing->thinkingMs);
            add(conversation.times[{turn, timing->seat}].typing, timing->typingMs);
        } else if (const auto* call = std::get_if<ModelCall>(&entry.content);
                   call != nullptr && !transcript.header.origin && call->service != "script") {
            add(conversation.times[{turn, call->seat}].replying, call->reply.latencyMs);
        }
    }
    return conversation;
}

void measureAlignment(std::vector<std::pair<const GameConditions*, Conversation*>> games)
{
    // The order decides which games are compared, so it must not depend on how an experiment was split into
    // shards.
    std::ranges::sort(games, {}, [](const auto& own) {
        return std::tuple(own.first->experiment ? own.first->experiment->job : 0, own.first->started,
                          own.first->id);
    });
    std::map<std::pair<const GameType*, Factors>, decltype(games)> groups;
    for (const auto& game : games) {
        if (game.first->isCounted() && game.first->game->isPlayable()) {
            groups[{game.first->game, game.first->factors}].push_back(game);
        }
    }
    for (const auto& [key, own] : groups) {
        for (const Seat seat : key.first->info().seats) {
            alignGroup(own, seat);
        }
    }
}

} // namespace tacit
