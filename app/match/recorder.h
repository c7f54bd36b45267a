#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// An entry that is on disk.
struct SavedEntry {
    Entry entry;
    /// An utterance has labels from each source that has labelled it, the best first.
    std::vector<GivenLabels> labels;
};

/// Events that a game is given before any player acts.
struct Opening {
    std::vector<Event> events;
    /// If the last event is an utterance, these are the flouts that it is meant to have. The list may be
    /// empty.
    std::optional<std::vector<Flout>> designed;
};

/// Writes one game's transcript and the grammar's labels, for the `Match` that owns it. Entries are queued
/// and then saved together, and `game` reflects only what has been saved.
class Recorder {
public:
    /// Starts a new transcript in the folder. Throws StorageError.
    Recorder(Header header, const QString& folder, const Opening& opening = {});
    /// Locks the transcript and goes on with it. Throws StorageError or InputError.
    explicit Recorder(Transcript read);

    /// Returns the transcript with only the entries that it had when it was opened.
    const Transcript& opened() const { return m_opened; }
    const Game& game() const { return m_game; }

    void queue(decltype(Entry::content) content, Durability durability, std::optional<Timing> timing = {});
    /// The flouts that a queued utterance was meant to have. They are saved with it.
    void noteDesign(int utterance, const std::vector<Flout>& flouts);
    bool hasUnsaved() const { return !m_unsaved.empty(); }
    /// Saves all that is queued. After a StorageError it is all still queued.
    std::vector<SavedEntry> save();
    std::optional<QFuture<int>> pendingSync() const { return m_journal->pendingSync(); }
    /// Waits until the disk has the transcript. Throws StorageError.
    void confirm() { m_journal->confirm(); }

private:
    GivenLabels label(const Utterance& utterance, const Game& before);

    std::unique_ptr<Journal> m_journal;
    Transcript m_opened;
    Game m_game;
    std::optional<LabelWriter> m_labels;
    std::optional<LabelWriter> m_designs;
    std::map<int, MaximLabels> m_unsavedDesigns;
    /// The header is written together with the opening, so that a crash cannot leave a game with only part of
    /// its opening.
    std::string m_unsavedHeader;
    std::vector<Entry> m_unsaved;
    Durability m_durability = Durability::Flushed;
};

/// Ends, as aborted, a game that no match has open. Throws StorageError or InputError.
void abortTranscript(Transcript transcript);

} // namespace tacit
