#pragma once

#include "models/profiles.h"
#include "ui/kit/json_fields.h"

#include <QFormLayout>
#include <QVBoxLayout>

namespace tacit::ui {

// Each of these functions makes the form for one tab of a StudyView. The form edits its part of the study's
// file through `fields`, which must outlive it.

QWidget* makeSetupForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeBlocksForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeConditionsForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeQuestionsForm(JsonFields& fields);

/// Makes a box for each of Tacit's own phrases, in which the study can word it differently.
QWidget* makePhrasesForm(JsonFields& fields);

/// Returns `stem` followed by the lowest number that gives a name which the document does not use yet.
std::string unusedName(const JsonFields& fields, const std::string& stem);
QFormLayout* formIn(QVBoxLayout* column);

} // namespace tacit::ui
