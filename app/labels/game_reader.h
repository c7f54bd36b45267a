#pragma once

#include "labels/game_labels.h"
#include "labels/model_reader.h"
#include "record/transcript.h"

#include <QTimer>

namespace tacit {

/// Has a model read the utterances of games, whether stored or being played, and saves the labels beside each
/// transcript as they come. Utterances that this reader has labelled before are skipped, so interrupted work
/// can simply be repeated. Deleting the object stops the work.
class GameReader : public QObject {
    Q_OBJECT
public:
    enum class Scope : std::uint8_t { Everything, WhereGrammarIsUnsure };
    /// Counts what the reader has done so far.
    struct Tally {
        int labelled = 0;
        /// How many of the labelled utterances are `unsure` because the model's reply could not be used.
        int unusable = 0;
        Usage usage;
        /// Games that could not be read, each with its cause.
        std::vector<std::string> errors;
    };

    /// Throws InputError.
    GameReader(const ModelProfile& profile, const std::shared_ptr<ModelRun>& run, int jobs);

    /// Queues stored games. Their transcripts are opened one at a time, as the model gets through them.
    void addGames(const QStringList& transcripts, Scope scope = Scope::Everything);
    /// Queues an utterance of a game in progress, which has just been saved to the transcript.
    void addUtterance(const Transcript& game, const Utterance& said, const Game& before);
    /// Counts what this reader has already spent on a game toward the limits, for a game that is resumed.
    void recallSpending(const Transcript& game);

    const LabelSource& source() const { return m_reader.source(); }
    const Tally& tally() const { return m_tally; }
    /// Why the reader has stopped, or empty if it has not.
    const std::string& failure() const { return m_reader.failure(); }
    /// Whether the reader is idle, because it has finished or because a failure has stopped it.
    bool isStill() const { return m_reader.isStill() && (m_games.empty() || !failure().empty()); }
    void retry();

signals:
    void called(const tacit::GameId& game, const tacit::ModelCall& call);
    void labelled(const tacit::GameId& game, int utterance, const tacit::GivenLabels& labels);
    /// The tally or the state may have changed. A slot must not delete the reader directly; use
    /// `deleteLater`.
    void progressed();

private:
    void openNextGame();
    void read(const Transcript& game, const Utterance& said, const Game& before);
    bool hasBacklog() const;

    ModelProfile m_profile;
    std::shared_ptr<ModelRun> m_run;
    ModelReader m_reader;
    std::deque<std::pair<QString, Scope>> m_games;
    LabelFinder m_finder;
    /// The utterances that have been given to the model, whose labels the finder may have missed.
    std::set<std::string> m_taken;
    /// The games whose label file already holds this run's system prompt.
    std::set<GameId> m_begun;
    Tally m_tally;
    QTimer m_timer;
};

} // namespace tacit
