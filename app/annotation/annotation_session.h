#pragma once

#include "annotation/annotation_view.h"
#include "annotation/queue.h"

namespace tacit {

/// One person working through a queue. Every change is on disk before the call returns; after a StorageError
/// nothing has changed. Going to a game that cannot be read throws InputError.
class AnnotationSession {
public:
    /// Starts at the first item that is not done. The queue must not be empty.
    explicit AnnotationSession(LabellingQueue queue);

    const LabellingQueue& queue() const { return m_queue; }
    std::size_t position() const { return m_position; }
    std::size_t doneCount() const;
    AnnotationView view() const;

    void goTo(std::size_t position);
    /// To the next item that is not done, going round. It stays if there is none.
    void goToNextOpen();

    /// Without a label it takes the maxim's back.
    void set(Maxim maxim, const std::optional<Label>& label);
    /// Saves what is offered for the maxims that have no label, and goes on. Returns what stands in the way.
    std::optional<std::string> commit();
    /// Shows what followed, once the item is done. Labels that are given from then on, to it or to the rest
    /// of its turn, are not blind.
    bool reveal();
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    /// Both go to the item that they change.
    void undo() { replay(m_undo, m_redo); }
    void redo() { replay(m_redo, m_undo); }

private:
    struct Change {
        std::size_t position = 0;
        std::vector<LabelRecord> records;
    };

    const GameListing& game() const { return m_queue.folder.games.at(m_queue.items.at(m_position).game); }
    std::string utteranceId() const { return game().id.utterance(m_queue.items.at(m_position).utterance); }
    SomeLabels labelsOf(const LabelSource& source) const;
    std::vector<NamedLabels> others() const;
    SomeLabels offered() const;
    /// Empty if the annotator has been shown nothing that followed the utterance, and no label of it.
    std::string whyNotBlind() const;
    LabelRecord recordOf(Maxim maxim, const std::optional<Label>& label) const;
    LabelWriter& writer();
    /// Returns the change that would undo it.
    Change write(std::vector<LabelRecord> records);
    void replay(std::vector<Change>& from, std::vector<Change>& to);

    LabellingQueue m_queue;
    std::size_t m_position = 0;
    std::optional<History> m_history;
    GameLabels m_labels;
    std::size_t m_step = 0;
    std::optional<LabelWriter> m_writer;
    std::vector<Change> m_undo;
    std::vector<Change> m_redo;
};

} // namespace tacit
