#pragma once

#include "match/reading_view.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace tacit::ui {

class Preferences;

/// Where a person types. Words can be prepared at any time, and sent on their turn.
class Composer : public QWidget {
    Q_OBJECT
public:
    /// Returns why the action was not taken, if it was not.
    using Offer = std::function<std::optional<std::string>(const Action&)>;

    Composer(Offer offer, Preferences& preferences, QWidget* parent = nullptr);

    /// Empties it for another seat or game. A participant has no coach, and types only on their turn, so that
    /// their times mean something.
    void seat(Seat seat, bool isParticipant);
    /// `turn` is absent while the seat has to wait, and `status` then says for what.
    void setTurn(const std::optional<Observation>& turn, const QString& status);

    /// How the words being typed could be read, while the coach is on.
    const std::optional<ReadingView>& coached() const { return m_coached; }

signals:
    void coachedChanged();
    void typed(const QString& draft);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Action speech() const;
    void act(const Action& action);
    void refreshButtons();
    void coach();

    Offer m_offer;
    Seat m_seat = Seat::Speaker;
    bool m_isParticipant = false;
    std::optional<Observation> m_turn;
    QLabel* m_status;
    QPlainTextEdit* m_text;
    QPushButton* m_send;
    QCheckBox* m_coach;
    QLabel* m_advice;
    QTimer m_typingPause;
    std::optional<ReadingView> m_coached;
    /// The wordless actions, shown where the game allows them.
    std::vector<std::pair<QPushButton*, Action>> m_others;
};

} // namespace tacit::ui
