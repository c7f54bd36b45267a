#pragma once

#include "studies/checked_study.h"

#include <QVBoxLayout>

#include <QCheckBox>
#include <functional>

namespace tacit::ui {

// These functions make the pages that a participant reads or fills in. The ParticipantWindow shows them.

class Renderer;

/// Makes a page with a centred, scrolling column under a title, and returns the column. `pageOf` gives the
/// page.
QVBoxLayout* readingColumn(const QString& title, const QString& text = {});
/// Works like `readingColumn`, for one of the study's own texts.
QVBoxLayout* readingColumn(const QString& title, const std::string& text, const Study& study);
QWidget* pageOf(QVBoxLayout* column);

/// Adds a box to tick, whose words wrap and can be clicked too.
QCheckBox* addTickBox(QVBoxLayout* column, const QString& name, const QString& words);

QWidget* makeTextPage(const QString& title, const std::string& text, const Study& study,
                      const std::function<void()>& next);
/// The participant can agree once every box that is needed is ticked.
QWidget* makeConsentPage(const QString& title, const CheckedStudy& checked,
                         const std::function<void(bool agrees, const std::vector<bool>& ticks)>& answer);
/// The answers can be sent once every question that needs an answer has one, and none is faulty.
QWidget* makeQuestionnairePage(const Questionnaire& questionnaire, const PageOrder& order,
                               const Phrases& phrases,
                               const std::function<void(const std::vector<std::string>&)>& send);
/// Makes a page that teaches the participant to turn and zoom a board, and then to find a hidden block.
QWidget* makeTutorialPage(const QString& title, const Phrases& phrases, Renderer& renderer,
                          const std::function<void()>& next);

} // namespace tacit::ui
