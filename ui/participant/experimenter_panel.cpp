#include "ui/participant/experimenter_panel.h"

#include "formats/text_file.h"
#include "ui/style/banner.h"
#include "ui/style/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

ExperimenterPanel::ExperimenterPanel(Sitting& sitting, QWidget* parent)
    : QWidget(parent), m_sitting(sitting), m_status(makeParagraph({}, "strong")),
      m_trouble(new Banner("sittingTrouble"))
{
    m_status->setObjectName("sittingStatus");
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addWidget(m_status);
    column->addWidget(m_trouble);
    connect(&sitting, &Sitting::stepChanged, this, &ExperimenterPanel::refresh);
    connect(&sitting, &Sitting::troubleChanged, this, &ExperimenterPanel::refresh);
    refresh();
}

void ExperimenterPanel::refresh()
{
    const auto& participant = m_sitting.participant();
    if (!participant) {
        m_status->setText(m_sitting.stage() == Sitting::Stage::Declined
                              ? tr("Consent was declined. Nothing is stored.")
                              : tr("At the consent page. Nothing is stored yet."));
    } else {
        const bool atStep = m_sitting.stage() == Sitting::Stage::Underway &&
                            participant->nextStep() < std::ssize(m_sitting.schedule().steps);
        const QString place = atStep ? tr("step %1 of %2, %3")
                                           .arg(participant->nextStep() + 1)
                                           .arg(m_sitting.schedule().steps.size())
                                           .arg(toQString(m_sitting.step().title))
                                     : toQString(nameOf(participant->status));
        m_status->setText(QString("%1%2 · %3 · %4")
                              .arg(toQString(participant->id),
                                   participant->isRehearsal ? tr(" (rehearsal)") : "",
                                   toQString(participant->cell), place));
    }
    if (const auto& trouble = m_sitting.trouble()) {
        const QString advice = trouble->isStorage ? tr("Everything confirmed so far is saved, and the last "
                                                       "action is kept in memory. Make room, then retry.")
                                                  : tr("The participant is told only to wait.");
        m_trouble->post(Banner::Tone::Error, toQString(trouble->cause) + "\n" + advice,
                        {{"retrySitting", tr("Retry"), [this] { m_sitting.retry(); }}});
    } else {
        m_trouble->dismiss();
    }
}

} // namespace tacit::ui
