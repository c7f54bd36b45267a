#include "ui/stage/composer.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QStyle>

namespace tacit::ui {

Composer::Composer(Preferences& preferences, Phrases phrases, QWidget* parent)
    : QWidget(parent), m_phrases(std::move(phrases)), m_status(makeParagraph({}, "section")),
      m_text(new QPlainTextEdit), m_send(makePrimaryButton("send", {}, "send-fill")),
      m_coach(new QCheckBox(tr("Coach"))), m_advice(makeParagraph({}, "caption")),
      m_wordCount(makeLabel({}, "caption")),
      m_others{{makeButton("pass", m_phrases("message.pass")), Pass{}, &Controls::mayPass},
               {makeButton("decline", m_phrases("message.decline")), Decline{}, &Controls::mayDecline},
               {makeButton("done", m_phrases("message.done")), Done{}, &Controls::mayFinish}}
{
    setFocusProxy(m_text);
    m_status->setObjectName("composerStatus");
    m_text->setObjectName("composer");
    m_text->setAccessibleName(m_phrases("message.box"));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(74);
    m_text->installEventFilter(this);
    QHBoxLayout* buttons = rowOf({});
    for (const auto& [button, action, isAllowed] : m_others) {
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, chosen = action] { act(chosen); });
    }
    buttons->addWidget(m_coach);
    buttons->addStretch();
    buttons->addWidget(m_send);
    QVBoxLayout* column = columnIn(this, 0, 6);
    column->addWidget(m_advice);
    column->addWidget(m_status);
    column->addWidget(m_text);
    m_wordCount->setObjectName("wordCount");
    column->addWidget(m_wordCount, 0, Qt::AlignRight);
    column->addLayout(buttons);
    connect(m_send, &QPushButton::clicked, this,
            [this] { act(speechOf(*m_controls.speech, m_text->toPlainText().trimmed().toStdString())); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &Composer::refreshButtons);

    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        if (m_session != nullptr) {
            m_session->noteDraft(m_text->toPlainText().toStdString());
        }
    });
    m_advice->setObjectName("coachAdvice");
    m_advice->setProperty("role", "advice");
    m_advice->hide();
    m_coach->setObjectName("coach");
    m_coach->setToolTip(tr("Show how your words could be read while you type"));
    m_coach->setChecked(preferences.coach());
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(m_coach, &QCheckBox::toggled, &preferences, &Preferences::setCoach);
    connect(m_coach, &QCheckBox::toggled, this, &Composer::coach);
    connect(&m_typingPause, &QTimer::timeout, this, &Composer::coach);
    connect(m_text, &QPlainTextEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
}

void Composer::setSession(SeatSession* session)
{
    m_session = nullptr;
    m_request.reset();
    m_text->clear();
    coach();
    m_session = session;
    setVisible(session != nullptr);
    // Qt's own menu has words that a study cannot choose.
    m_text->setContextMenuPolicy(session != nullptr && session->isBlind() ? Qt::NoContextMenu
                                                                          : Qt::DefaultContextMenu);
}

void Composer::showView(const SeatView& view)
{
    if (m_session == nullptr) {
        return;
    }
    const bool begins = view.request && !m_request;
    const bool ends = !view.request && m_request;
    m_request = view.request;
    m_controls = view.controls;
    const bool asks = m_controls.speech == SpeechAct::Question;
    m_text->setReadOnly(m_session->isBlind() && !m_request);
    if (ends && m_session->isBlind()) {
        // If the time ran out, the unsent words were logged with that turn, and must not carry over to the
        // next.
        m_text->clear();
    }
    m_text->setVisible(m_controls.speech.has_value());
    m_text->setPlaceholderText(m_controls.hint);
    m_send->setVisible(m_controls.speech.has_value());
    m_send->setText(m_phrases(asks ? "message.ask" : "message.send"));
    m_coach->setVisible(m_controls.speech && !asks && !m_session->isBlind());
    m_status->setText(m_request ? m_controls.prompt : view.status);
    if (begins || ends) {
        coach();
    }
    if (begins && !m_controls.building) {
        m_text->setFocus();
    }
    refreshButtons();
}

void Composer::coach()
{
    const std::string text = m_text->toPlainText().trimmed().toStdString();
    const bool wanted = m_coach->isChecked() && !m_coach->isHidden() && m_request && !text.empty();
    if (!wanted && !m_coached) {
        return;
    }
    m_coached = wanted ? m_session->coach(text) : std::nullopt;
    m_advice->setText(m_coached ? toQString(m_coached->advice) : "");
    m_advice->setVisible(wanted);
    emit coachedChanged();
}

void Composer::refreshButtons()
{
    m_wordCount->setVisible(m_controls.wordCap.has_value());
    if (const auto cap = m_controls.wordCap) {
        const int words = static_cast<int>(countWords(m_text->toPlainText().toStdString()));
        m_wordCount->setText(m_phrases(words > *cap ? "message.too_many_words" : "message.words",
                                       {{"count", words}, {"cap", *cap}, {"excess", words - *cap}}));
        m_wordCount->setProperty("over", words > *cap);
        m_wordCount->style()->polish(m_wordCount);
    }
    m_send->setEnabled(m_request && m_controls.maySpeak && !m_text->toPlainText().trimmed().isEmpty());
    for (const auto& [button, action, isAllowed] : m_others) {
        button->setEnabled(m_request.has_value());
        button->setVisible(m_controls.*isAllowed);
    }
}

void Composer::act(const Action& action)
{
    const RequestId request = *m_request;
    if (std::holds_alternative<Done>(action) &&
        !confirm(this, m_phrases("message.done_question"), m_phrases("message.done_detail"),
                 m_phrases("message.done_yes"), m_phrases("message.done_no"))) {
        return;
    }
    if (const auto objection = m_session->act(request, action)) {
        m_status->setText(m_session->isBlind() ? m_phrases("message.not_sent")
                                               : tr("Not sent: %1.").arg(toQString(*objection)));
    } else if (std::holds_alternative<Say>(action) || std::holds_alternative<Ask>(action)) {
        m_text->clear();
    }
}

bool Composer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) &&
            !key->modifiers().testFlag(Qt::ShiftModifier)) {
            m_send->click();
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace tacit::ui
