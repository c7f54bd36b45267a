#pragma once

#include "studies/study.h"

#include <QVBoxLayout>

namespace tacit::ui {

// These functions make the pages that a participant reads or fills in. The ParticipantWindow shows them.

class Renderer;

/// Makes a page with a centred, scrolling column under a title, and returns the column. `pageOf` gives the
/// page.
QVBoxLayout* readingColumn(const QString& title, const QString& text);
QWidget* pageOf(QVBoxLayout* column);

QWidget* makeTextPage(const QString& title, const QString& text, const std::function<void()>& next);
QWidget* makeConsentPage(const QString& title, const QString& text, const QString& notice,
                         const std::function<void(bool agrees)>& answer);
/// The answers can be sent once every question that needs an answer has one.
QWidget* makeQuestionnairePage(const Questionnaire& questionnaire,
                               const std::function<void(const std::vector<std::string>&)>& send);
/// Makes a page that teaches the participant to turn and zoom a board, and then to find a hidden block.
QWidget* makeTutorialPage(const QString& title, Renderer& renderer, const std::function<void()>& next);

} // namespace tacit::ui
