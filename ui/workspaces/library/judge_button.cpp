#include "ui/workspaces/library/judge_button.h"

#include "base/text_file.h"
#include "models/profiles.h"
#include "models/service_client.h"
#include "ui/kit/banner.h"
#include "ui/style/icons.h"

#include <QMenu>

namespace tacit::ui {

JudgeButton::JudgeButton(std::function<QStringList()> transcripts, Banner* banner, QWidget* parent)
    : QPushButton(themedIcon("cpu"), tr("Judge"), parent), m_transcripts(std::move(transcripts)),
      m_banner(banner)
{
    setObjectName("judge");
    setToolTip(tr("Have a model give the labels itself, from the codebook and the goal."));
    setIconSize({19, 15});
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &JudgeButton::listModels);
}

void JudgeButton::listModels()
{
    menu()->clear();
    m_banner->attempt([&] {
        for (const ModelProfile& profile : Profiles::load().all) {
            if (profile.protocol == Protocol::A2a) {
                continue;
            }
            const QString name = toQString(profile.name).replace(u'&', "&&");
            menu()->addAction(tr("%1: where the grammar is unsure").arg(name), this,
                              [=, this] { start(profile, ModelJudge::Scope::WhereRulesAreUnsure); });
            menu()->addAction(tr("%1: every utterance").arg(name), this,
                              [=, this] { start(profile, ModelJudge::Scope::Everything); });
        }
    });
    if (menu()->isEmpty()) {
        menu()->addAction(tr("Add a model under Models first"))->setEnabled(false);
    }
}

void JudgeButton::start(const ModelProfile& profile, ModelJudge::Scope scope)
{
    try {
        m_judge = new ModelJudge(makeClient(profile), profile.modelName(), m_transcripts(), scope, this);
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, error.what());
        return;
    }
    setEnabled(false);
    connect(m_judge, &ModelJudge::finished, this, &JudgeButton::conclude);
    connect(m_judge, &ModelJudge::progressed, this, [this] {
        m_banner->post(Banner::Tone::Info,
                       tr("Judging game %1 of %2. Labelled so far: %3.")
                           .arg(m_judge->tally().gamesDone + 1)
                           .arg(m_judge->gameCount())
                           .arg(m_judge->tally().labelled),
                       {{"stopJudge", tr("Stop"), [this] { conclude("Stopped"); }}});
    });
    m_judge->start();
}

void JudgeButton::conclude(const std::string& failure)
{
    const ModelJudge::Tally tally = m_judge->tally();
    m_judge->disconnect(this);
    // The judge is deleted later, because it may be the sender of the signal that is being handled.
    std::exchange(m_judge, nullptr)->deleteLater();
    setEnabled(true);
    const QString counts =
        tr("The judge labelled %1.").arg(toQString(counted(tally.labelled, "utterance"))) +
        (tally.unreadable > 0 ? tr(" Its replies to %1 could not be read.").arg(tally.unreadable) : "");
    if (failure.empty()) {
        m_banner->post(tally.unreadable > 0 ? Banner::Tone::Warning : Banner::Tone::Good,
                       counts + tr(" Open a game to see them."));
    } else {
        m_banner->post(Banner::Tone::Warning,
                       tr("%1.\n%2 Start it again to go on from there.").arg(toQString(failure), counts));
    }
}

} // namespace tacit::ui
