#pragma once

#include "match/stage_view.h"

#include <QHBoxLayout>
#include <QWidget>

namespace tacit::ui {

/// Shares the width among a row of the knowledge, board and dialogue panels.
inline void sharePanels(QHBoxLayout& row, const StageView& view, Viewer seated)
{
    // A speaker compares two grids, so the goal gets as much room as the board.
    const bool wideGoal = !view.isTable() && seated != Seat::Builder;
    const bool evenHalves = wideGoal && !view.awaitsPick();
    QWidget* knowledge = row.itemAt(0)->widget();
    QWidget* dialogue = row.itemAt(2)->widget();
    knowledge->setMinimumWidth(view.game == GameKind::Speaker ? 280 : 244);
    knowledge->setMaximumWidth(wideGoal ? QWIDGETSIZE_MAX : 440);
    dialogue->setMinimumWidth(352);
    dialogue->setMaximumWidth(view.hasBoard() ? 560 : QWIDGETSIZE_MAX);
    row.setStretch(0, evenHalves ? 40 : 20);
    row.setStretch(1, evenHalves ? 40 : 52);
    row.setStretch(2, 28);
}

} // namespace tacit::ui
