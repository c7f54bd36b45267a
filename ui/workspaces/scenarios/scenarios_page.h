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

/// The workspace for making things: scenarios, and a tour from bookmarks.
class ScenariosPage : public QWidget {
    Q_OBJECT
public:
    ScenariosPage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    /// Asks, if a scenario has changes that are not saved.
    bool mayClose();

signals:
    void playWanted(const QString& scenario);
    void tourWanted(const QString& tour);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Shows what it throws.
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
