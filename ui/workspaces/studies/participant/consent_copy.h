#pragma once

#include "studies/checked_study.h"

namespace tacit::ui {

/// Saves the consent form as a PDF. With a participant it has their ticks, their code and the day on which
/// they agreed, and otherwise it is blank. Throws StorageError.
void saveConsentCopy(const CheckedStudy& checked, const Participant* participant, const QString& path);

/// Returns the words beside a box, which say if it is optional.
QString wordsOfBox(const ConsentBox& box, const Phrases& phrases);

} // namespace tacit::ui
