#include "ui/stage/composer.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace tacit::ui {
namespace {

QString promptFor(const Observation& observation)
{
    const auto* trial = std::get_if<speaker::Observation>(&observation);
    if (trial == nullptr) {
        if (!objectionTo(Done{}, observation)) {
            return Composer::tr("Your turn. Make one move. You work alone.");
        }
        return isDirector(seatOf(observation)) ? Composer::tr("Your turn. What should the Builder do?")
                                               : Composer::tr("Your turn. Make one move, or ask instead.");
    }
    if (!trial->exchange.interpretations.empty()) {
        return Composer::tr("Your turn. Pick the structure that you meant.");
    }
    if (trial->seat == Seat::Builder && !trial->settings.allowsQuestions()) {
        return Composer::tr("Your turn. This game has no questions.");
    }
    if (trial->seat == Seat::Speaker) {
        return trial->exchange.question ? Composer::tr("Your turn. Answer the builder's question.")
                                        : Composer::tr("Your turn. Tell the builder what to build.");
    }
    return trial->exchange.question
               ? Composer::tr("Your turn. You have used your question.")
               : Composer::tr("Your turn. Build, or ask once for %1 points.").arg(trial->settings.pointsAsk);
}

QString exampleFor(Seat seat)
{
    if (seat == Seat::Builder) {
        return Composer::tr("Type a question");
    }
    return seat == Seat::Speaker ? Composer::tr("For example: Stack three red blocks in the middle.")
                                 : Composer::tr("For example: Put a small red piece at my bottom left.");
}

} // namespace

Composer::Composer(Offer offer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_offer(std::move(offer)), m_status(makeParagraph({}, "section")),
      m_text(new QPlainTextEdit), m_send(makePrimaryButton("send", {}, "send-fill")),
      m_coach(new QCheckBox(tr("Coach"))), m_advice(makeParagraph({}, "caption")),
      m_others{{makeButton("pass", tr("Pass")), Pass{}},
               {makeButton("decline", tr("Decline")), Decline{}},
               {makeButton("done", tr("I am done")), Done{}}}
{
    setFocusProxy(m_text);
    m_status->setObjectName("composerStatus");
    m_text->setObjectName("composer");
    m_text->setAccessibleName(tr("Your message. Enter sends it."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(74);
    m_text->installEventFilter(this);
    QHBoxLayout* buttons = rowOf({});
    for (const auto& [button, action] : m_others) {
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
    column->addLayout(buttons);
    connect(m_send, &QPushButton::clicked, this, [this] { act(speech()); });
    connect(m_text, &QPlainTextEdit::textChanged, this, &Composer::refreshButtons);

    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { emit typed(m_text->toPlainText()); });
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

void Composer::seat(Seat seat, bool isParticipant)
{
    m_isParticipant = isParticipant;
    m_seat = seat;
    m_turn.reset();
    m_text->clear();
    m_text->show();
    m_send->show();
    m_coach->setVisible(seat != Seat::Builder && !isParticipant);
    coach();
    m_send->setText(seat == Seat::Builder ? tr("Ask") : tr("Send"));
    for (const auto& [button, action] : m_others) {
        button->setVisible(isDirector(seat) && std::holds_alternative<Pass>(action));
    }
}

void Composer::setTurn(const std::optional<Observation>& turn, const QString& status)
{
    const bool begins = turn && !m_turn;
    const bool ends = !turn && m_turn;
    m_turn = turn;
    m_text->setReadOnly(m_isParticipant && !turn);
    if (ends && m_isParticipant) {
        // Words that the time ran out on belong to that turn, which has logged them.
        m_text->clear();
    }
    if (begins || ends) {
        coach();
    }
    const auto* trial = turn ? std::get_if<speaker::Observation>(&*turn) : nullptr;
    const bool answers = m_seat == Seat::Speaker && trial != nullptr && trial->exchange.question;
    m_text->setPlaceholderText(answers ? tr("Type your answer") : exampleFor(m_seat));
    m_status->setText(turn ? promptFor(*turn) : status);
    if (begins && m_seat != Seat::Builder) {
        m_text->setFocus();
    }
    refreshButtons();
}

void Composer::coach()
{
    const std::string text = m_text->toPlainText().trimmed().toStdString();
    const bool wanted =
        m_coach->isChecked() && !m_isParticipant && m_turn && m_seat != Seat::Builder && !text.empty();
    if (!wanted && !m_coached) {
        return;
    }
    m_coached = wanted ? std::optional(coachViewOf(text, *m_turn)) : std::nullopt;
    m_advice->setText(wanted ? toQString(m_coached->advice) : "");
    m_advice->setVisible(wanted);
    emit coachedChanged();
}

Action Composer::speech() const
{
    const std::string text = m_text->toPlainText().trimmed().toStdString();
    return m_seat == Seat::Builder ? Action(Ask{text}) : Action(Say{text});
}

void Composer::refreshButtons()
{
    // A solo Builder, the only seat that may say it is done, has nobody to ask.
    if (m_turn) {
        const auto* trial = std::get_if<speaker::Observation>(&*m_turn);
        m_text->setVisible(trial != nullptr ? m_seat == Seat::Speaker || trial->settings.allowsQuestions()
                                            : objectionTo(Done{}, *m_turn).has_value());
        m_send->setVisible(!m_text->isHidden());
    }
    m_send->setEnabled(m_turn && !m_text->toPlainText().trimmed().isEmpty() &&
                       !objectionTo(speech(), *m_turn));
    for (const auto& [button, action] : m_others) {
        button->setEnabled(m_turn.has_value());
        if (m_turn) {
            button->setVisible(!objectionTo(action, *m_turn));
        }
    }
}

void Composer::act(const Action& action)
{
    if (std::holds_alternative<Done>(action) &&
        !confirm(this, tr("Is the structure finished?"), tr("The game ends, and is scored as it stands."),
                 tr("Finish"))) {
        return;
    }
    if (const auto objection = m_offer(action)) {
        m_status->setText(tr("Not sent: %1.").arg(toQString(*objection)));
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

#include "moc_composer.cpp"
