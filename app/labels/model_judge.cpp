#include "labels/model_judge.h"

#include "record/transcript.h"

#include <QFileInfo>

namespace tacit {
namespace {

/// The prompt and the codebook are hashed into the annotator's name, so that labels from different versions
/// of either are never pooled.
LabelSource sourceFor(const std::string& name, const PromptBook& book, const Codebook& codebook,
                      bool hasBoard)
{
    const Situation blank{.board = hasBoard ? Board(gridRules.size) : Board()};
    return LabelSource::ofModel(LabelSource::judge, name,
                                book.hash() + judgePromptFor(blank, codebook, book).front().content);
}

} // namespace

ModelJudge::ModelJudge(std::unique_ptr<ChatClient> client, const std::string& name, QStringList transcripts,
                       Scope scope, QObject* parent)
    : QObject(parent), m_client(std::move(client)), m_book(PromptBook::named("judge.txt")), m_name(name),
      m_source(sourceFor(name, m_book, m_codebook, true)), m_transcripts(std::move(transcripts)),
      m_scope(scope)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &ModelJudge::advance);
    connect(m_client.get(), &ChatClient::attemptFailed, this,
            [this](const ChatResult& result) { save(result, {}); });
    connect(m_client.get(), &ChatClient::finished, this, &ModelJudge::receive);
}

void ModelJudge::listTasks(const QString& path)
{
    Transcript transcript = readTranscript(path);
    const GameId& id = m_game = transcript.header.id;
    m_source = sourceFor(m_name, m_book, m_codebook, transcript.game.world() != World::None);
    const GameLabels held =
        GameLabels::from(m_finder.filesBeside(path, id), transcript.warnings, transcript.warnings);
    transcript.forEachUtterance([&](const Utterance& said, const Entry&, const Game& before) {
        const bool unsure = held.grammarIsUnsure(id.utterance(said.number));
        const bool inScope =
            m_scope == Scope::FirstUtterances ? said.number == 1 : unsure || m_scope == Scope::Everything;
        if (inScope && !held.whole(m_source, id.utterance(said.number))) {
            m_tasks.push_back({said.turn, said.number, situationOf(said, before)});
        }
    });
    m_lastLogged.clear();
    if (!m_tasks.empty()) {
        m_writer.emplace(QFileInfo(path).path(), id, m_source);
    }
}

void ModelJudge::advance()
{
    if (!m_tasks.empty()) {
        m_reminded = false;
        m_messages = judgePromptFor(m_tasks.front().situation, m_codebook, m_book);
        m_client->send({m_messages});
        return;
    }
    m_writer.reset();
    m_tally.gamesDone += static_cast<int>(std::exchange(m_gameIsOpen, true));
    if (m_tally.gamesDone == gameCount()) {
        emit finished({});
        return;
    }
    try {
        listTasks(m_transcripts.at(m_tally.gamesDone));
    } catch (const std::runtime_error& error) {
        emit finished(error.what());
        return;
    }
    m_timer.start(0);
    emit progressed();
}

bool ModelJudge::save(const ChatResult& result, const std::optional<SomeLabels>& labels)
{
    const Task& task = m_tasks.front();
    try {
        if (result.wasSent()) {
            m_writer->note(result.logged(task.turn, task.situation.seat,
                                         MessageDelta::between(m_lastLogged, m_messages)));
            m_lastLogged = m_messages;
        }
        if (labels) {
            std::vector<LabelRecord> records;
            const QDateTime now = QDateTime::currentDateTimeUtc();
            for (const auto& [dimension, label] : *labels) {
                records.push_back({m_game.utterance(task.number), dimension, label, now, m_codebook.version});
            }
            m_writer->write(records, Durability::Synced);
        }
        return true;
    } catch (const StorageError& error) {
        m_client->cancel();
        emit finished(error.what());
        return false;
    }
}

void ModelJudge::receive(const ChatResult& result)
{
    const auto labels = labelsInReply(result.reply.text, m_codebook, m_tasks.front().situation.hasBoard());
    if (!save(result, labels && !result.fault ? std::optional(*labels) : std::nullopt)) {
        return;
    }
    if (result.fault && !result.fault->concernsOneReply()) {
        emit finished(result.fault->message);
    } else if (!result.fault && !labels && !std::exchange(m_reminded, true)) {
        m_messages = m_book.withReminder(m_messages, result.reply, labels.error());
        m_client->send({m_messages});
    } else {
        ++(labels && !result.fault ? m_tally.labelled : m_tally.unreadable);
        m_tasks.pop_front();
        m_timer.start(0);
        emit progressed();
    }
}

} // namespace tacit
