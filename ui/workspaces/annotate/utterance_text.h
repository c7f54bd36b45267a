#pragma once

#include "labels/label.h"

#include <QPlainTextEdit>

namespace tacit::ui {

/// The words to be labelled, in which a span can be chosen with the mouse or the keys.
class UtteranceText : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit UtteranceText(QWidget* parent = nullptr);

    void showText(const std::string& text, const std::vector<CharacterSpan>& marked, const QColor& tint);
    /// The selection in code points, if there is one.
    std::optional<CharacterSpan> selectedSpan() const;
    /// Until Enter or Escape, the arrow keys move a cursor.
    void startChoosing();

signals:
    /// Without a span if Enter was pressed on none.
    void chosen(std::optional<tacit::CharacterSpan> span);
    void choosingEnded();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_text;
    bool m_choosing = false;
};

} // namespace tacit::ui
