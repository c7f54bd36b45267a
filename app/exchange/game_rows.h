#pragma once

#include "exchange/cells.h"
#include "library/game_folder.h"

namespace tacit::tables {

// These functions give the rows that one game has in each table, up to the columns that depend on other
// games. `study` is the game's place, which is empty outside a study, with the participant named as the
// tables name them.

Row gameRow(const Transcript& transcript, const StudyPlace& study);
void turnRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink);
void utteranceRows(const Transcript& transcript, const StudyPlace& study, const RowSink& sink);
void labelRows(const Transcript& transcript, const StudyPlace& study, GameFolder& folder,
               const RowSink& sink);

} // namespace tacit::tables
