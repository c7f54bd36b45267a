#include "report/game_facts.h"

#include "report/game_measures.h"

namespace tacit {

GameFacts::GameFacts(const Transcript& transcript, const GameLabels& labels)
    : GameConditions(transcript), summary(summarise(transcript.game)), probe(probeFactsOf(transcript, labels))
{
    const Header& header = transcript.header;
    if (header.seats.contains(Seat::Builder)) {
        builder = header.seats.at(Seat::Builder).kind;
    }
    item = scenario;
    turnLimit = transcript.game.turnLimit();
    if (header.isPlayedByParticipants()) {
        played = PlayedGame::of(transcript);
    }
    if (!probeDesign) {
        verdicts = verdictsOf(transcript, labels);
        talk = talkFactsOf(transcript, verdicts);
        conversation = Conversation::of(transcript);
        results = transcript.game.results();
        if (const GameMeasures* measures = measuresOf(*game)) {
            measures->addFacts(*this, transcript, labels);
        }
    }
    const World world = transcript.game.world();
    instructions.resize(world == World::Grid ? results.size() : 0);
    for (const Entry& entry :
         world == World::Walls ? std::span<const Entry>() : std::span(transcript.entries)) {
        constexpr std::size_t longest = 120;
        const Utterance* said = entry.utterance();
        if (said != nullptr && world == World::None) {
            lines.emplace_back(*said).text = shortened(onOneLine(said->text), longest);
        } else if (said != nullptr && world == World::Grid && said->act == SpeechAct::Instruction &&
                   resultOf(said->turn) != nullptr) {
            const auto type = resultOf(said->turn)->speakerType;
            instructions[said->turn - 1] = (type ? capitalised(nameOf(*type)) + " speaker: " : "") +
                                           shortened(onOneLine(said->text), longest);
        }
    }
    pairing = study && !study->key.empty() ? study->unit() : item;
}

const TurnResult* GameFacts::resultOf(int turn) const
{
    return turn >= 1 && std::cmp_less_equal(turn, results.size()) ? &results[turn - 1] : nullptr;
}

GameSet finishedAmong(GameSet games)
{
    std::erase_if(games, [](const GameFacts* game) { return !game->isFinished; });
    return games;
}

std::set<LabelSource> sourcesAmong(const GameSet& games)
{
    std::set<LabelSource> sources;
    for (const GameFacts* game : games) {
        std::ranges::for_each(game->verdicts, [&](const auto& entry) { sources.insert(entry.first); });
    }
    return sources;
}

} // namespace tacit
