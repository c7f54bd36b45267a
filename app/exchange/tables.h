#pragma once

#include "exchange/columns.h"
#include "library/game_folder.h"
#include "record/earnings.h"
#include "report/conversation.h"

namespace tacit {

/// The tidy tables of a folder, as CSV. All games are read first, because each factor that any of them has is
/// a column, a game may be the repeat of a later one, and alignment compares games.
class TidyTables {
public:
    /// Only the `wanted` tables get rows. What cannot be read joins the folder's errors.
    TidyTables(GameFolder& folder, std::set<Table> wanted, const KeepGoing& keepGoing = {});

    /// Returns false if `keepGoing` stopped the reading.
    bool isWhole() const { return m_isWhole; }
    std::string text(Table table) const;
    /// Returns the data dictionary as CSV, with a row for each column of each table.
    std::string dictionary() const;
    /// Reads the games again, and gives their labels to `write` a game at a time. They are the bulk of a
    /// folder, and this needs little memory.
    void writeLabels(GameFolder& folder, const std::function<void(const std::string&)>& write) const;

private:
    struct ReadGame {
        GameConditions conditions;
        Conversation conversation;
        std::optional<PlayedGame> played;
        /// Its CSV lines, which lack the columns that are known only once all games are read.
        std::map<Table, std::vector<std::string>> lines;
        /// The further columns of each imported utterance.
        std::vector<Factors> imported;
    };

    void addGame(const Transcript& transcript, GameFolder& folder);
    void addColumnsOfParticipants();
    StudyPlace placeOf(const Header& header) const;
    std::string headerLine(Table table) const;
    /// Returns the cells of the factors, after a comma, with the line's end.
    std::string factorCells(const Factors& levels) const;
    std::string endingOf(const GameConditions& game, const std::string& beforeFactors = {}) const;
    std::string importedCells(const Factors& columns) const;
    std::string participantsText() const;
    std::string answersText() const;

    std::set<Table> m_wanted;
    std::vector<Participant> m_participants;
    ParticipantNames m_names;
    std::set<const Participant*> m_counted;
    DesignColumns m_design;
    std::vector<ReadGame> m_games;
    bool m_isWhole = false;
};

/// Gives one table to `write`, in parts.
void writeTable(Table table, GameFolder& folder, const std::function<void(const std::string&)>& write);

} // namespace tacit
