#pragma once

#include "base/json.h"

namespace tacit {

/// Something that must be mended before a study can be run.
struct StudyProblem {
    /// The field of the study's file that the problem is about. It is empty for the study as a whole.
    Json::json_pointer place;
    std::string cause;

    /// Returns the place and the cause in plain words, such as: Questionnaire 1 “About you”, question 2,
    /// text: this cannot be empty.
    std::string describe(const Json& study) const;
    bool operator==(const StudyProblem&) const = default;
};

/// Collects the problems of one study, each once.
class StudyProblems {
public:
    void add(const Json::json_pointer& place, const std::string& cause);
    /// Runs `work`, and notes any InputError as a problem at `place`.
    void attempt(const Json::json_pointer& place, const std::function<void()>& work);

    const std::vector<StudyProblem>& all() const { return m_all; }
    bool isEmpty() const { return m_all.empty(); }

private:
    std::vector<StudyProblem> m_all;
};

} // namespace tacit
