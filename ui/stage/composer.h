#pragma once

#include "base/phrases.h"
#include "match/seat_session.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tacit::ui {

class Preferences;

/// This is the box in which a person types, with the buttons to send, pass, decline or finish. Words can be
/// prepared at any time, and sent on the person's turn.
class Composer : public QWidget {
    Q_OBJECT
public:
    Composer(Preferences& preferences, Phrases phrases, QWidget* parent = nullptr);

    /// Empties the composer for another seat or game, and hides it if there is no session. A participant has
    /// no coach, and types only on their turn, so that their typing times can be measured.
    void setSession(SeatSession* session);
    void showView(const SeatView& view);

    /// How the words being typed could be read, while the coach is on.
    const std::optional<ReadingView>& coached() const { return m_coached; }

signals:
    void coachedChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void act(const Action& action);
    void refreshButtons();
    void coach();

    Phrases m_phrases;
    SeatSession* m_session = nullptr;
    Controls m_controls;
    std::optional<RequestId> m_request;
    QLabel* m_status;
    QPlainTextEdit* m_text;
    QPushButton* m_send;
    QCheckBox* m_coach;
    QLabel* m_advice;
    QLabel* m_wordCount;
    QTimer m_typingPause;
    std::optional<ReadingView> m_coached;
    /// The wordless actions, each with the flag that says whether the game allows it.
    std::vector<std::tuple<QPushButton*, Action, bool Controls::*>> m_others;
};

} // namespace tacit::ui
