#pragma once

#include "models/profiles.h"
#include "ui/kit/json_fields.h"

/// The parts of a study's file, each as a form.
namespace tacit::ui {

QWidget* makeTextsForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeBlocksForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeConditionsForm(JsonFields& fields, const Profiles& profiles);
QWidget* makeQuestionsForm(JsonFields& fields);

} // namespace tacit::ui
