#pragma once

#include "record/participant.h"

namespace tacit {

/// What the frozen copy of a study adds to its participants' records. A report must manage without it,
/// because a participant's folder may have been copied alone.
class StudyDesign {
public:
    /// Looks for the copy of the version that this participant took.
    explicit StudyDesign(const Participant& participant);

    /// The study's file, or null if it was not found.
    const Json& json() const { return m_json; }
    const QString& folder() const { return m_folder; }
    /// Returns the question, or null. The id of one of its parts finds it too.
    const Json& question(const std::string& id) const;
    /// These count from 0 in the order of the design. What is not found comes last.
    std::size_t placeOfQuestion(const std::string& id) const;
    std::size_t placeOfLevel(const std::string& condition, const std::string& level) const;

private:
    QString m_folder;
    Json m_json;
    std::vector<Json> m_questions;
};

/// The name of the factor whose levels are the cells of a design with several conditions, or with none.
inline const std::string allConditions = "all conditions";

/// Sorts things by their levels into a factor for each condition, and then one for `allConditions` unless
/// there is just one condition. Each level has the indices of its things, and the levels come in the order of
/// the design. `names` are the levels as they are shown.
using SortedLevels = std::vector<std::pair<std::string, std::vector<std::size_t>>>;
std::vector<std::pair<std::string, SortedLevels>> sortIntoFactors(const std::vector<Factors>& levels,
                                                                  const std::vector<Factors>& names,
                                                                  const StudyDesign& design);

} // namespace tacit
