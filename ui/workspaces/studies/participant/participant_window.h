#pragma once

#include "studies/participant_session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QProgressBar;
class QStackedWidget;
class QVBoxLayout;

namespace tacit::ui {

class Preferences;
class Renderer;

/// The full-screen window that a participant works in. It owns the ParticipantSession and shows its current
/// step. Only the experimenter's passphrase leads out of it.
class ParticipantWindow : public QWidget {
    Q_OBJECT
public:
    ParticipantWindow(std::unique_ptr<ParticipantSession> session, QString passphrase, Renderer& renderer,
                      Preferences& preferences);
    ~ParticipantWindow() override;

    /// Shows the window and starts the session. It also opens a window for the experimenter, if there is a
    /// second screen or the experimenter plays a partner.
    void begin();

signals:
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    const Phrases& phrases() const { return m_session->checked().study.phrases(); }
    QWidget* makeLockPage();
    QWidget* makeControlsPage();
    QWidget* makeStepPage();
    /// Ends the page with the participant's pay and code.
    QWidget* makeLastPage(QVBoxLayout* column);
    QWidget* makeGamePage();
    void showStep();
    void showHandPlayedSeats();
    /// Shows the current step, or a page that asks for the experimenter if the session cannot go on.
    void returnToParticipant();
    void askForPassphrase();
    void leave();

    std::unique_ptr<ParticipantSession> m_session;
    QString m_passphrase;
    Renderer& m_renderer;
    Preferences& m_preferences;
    QProgressBar* m_progress;
    QStackedWidget* m_pages;
    QLineEdit* m_typed;
    QWidget* m_step = nullptr;
    QWidget* m_halt;
    QWidget* m_lock;
    QWidget* m_controls;
    std::unique_ptr<QWidget> m_second;
    QWidget* m_handPlayed = nullptr;
};

} // namespace tacit::ui
