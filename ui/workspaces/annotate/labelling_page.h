#pragma once

#include "annotation/annotation_session.h"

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

/// The page on which an annotator labels one utterance after another, from the keyboard or with the mouse. It
/// owns the AnnotationSession that the AnnotatePage gives it.
class LabellingPage : public QWidget {
    Q_OBJECT
public:
    LabellingPage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    /// If the session comes from a packet (`ofPacket`), the page offers to save the packet for sending back.
    void setSession(std::unique_ptr<AnnotationSession> session, bool ofPacket);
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
    /// Runs an action on the annotation session, shows any error in the banner, and refreshes the page.
    void act(const std::function<void()>& action);
    void step(int by);
    void commit();
    void chooseWords();
    void refresh();
    void showScene(const AnnotationView& view);
    void showOthers(const AnnotationView& view);

    Preferences& m_preferences;
    std::unique_ptr<AnnotationSession> m_session;
    std::optional<std::size_t> m_shownPosition;
    /// Whether the codebook that is shown is the one for games.
    std::optional<bool> m_showsGuideOfGames;
    QLabel* m_title;
    QLabel* m_count;
    QProgressBar* m_progress;
    QToolButton* m_undo;
    QToolButton* m_redo;
    QPushButton* m_return;
    Banner* m_banner;
    QWidget* m_pictures = nullptr;
    KnowledgePanel* m_knowledge;
    QFrame* m_boardCard;
    SceneView* m_board;
    QPlainTextEdit* m_dialogue;
    QLabel* m_heading;
    UtteranceText* m_utterance;
    LabelPanel* m_labels;
    QLabel* m_others;
    QWidget* m_othersArea = nullptr;
    QPushButton* m_reveal;
    QPushButton* m_commit;
    CodebookPanel* m_codebook;
};

} // namespace tacit::ui
