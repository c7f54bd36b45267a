#pragma once

#include "authoring/scenario.h"
#include "match/reading_view.h"

namespace tacit {

/// Which board of an item.
enum class ItemPart : std::uint8_t { Goal, Start };

/// A scenario file as it is edited. It always has an item, and every change can be undone.
class ScenarioDraft {
public:
    /// Each starts with one blank item.
    static ScenarioDraft ofStimuli();
    static ScenarioDraft ofStructures();
    explicit ScenarioDraft(Scenario scenario);

    World world() const { return stimulus() != nullptr ? World::Grid : World::Walls; }
    const BuildRules& rules() const { return stimulus() != nullptr ? gridWorld : wallWorld; }
    std::vector<std::string> ids() const;
    std::size_t current() const { return m_now.current; }
    void select(std::size_t item);
    /// Each is null in the other game.
    const speaker::Stimulus* stimulus() const;
    const director::Goal* goal() const;
    Board board(ItemPart part) const;

    void setBoard(ItemPart part, const Board& board);
    void setId(const std::string& id);
    void setText(const std::string& text);
    void setKind(speaker::TrialKind kind, speaker::Omission omits);
    void addBlank();
    void duplicate();
    /// A stimulus is of the current one's kind, and ignores the level.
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

    /// Changes with the same `typing` in a row are undone together.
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
