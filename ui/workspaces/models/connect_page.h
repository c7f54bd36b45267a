#pragma once

#include "players/game_request.h"

#include <QWidget>

class QFrame;
class QLabel;
class QPushButton;

namespace tacit::ui {

class Banner;
class LocalModelPanel;
class ServiceStep;
class TestStep;

/// The guided way to connect a model: choose where it runs, pick it, and have it tested. The Models workspace
/// has all the options that this page leaves at their defaults.
class ConnectPage : public QWidget {
    Q_OBJECT

public:
    explicit ConnectPage(QWidget* parent = nullptr);

signals:
    void playWanted(const tacit::GameRequest& request);
    void left();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum class Step : std::uint8_t { Choice, Service, Local, Test };

    QWidget* makeChoices();
    void connectLocalPanel();
    void showStep(Step step);
    void refreshButtons();
    std::optional<ModelProfile> chosenProfile() const;
    void test();

    Step m_step = Step::Choice;
    /// The step that the model under test came from.
    Step m_source = Step::Choice;
    QString m_sourceTitle;
    QWidget* m_choices;
    QFrame* m_card;
    QLabel* m_title;
    ServiceStep* m_service;
    LocalModelPanel* m_local;
    TestStep* m_test;
    Banner* m_banner;
    QPushButton* m_back;
    QPushButton* m_leave;
    QPushButton* m_next;
    QPushButton* m_play;
};

} // namespace tacit::ui
