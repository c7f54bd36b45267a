#pragma once

#include "labels/game_labels.h"
#include "labels/judge_prompt.h"
#include "models/chat_client.h"

#include <QTimer>

namespace tacit {

/// Has a model label saved games directly from the codebook, one utterance at a time. Each label is saved as
/// it comes, and utterances that this judge has labelled are skipped, so an interrupted run can be repeated.
class ModelJudge : public QObject {
    Q_OBJECT
public:
    enum class Scope : std::uint8_t {
        Everything,
        /// Only utterances with a maxim that the grammar was unsure of.
        WhereRulesAreUnsure,
        /// Only the first utterance of each game.
        FirstUtterances,
    };
    /// Counts what the judge has done so far.
    struct Tally {
        int gamesDone = 0;
        int labelled = 0;
        /// Utterances left unlabelled because the reply was cut off, or held no labels even after a reminder.
        int unreadable = 0;
    };

    /// `name` says who judges, such as the model's name. Throws InputError.
    ModelJudge(std::unique_ptr<ChatClient> client, const std::string& name, QStringList transcripts,
               Scope scope, QObject* parent = nullptr);

    /// Returns the source of the labels of the latest game. Talk with no board has a prompt, and so a source,
    /// of its own.
    const LabelSource& source() const { return m_source; }
    const Tally& tally() const { return m_tally; }
    int gameCount() const { return static_cast<int>(m_transcripts.size()); }
    /// Deleting the judge stops it.
    void start() { m_timer.start(0); }

signals:
    void progressed();
    /// `failure` is empty if every game was gone through.
    void finished(const std::string& failure);

private:
    /// An utterance that is waiting to be judged.
    struct Task {
        int turn = 0;
        int number = 0;
        Situation situation;
    };

    void advance();
    void listTasks(const QString& path);
    bool save(const ChatResult& result, const std::optional<SomeLabels>& labels);
    void receive(const ChatResult& result);

    std::unique_ptr<ChatClient> m_client;
    PromptBook m_book;
    /// The codebook as it was at the start, whatever is edited meanwhile.
    const Codebook& m_codebook = Codebook::current();
    std::string m_name;
    LabelSource m_source;
    GameId m_game;
    QStringList m_transcripts;
    LabelFinder m_finder;
    Scope m_scope;
    Tally m_tally;
    QTimer m_timer;
    std::deque<Task> m_tasks;
    std::optional<LabelWriter> m_writer;
    std::vector<ChatMessage> m_messages;
    std::vector<ChatMessage> m_lastLogged;
    bool m_gameIsOpen = false;
    bool m_reminded = false;
};

} // namespace tacit
