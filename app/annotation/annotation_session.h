#pragma once

#include "annotation/annotation_view.h"
#include "annotation/queue.h"

namespace tacit {

/// Takes one person through a labelling queue: it gives the view of the current utterance, saves labels, and
/// keeps the undo history. The labelling page owns it. Every change is written to its label file before the
/// call returns; after a StorageError nothing has changed. Going to a game that cannot be read throws
/// InputError.
class AnnotationSession {
public:
    /// Starts at the first item that is not done. The queue must not be empty.
    explicit AnnotationSession(LabellingQueue queue);

    const LabellingQueue& queue() const { return m_queue; }
    std::size_t position() const { return m_position; }
    std::size_t doneCount() const;
    AnnotationView view() const;

    void goTo(std::size_t position);
    /// Goes to the next item that is not done, wrapping round at the end. If there is none, the position
    /// stays.
    void goToNextOpen();

    /// Saves the current utterance's label for this dimension. Passing no label withdraws the saved one.
    void set(const Dimension& dimension, const std::optional<Label>& label);
    /// Saves the offered labels for the dimensions that have none, and goes to the next open item. If a label
    /// is still missing or incomplete, it saves nothing and returns a message for the user.
    std::optional<std::string> commit();
    /// Reveals what followed the utterance, which is allowed only once the item is done. Labels given
    /// afterwards, to this utterance or to the rest of its turn, are not blind. Returns whether it is now
    /// revealed.
    bool reveal();
    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    /// Undo and redo first go to the item that they change.
    void undo() { replay(m_undo, m_redo); }
    void redo() { replay(m_redo, m_undo); }

private:
    /// One step of undo or redo: the records to write, and the position of their item in the queue.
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
    LabelRecord recordOf(const Dimension& dimension, const std::optional<Label>& label) const;
    LabelWriter& writer();
    /// Saves the records, and returns the change that would undo them.
    Change write(std::vector<LabelRecord> records);
    void replay(std::vector<Change>& from, std::vector<Change>& to);

    LabellingQueue m_queue;
    std::vector<Dimension> m_dimensions = m_queue.codebook.dimensions();
    std::size_t m_position = 0;
    std::optional<History> m_history;
    GameLabels m_labels;
    std::size_t m_step = 0;
    std::optional<LabelWriter> m_writer;
    std::vector<Change> m_undo;
    std::vector<Change> m_redo;
};

} // namespace tacit
