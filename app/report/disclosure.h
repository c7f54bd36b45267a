#pragma once

#include "report/report_parts.h"

namespace tacit {

/// What a reader needs to know of how the games were made. It covers unfinished games too.
class Disclosure {
public:
    Disclosure() = default;
    Disclosure(const Transcript& transcript, const GameLabels& labels);

    void add(const Disclosure& other);
    ReportPart part() const;

private:
    /// For each question, every answer that was met.
    using Answers = std::map<std::string, std::set<std::string>>;

    struct ModelRecord {
        Answers answers;
        Usage usage;
        std::int64_t milliseconds = 0;
        std::map<std::string, int> faults;
    };

    void addCall(const Occupant& occupant, const ModelCall& call, const QDateTime& time);

    Answers m_games;
    /// The item and its hash.
    std::set<std::pair<std::string, std::string>> m_scenarios;
    std::map<std::string, ModelRecord> m_models;
    /// By the name of each model reader.
    std::map<std::string, Usage> m_readers;
    std::map<std::string, int> m_failures;
};

} // namespace tacit
