#pragma once

#include "labels/game_labels.h"
#include "labels/model_reader.h"
#include "record/transcript.h"

#include <QTimer>

namespace tacit {

/// Has a model read the utterances of games, whether stored or being played. Each reading is saved as it
/// comes, and what this reader has labelled before is passed over, so work that stops can simply be repeated.
/// Deleting it stops it.
class GameReader : public QObject {
    Q_OBJECT
public:
    enum class Scope : std::uint8_t { Everything, WhereGrammarIsUnsure };
    struct Tally {
        int labelled = 0;
        /// Of those, the ones that are `unsure` because the reply could not be used.
        int unusable = 0;
        Usage usage;
        /// Games that could not be read, each with its cause.
        std::vector<std::string> errors;
    };

    /// Throws InputError.
    GameReader(const ModelProfile& profile, const std::shared_ptr<ModelRun>& run, int jobs);

    /// They are opened one at a time, as the model gets through them.
    void addGames(const QStringList& transcripts, Scope scope = Scope::Everything);
    /// One that has just been saved.
    void addUtterance(const Transcript& game, const Utterance& said, const Game& before);
    /// Counts what this reader has already spent on a game toward the limits, for a game that is resumed.
    void recallSpending(const Transcript& game);

    const LabelSource& source() const { return m_reader.source(); }
    const Tally& tally() const { return m_tally; }
    /// Why it has stopped. Empty if it has not.
    const std::string& failure() const { return m_reader.failure(); }
    /// Whether it has done all that it can.
    bool isStill() const { return m_reader.isStill() && (m_games.empty() || !failure().empty()); }
    void retry();

signals:
    void called(const tacit::GameId& game, const tacit::ModelCall& call);
    void labelled(const tacit::GameId& game, int utterance, const tacit::GivenLabels& labels);
    /// It may be deleted only later, and not from this signal.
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
