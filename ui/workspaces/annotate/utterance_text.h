#pragma once

#include "labels/label.h"

#include <QPlainTextEdit>

namespace tacit::ui {

/// Shows the utterance that is being labelled, and lets the annotator select a span of it with the mouse or
/// keys.
class UtteranceText : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit UtteranceText(QWidget* parent = nullptr);

    void showText(const std::string& text, const std::vector<CharacterSpan>& marked, const QColor& tint);
    /// The selection in code points, if there is one.
    std::optional<CharacterSpan> selectedSpan() const;
    /// Takes the focus and lets the annotator select words with the keyboard, until Enter, W or Escape is
    /// pressed.
    void startChoosing();

signals:
    /// The span is absent if the annotator confirmed with nothing selected.
    void chosen(std::optional<tacit::CharacterSpan> span);
    void choosingEnded();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_text;
    bool m_choosing = false;
};

} // namespace tacit::ui
