#pragma once

#include "studies/study.h"

#include <QVBoxLayout>

/// The pages that a participant reads or fills in.
namespace tacit::ui {

class Renderer;

/// A centred, scrolling column under a title. Its page is `pageOf` it.
QVBoxLayout* readingColumn(const QString& title, const QString& text);
QWidget* pageOf(QVBoxLayout* column);

QWidget* makeTextPage(const QString& title, const QString& text, const std::function<void()>& next);
QWidget* makeConsentPage(const QString& title, const QString& text, const QString& notice,
                         const std::function<void(bool agrees)>& answer);
/// It can be sent once every question that needs an answer has one.
QWidget* makeQuestionnairePage(const Questionnaire& questionnaire,
                               const std::function<void(const std::vector<std::string>&)>& send);
/// Turning, zooming, and finding a block that only turning shows.
QWidget* makeTutorialPage(const QString& title, Renderer& renderer, const std::function<void()>& next);

} // namespace tacit::ui
