#pragma once

#include "annotation/desk.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace tacit::ui {

class Banner;
class CodebookPanel;
class KnowledgePanel;
class LabelPanel;
class Preferences;
class Renderer;
class SceneView;
class UtteranceText;

/// Labelling one utterance after another, from the keyboard or with the mouse.
class DeskPage : public QWidget {
    Q_OBJECT
public:
    DeskPage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    /// A packet's desk offers to save the packet.
    void setDesk(std::unique_ptr<Desk> desk, bool ofPacket);
    Banner& banner() const { return *m_banner; }

signals:
    void leaveWanted();
    void returnWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeScene();
    QWidget* makeLabelCard();
    /// Does something at the desk, and shows the result or the failure.
    void act(const std::function<void()>& action);
    void step(int by);
    void commit();
    void chooseWords();
    void refresh();
    void showScene(const DeskView& view);
    void showOthers(const DeskView& view);

    Preferences& m_preferences;
    std::unique_ptr<Desk> m_desk;
    std::optional<std::size_t> m_shownPosition;
    QLabel* m_title;
    QLabel* m_count;
    QProgressBar* m_progress;
    QToolButton* m_undo;
    QToolButton* m_redo;
    QPushButton* m_return;
    Banner* m_banner;
    KnowledgePanel* m_knowledge;
    QFrame* m_boardCard;
    SceneView* m_board;
    QPlainTextEdit* m_dialogue;
    QLabel* m_heading;
    UtteranceText* m_utterance;
    LabelPanel* m_labels;
    QLabel* m_others;
    QPushButton* m_reveal;
    QPushButton* m_commit;
    CodebookPanel* m_codebook;
};

} // namespace tacit::ui
