#include "ui/workspaces/studies/participant/experimenter_panel.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

ExperimenterPanel::ExperimenterPanel(ParticipantSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_status(makeParagraph({}, "strong")),
      m_trouble(new Banner("sessionTrouble"))
{
    m_status->setObjectName("sessionStatus");
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addWidget(m_status);
    column->addWidget(m_trouble);
    connect(&session, &ParticipantSession::stepChanged, this, &ExperimenterPanel::refresh);
    connect(&session, &ParticipantSession::troubleChanged, this, &ExperimenterPanel::refresh);
    refresh();
}

void ExperimenterPanel::refresh()
{
    const auto& participant = m_session.participant();
    if (!participant) {
        m_status->setText(m_session.phase() == ParticipantSession::Phase::Declined
                              ? tr("Consent was declined. Nothing is stored.")
                              : tr("At the consent page. Nothing is stored yet."));
    } else {
        const bool atStep = m_session.phase() == ParticipantSession::Phase::Underway &&
                            participant->nextStep() < std::ssize(m_session.schedule().steps);
        const QString place =
            atStep ? tr("step %1 of %2, %3")
                         .arg(participant->nextStep() + 1)
                         .arg(m_session.schedule().steps.size())
                         .arg(toQString(m_session.step().title))
                   : (participant->screenedOutBy().empty() ? toQString(nameOf(participant->status))
                                                           : tr("screened out"));
        m_status->setText(QString("%1%2 · %3 · %4")
                              .arg(toQString(participant->id),
                                   participant->isRehearsal ? tr(" (rehearsal)") : "",
                                   toQString(participant->cell), place));
    }
    if (const auto& trouble = m_session.trouble()) {
        const QString advice = trouble->isStorage ? tr("Everything confirmed so far is saved, and the last "
                                                       "action is kept in memory. Make room, then retry.")
                                                  : tr("The participant is told only to wait.");
        m_trouble->post(Banner::Tone::Error, toQString(trouble->cause) + "\n" + advice,
                        {{"retrySession", tr("Retry"), [this] { m_session.retry(); }}});
    } else {
        m_trouble->dismiss();
    }
}

} // namespace tacit::ui
