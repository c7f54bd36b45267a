#pragma once

#include "studies/study_problem.h"

#include <QWidget>

namespace tacit::ui {

/// Writes each problem under the box of the form that it is about, and takes away the earlier ones. A box is
/// found by its object name, which is its place in the study. A problem that has no box goes to the card that
/// holds its place.
void markProblems(QWidget& form, const std::vector<StudyProblem>& problems);

/// Returns the box or the card for this place, or null if the form has none.
QWidget* boxAt(const QWidget& form, Json::json_pointer place);

} // namespace tacit::ui
