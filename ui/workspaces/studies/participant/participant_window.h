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

/// The full screen that a participant works in. Only the experimenter's passphrase leads out of it.
class ParticipantWindow : public QWidget {
    Q_OBJECT
public:
    ParticipantWindow(std::unique_ptr<ParticipantSession> session, QString passphrase, Renderer& renderer,
                      Preferences& preferences);
    ~ParticipantWindow() override;

    /// With the experimenter's own window, if there is a second screen or a partner to play by hand.
    void begin();

signals:
    void left();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* makeLockPage();
    QWidget* makeControlsPage();
    QWidget* makeStepPage();
    QWidget* makeGamePage();
    void showStep();
    void showHandPlayedSeats();
    /// The step, unless something cannot be saved.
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
