#pragma once

#include "ui/kit/json_fields.h"

#include <QWidget>

class QScrollArea;
class QStackedWidget;

namespace tacit::ui {

class Banner;
class Preferences;
class Renderer;
class ScenarioEditor;

/// The Scenarios workspace, which holds the ScenarioEditor and the form for the user's own tour of bookmarks.
class ScenariosPage : public QWidget {
    Q_OBJECT
public:
    ScenariosPage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    /// Returns whether the page may be closed, and asks the user if the scenario has unsaved changes.
    bool mayClose();

signals:
    void playWanted(const QString& scenario);
    void tourWanted(const QString& tour);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Runs `work`, and shows in the banner any error that it throws.
    void attempt(const std::function<void()>& work);
    void openScenario();
    void showTour();
    QWidget* makeTourForm();

    Preferences& m_preferences;
    Banner* m_banner;
    QStackedWidget* m_pages;
    ScenarioEditor* m_editor;
    QScrollArea* m_tourArea;
    std::unique_ptr<JsonFields> m_tour;
};

} // namespace tacit::ui
