#pragma once

#include "report/report_parts.h"

namespace tacit {

/// Collects the report's section on how the games were made: versions, prompts, models, costs and failures.
/// One is made for each game, finished or not, and they are then added together.
class Disclosure {
public:
    Disclosure() = default;
    Disclosure(const Transcript& transcript, const GameLabels& labels);

    void add(const Disclosure& other);
    ReportPart part() const;

private:
    /// Maps each question, such as "token_cap", to every answer that was found for it.
    using Answers = std::map<std::string, std::set<std::string>>;

    struct ModelRecord {
        Answers answers;
        Usage usage;
        std::int64_t milliseconds = 0;
        /// The size of all its prompts, and of the part that repeats the start of the same seat's last
        /// prompt.
        std::size_t inputBytes = 0;
        std::size_t repeatedBytes = 0;
        std::map<std::string, int> faults;
    };

    void addCall(const Occupant& occupant, const ModelCall& call, const QDateTime& time);
    /// `messages` are the seat's last ones, and become this call's.
    void addInput(const Occupant& occupant, const ModelCall& call, std::vector<ChatMessage>& messages);

    Answers m_games;
    /// Each item's name, with the hash of its scenario.
    std::set<std::pair<std::string, std::string>> m_scenarios;
    std::map<std::string, ModelRecord> m_models;
    /// The usage of each model reader, by its name.
    std::map<std::string, Usage> m_readers;
    std::map<std::string, int> m_failures;
};

} // namespace tacit
