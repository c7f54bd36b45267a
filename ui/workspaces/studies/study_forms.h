#pragma once

#include "models/profiles.h"
#include "ui/kit/json_fields.h"

namespace tacit::ui {

// Each of these functions makes the form for one tab of a StudyView. The form edits its part of the study's
// file through `fields`, which must outlive it.

QWidget* makeTextsForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeBlocksForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeConditionsForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeQuestionsForm(JsonFields& fields);

} // namespace tacit::ui
