#include "ui/workspaces/annotate/utterance_text.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

namespace tacit::ui {

UtteranceText::UtteranceText(QWidget* parent) : QPlainTextEdit(parent)
{
    setObjectName("utterance");
    setAccessibleName(tr("The utterance"));
    setReadOnly(true);
    setTabChangesFocus(true);
}

void UtteranceText::showText(const std::string& text, const std::vector<CharacterSpan>& marked,
                             const QColor& tint)
{
    // Carriage returns become spaces, because the editor would count CR LF as one character and shift the
    // spans.
    if (const QString shown = toQString(text).replace(u'\r', u' '); std::exchange(m_text, shown) != shown) {
        setPlainText(shown);
    }
    m_choosing = false;
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    QList<QTextEdit::ExtraSelection> tints;
    for (const CharacterSpan span : marked) {
        QTextEdit::ExtraSelection own{QTextCursor(document()), {}};
        own.cursor.setPosition(utf16Offset(m_text, span.begin));
        own.cursor.setPosition(utf16Offset(m_text, span.end), QTextCursor::KeepAnchor);
        own.format.setBackground(withAlpha(tint, 0.25));
        own.format.setFontUnderline(true);
        tints << own;
    }
    setExtraSelections(tints);
}

std::optional<CharacterSpan> UtteranceText::selectedSpan() const
{
    const QTextCursor cursor = textCursor();
    const auto codePoints = [this](int units) {
        return static_cast<std::size_t>(m_text.left(units).toUcs4().size());
    };
    return cursor.hasSelection() ? std::optional(CharacterSpan{codePoints(cursor.selectionStart()),
                                                               codePoints(cursor.selectionEnd())})
                                 : std::nullopt;
}

void UtteranceText::startChoosing()
{
    m_choosing = true;
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFocus();
}

void UtteranceText::keyPressEvent(QKeyEvent* event)
{
    const bool accepts =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_W;
    if (!m_choosing && !event->matches(QKeySequence::Copy)) {
        event->ignore();
    } else if (accepts || event->key() == Qt::Key_Escape) {
        const auto span = selectedSpan();
        moveCursor(QTextCursor::Start);
        if (accepts) {
            emit chosen(span);
        }
        emit choosingEnded();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }
}

} // namespace tacit::ui
