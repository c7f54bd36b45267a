#pragma once

#include "models/profiles.h"
#include "ui/kit/json_fields.h"

namespace tacit::ui {

/// Makes the form for a study's groups, its recruiter and its limits on the web.
QWidget* makeWebForm(JsonFields& fields, const Profiles& profiles);

} // namespace tacit::ui
