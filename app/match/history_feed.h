#pragma once

#include "labels/game_reader.h"
#include "match/history.h"

namespace tacit {

/// Owns the history of one game as it grows, and signals each change to the screens that share it. A match
/// adds the entries, and a reader adds labels.
class HistoryFeed : public QObject {
    Q_OBJECT

public:
    explicit HistoryFeed(History history) : m_history(std::move(history)) {}

    const History& history() const { return m_history; }
    void add(const SavedEntry& saved);
    /// Takes in the labels and the calls of a reader of this game, as they come.
    void follow(const GameReader& reader);
    /// Labels the game with the current grammar, and reads the history again. The game must not be in play.
    /// Throws InputError or StorageError.
    void relabelByGrammar();

signals:
    void stepAdded();
    void labelsChanged(std::size_t step);
    /// The history was read anew, with the same steps.
    void reread();
    void usageChanged();

private:
    History m_history;
};

} // namespace tacit
