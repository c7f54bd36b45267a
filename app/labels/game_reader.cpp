#include "labels/game_reader.h"

#include <QFileInfo>

namespace tacit {
namespace {

/// Opens the label file for one write, so that other readers of the game are not locked out. Returns nothing
/// if the game has been deleted, as when a participant withdraws, so that its words are not saved again.
std::optional<LabelWriter> writerFor(const QString& transcript, const GameId& game, const LabelSource& source)
{
    if (!QFileInfo::exists(transcript)) {
        return std::nullopt;
    }
    return std::optional<LabelWriter>(std::in_place, QFileInfo(transcript).path(), game, source);
}

} // namespace

GameReader::GameReader(const ModelProfile& profile, const std::shared_ptr<ModelRun>& run, int jobs)
    : m_profile(profile), m_run(run), m_reader(profile, run, jobs)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &GameReader::openNextGame);
    connect(&m_reader, &CallQueue::progressed, this, [this] { m_timer.start(0); });
}

void GameReader::addGames(const QStringList& transcripts, Scope scope)
{
    for (const QString& path : transcripts) {
        m_games.emplace_back(path, scope);
    }
    m_timer.start(0);
}

bool GameReader::hasBacklog() const
{
    constexpr std::size_t mostWaiting = 256;
    return m_reader.size() >= mostWaiting;
}

void GameReader::addUtterance(const Transcript& game, const Utterance& said, const Game& before)
{
    if (!hasBacklog()) {
        read(game, said, before);
    } else if (m_games.empty() || m_games.back().first != game.path) {
        // Games can be played far faster than they are read, and the transcript will still be there.
        addGames({game.path});
    }
}

void GameReader::recallSpending(const Transcript& game)
{
    std::vector<std::string> warnings;
    const GameLabels held = GameLabels::beside(game.path, game.header.id, warnings);
    for (const auto& [caller, call] : held.readerCalls()) {
        if (caller == source()) {
            m_run->note(m_profile, call);
        }
    }
}

void GameReader::retry()
{
    m_reader.retry();
    m_timer.start(0);
}

void GameReader::openNextGame()
{
    if (!m_games.empty() && !hasBacklog() && failure().empty()) {
        const QString path = m_games.front().first;
        const Scope scope = m_games.front().second;
        m_games.pop_front();
        try {
            Transcript game = readTranscript(path);
            const GameId& id = game.header.id;
            const GameLabels held =
                GameLabels::from(m_finder.filesBeside(path, id), m_tally.errors, game.warnings);
            game.forEachUtterance([&](const Utterance& said, const Entry&, const Game& before) {
                const std::string utterance = id.utterance(said.number);
                // A reader finds blocks and places, so talk with no board would be paid for in vain.
                if (before.world() != World::None && !held.whole(source(), utterance) &&
                    (scope == Scope::Everything || held.grammarIsUnsure(utterance))) {
                    read(game, said, before);
                }
            });
        } catch (const InputError& error) {
            m_tally.errors.emplace_back(error.what());
        }
        m_timer.start(0);
    }
    emit progressed();
}

void GameReader::read(const Transcript& game, const Utterance& said, const Game& before)
{
    const QString& path = game.path;
    const GameId& id = game.header.id;
    if (!m_taken.insert(id.utterance(said.number)).second) {
        return;
    }
    const auto save = [this, path, id, number = said.number](const ModelReading& reading) {
        if (auto writer = writerFor(path, id, source())) {
            writer->write(number, reading.labels, Durability::Synced, &reading.statements);
            writer->confirm();
        }
        ++m_tally.labelled;
        m_tally.unusable += static_cast<int>(!reading.isUsable);
        emit labelled(id, number, GivenLabels::of(source(), reading));
    };
    const auto log = [this, path, id, turn = said.turn,
                      seat = said.seat](const std::vector<ChatMessage>& messages, const ChatResult& result) {
        const std::vector<ChatMessage> kept(m_begun.contains(id) ? 1 : 0, messages.front());
        const ModelCall call = result.logged(turn, seat, MessageDelta::between(kept, messages));
        m_tally.usage.add(call);
        if (auto writer = writerFor(path, id, source())) {
            writer->note(call);
            m_begun.insert(id);
        }
        emit called(id, call);
    };
    m_reader.read(situationOf(said, before), save, log);
}

} // namespace tacit
