#pragma once

#include "exchange/columns.h"
#include "library/game_folder.h"
#include "report/game_conditions.h"

namespace tacit {

/// The tidy tables of a folder, as CSV. All games are read first, because each factor that any of them has is
/// a column, and a game may be the repeat of a later one.
class TidyTables {
public:
    /// Only the `wanted` tables get rows. What cannot be read joins the folder's errors.
    TidyTables(GameFolder& folder, std::set<Table> wanted, const KeepGoing& keepGoing = {});

    /// Returns false if `keepGoing` stopped the reading.
    bool isWhole() const { return m_isWhole; }
    std::string text(Table table) const;
    /// Returns the data dictionary as CSV, with a row for each column of each table.
    std::string dictionary() const;

private:
    /// CSV lines that share their levels. They lack the last columns (`repeat_of` and the factors), which are
    /// known only once all games are read.
    struct Rows {
        Factors levels;
        std::vector<std::string> lines;
    };

    void addGame(const Transcript& transcript, GameFolder& folder);
    void addParticipant(const Participant& participant);
    /// Starts a new set of rows in the table, and returns its lines for the caller to fill.
    std::vector<std::string>& linesFor(Table table, const Factors& levels);

    std::set<Table> m_wanted;
    ParticipantNames m_names{std::vector<Participant>()};
    std::map<Table, std::vector<Rows>> m_rows;
    std::set<std::string> m_factors;
    /// The conditions of each row of the games table, from which repeats are found.
    std::vector<GameConditions> m_games;
    bool m_isWhole = false;
};

/// Gives one table to `write`, in parts. The labels, which are the bulk and have no column that depends on
/// other games, come a game at a time and so need little memory.
void writeTable(Table table, GameFolder& folder, const std::function<void(const std::string&)>& write);

} // namespace tacit
