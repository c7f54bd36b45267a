#pragma once

#include "base/phrases.h"
#include "game/events.h"
#include "labels/label.h"

#include <QPainter>

/// The small signs for maxims and outcomes. Each has a shape or a name, so color is never the only cue.
namespace tacit::ui {

QString maximName(Maxim maxim);
QString outcomeName(Outcome outcome, const Phrases& phrases = Phrases::standard());
QColor outcomeColor(std::optional<Outcome> outcome);

inline constexpr int chipHeight = 20;
int chipWidth(Maxim maxim);
/// Paints a maxim's chip. Without a verdict it shows a lock, because the viewer may not know it yet.
void paintChip(QPainter& painter, QPoint topLeft, Maxim maxim, std::optional<Verdict> verdict);
/// Paints an outcome's mark. Without an outcome it is a plain dot, which says only that a move was made.
void paintOutcomeMark(QPainter& painter, QPointF centre, std::optional<Outcome> outcome, double radius);
void paintFloutMark(QPainter& painter, QPointF centre, Maxim maxim, double radius);

} // namespace tacit::ui
