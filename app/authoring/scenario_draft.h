#pragma once

#include "authoring/scenario.h"
#include "match/reading_view.h"

namespace tacit {

/// Names one of an item's two boards.
enum class ItemPart : std::uint8_t { Goal, Start };

/// The contents of a scenario file while the scenario editor changes them. There is always at least one item,
/// edits apply to the current one, and every change can be undone.
class ScenarioDraft {
public:
    /// Each of these makes a draft with one blank item.
    static ScenarioDraft ofStimuli();
    static ScenarioDraft ofStructures();
    explicit ScenarioDraft(Scenario scenario);

    World world() const { return stimulus() != nullptr ? World::Grid : World::Walls; }
    const BuildRules& rules() const { return stimulus() != nullptr ? gridRules : wallRules; }
    std::vector<std::string> ids() const;
    std::size_t current() const { return m_now.current; }
    void select(std::size_t item);
    /// These return the current item. `stimulus` is null in a draft of structures, and `goal` in a draft of
    /// stimuli.
    const speaker::Stimulus* stimulus() const;
    const director::Goal* goal() const;
    Board board(ItemPart part) const;

    void setBoard(ItemPart part, const Board& board);
    void setId(const std::string& id);
    void setText(const std::string& text);
    void setKind(speaker::TrialKind kind, speaker::Omission omits);
    void addBlank();
    void duplicate();
    /// Inserts a generated item after the current one. A stimulus gets the kind of the current one, and
    /// `level` applies only to structures.
    void generate(Seed seed, director::Level level);
    void remove();

    bool canUndo() const { return !m_before.empty(); }
    bool canRedo() const { return !m_after.empty(); }
    void undo();
    void redo();
    bool isSaved() const { return toJsonText() == m_saved; }

    /// What would go wrong with the current item in a game, a sentence each.
    std::vector<std::string> warnings(int turnLimit) const;
    /// How the current stimulus can be read.
    ReadingView readings() const;
    /// Throws InputError if an item could not be read back, or StorageError.
    void save(const QString& path);

private:
    struct Version {
        Scenario scenario;
        std::size_t current = 0;
    };

    /// Saves the present state for undo. Consecutive changes that name the same field in `typing` are undone
    /// together.
    void remember(std::string typing = {});
    template <class Item>
    void insert(Item item);
    std::string toJsonText() const;

    Version m_now;
    std::vector<Version> m_before;
    std::vector<Version> m_after;
    std::string m_typing;
    std::string m_saved;
};

} // namespace tacit
