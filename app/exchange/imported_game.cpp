#include "exchange/imported_game.h"

#include "base/digest.h"
#include "base/text.h"

namespace tacit {

ImportedGame::ImportedGame(std::string_view format, std::string_view content, const Setup& setup,
                           const QDateTime& started)
    : m_transcript{{},
                   {.id = {fmt::format("{}-{}", format, digestOf(content, 16))},
                    .started = started,
                    .setup = setup,
                    .origin = Origin{std::string(format), {}, started.isValid()}},
                   {},
                   Game(setup)},
      m_time(started)
{
}

void ImportedGame::setTime(const QDateTime& time)
{
    m_time = time.isValid() && m_time.isValid() ? time : m_time;
}

void ImportedGame::add(const Event& event)
{
    if (std::holds_alternative<TurnStarted>(event) && game().turn() == maxTurns) {
        throw std::invalid_argument("the game is over the limit of 10,000 turns");
    }
    const auto* said = std::get_if<Utterance>(&event);
    if (const auto fault = said != nullptr ? faultInLength(said->text) : std::nullopt) {
        throw std::invalid_argument(*fault);
    }
    m_transcript.game.apply(event);
    m_transcript.entries.push_back({m_time, event});
}

void ImportedGame::say(Utterance utterance)
{
    utterance.turn = game().turn();
    utterance.number = game().utteranceCount() + 1;
    add(utterance);
}

void ImportedGame::endTurnAt(const Board& after, TurnEnded ended)
{
    ended.turn = game().turn();
    ended.removed = piecesNotIn(game().board(), after);
    ended.placed = piecesNotIn(after, game().board());
    add(ended);
}

void ImportedGame::addCall(Seat seat, const std::string& prompt, ModelReply reply)
{
    ModelCall call{.turn = game().turn(), .seat = seat, .service = "imported", .reply = std::move(reply)};
    if (!prompt.empty()) {
        call.messages.added = {{"user", prompt}};
    }
    m_transcript.entries.push_back({m_time, std::move(call)});
}

void ImportedGame::note(const std::string& text)
{
    header().origin->notes.push_back(
        game().turn() == 0 || game().ending() ? text : fmt::format("Turn {}: {}", game().turn(), text));
}

void ImportJob::attempt(const std::string& place, const std::function<void()>& work) const
{
    try {
        work();
    } catch (const InputError& error) {
        errors.emplace_back(error.what());
    } catch (const std::invalid_argument& error) {
        errors.emplace_back(InputError(path, place, error.what()).what());
    }
}

} // namespace tacit
