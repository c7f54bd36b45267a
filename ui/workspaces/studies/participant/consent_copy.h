#pragma once

#include "studies/checked_study.h"

namespace tacit::ui {

/// Saves the consent form as a PDF. With a participant it has their ticks, their code and the day on which
/// they agreed, and otherwise it is blank. Throws StorageError.
void saveConsentCopy(const CheckedStudy& checked, const Participant* participant, const QString& path);

} // namespace tacit::ui
