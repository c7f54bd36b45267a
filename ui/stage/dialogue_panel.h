#pragma once

#include "base/phrases.h"
#include "match/reading_view.h"
#include "match/spectator_session.h"
#include "ui/stage/dialogue_model.h"

#include <QFrame>
#include <QTimer>

class QListView;
class QPushButton;
class QToolButton;

namespace tacit::ui {

class Composer;
class DialogueDelegate;
class Preferences;

/// This is the right of the stage. It lists what was said, and has the composer under the list.
class DialoguePanel : public QFrame {
    Q_OBJECT
public:
    explicit DialoguePanel(Preferences& preferences, const Phrases& phrases = Phrases::standard(),
                           QWidget* parent = nullptr);

    /// The session may be null, and must live until it is replaced.
    void setSession(Session* session);
    /// Puts a widget between the dialogue and the composer.
    void addFooter(QWidget* footer);
    const DialogueModel& model() const { return m_model; }
    /// Returns null if no row is selected.
    const DialogueLine* selectedLine() const;
    /// Returns the readings of the words being typed, or else those of the selected utterance.
    std::optional<ReadingView> readings() const;

signals:
    void selectionChanged();

private:
    void refresh();
    void followPosition();
    void showPending();
    /// Offers the newest line of a live game while that is scrolled out of sight.
    void offerNewest();
    void showNewest();

    Session* m_session = nullptr;
    /// This is `m_session` if that is a spectator's, and otherwise null.
    SpectatorSession* m_spectator = nullptr;
    DialogueModel m_model;
    QListView* m_list;
    DialogueDelegate* m_delegate = nullptr;
    QToolButton* m_reasoning;
    QToolButton* m_inspect = nullptr;
    QPushButton* m_newest = nullptr;

    Composer* m_composer;

    QTimer m_streamTimer;
    std::optional<std::size_t> m_shownPosition;
    bool m_sticksToEnd = true;
    bool m_selecting = false;
};

} // namespace tacit::ui
