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

/// Names a flout with its kinds in plain words, such as "Quantity: says too little".
QString floutName(Maxim maxim, const Label& label);
/// Returns the name and the color of each flout among the labels.
std::vector<std::pair<QString, QColor>> floutsOf(const std::optional<MaximLabels>& labels);

inline constexpr int chipHeight = 20;
int chipWidth(const QString& text);
/// Paints the name of a flout, with a flag before it.
void paintChip(QPainter& painter, QPoint topLeft, const QString& text, const QColor& color);
/// Paints the mark of an utterance with no flout: a tick if every maxim was kept, a lock if the only doubt is
/// a Quality that the viewer may not know yet, and otherwise a question mark.
void paintCleanMark(QPainter& painter, const QRectF& rect, const MaximLabels& labels, bool qualityIsWithheld);
/// Paints an outcome's mark. Without an outcome it is a plain dot, which says only that a move was made.
void paintOutcomeMark(QPainter& painter, QPointF centre, std::optional<Outcome> outcome, double radius);
void paintFloutMark(QPainter& painter, QPointF centre, Maxim maxim, double radius);

} // namespace tacit::ui
