#include "ui/workspaces/models/reader_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QCheckBox>

namespace tacit::ui {
namespace {

QString verdictText(const ReaderResult* result, bool isDefault)
{
    if (result == nullptr) {
        return ReaderPanel::tr(
            "A model that reads well gives far better maxim labels than Tacit's grammar. The "
            "check has it read two dozen short utterances.");
    }
    if (!result->passed) {
        return ReaderPanel::tr(
                   "Failed as a reader: it read %1 of %2 cases rightly before the check ended. It can "
                   "still play, and the grammar labels its games.")
            .arg(result->right)
            .arg(result->cases);
    }
    return ReaderPanel::tr("Passed as a reader, with %1 of %2 cases right.")
               .arg(result->right)
               .arg(result->cases) +
           (isDefault
                ? ""
                : ReaderPanel::tr(" Tick Use on Home and save, to have it read games as they are played."));
}

} // namespace

ReaderPanel::ReaderPanel(QWidget* parent)
    : QWidget(parent), m_status(makeParagraph({}, "caption")),
      m_button(makeButton("checkReader", {}, "tags")),
      m_readsLive(new QCheckBox(tr("Read games as they are played, with one more call for each utterance")))
{
    m_status->setObjectName("readerVerdict");
    m_readsLive->setObjectName("readsLive");
    QHBoxLayout* row = rowOf({m_status, m_button}, 12);
    row->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 0, 6);
    column->addLayout(row);
    column->addWidget(m_readsLive);
    connect(m_readsLive, &QCheckBox::clicked, this, &ReaderPanel::readsLiveChanged);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_check == nullptr) {
            emit checkWanted();
        } else {
            stop();
            m_status->setText(tr("The check was stopped."));
        }
    });
}

void ReaderPanel::stop()
{
    if (m_check != nullptr) {
        m_check->disconnect(this);
        std::exchange(m_check, nullptr)->deleteLater();
    }
    m_button->setText(tr("Check as a reader"));
}

void ReaderPanel::showProfile(const ModelProfile& profile, const Profiles& profiles)
{
    stop();
    setVisible(profile.protocol != Protocol::A2a);
    m_readsLive->hide();
    m_readsLive->setChecked(profiles.readsLive);
    try {
        const ReaderResult* result = readerResultOf(profile, profiles);
        const ModelProfile* preferred = profiles.find(profiles.preferred);
        const bool isDefault = preferred != nullptr && readerResultOf(*preferred, profiles) == result;
        m_status->setText(verdictText(result, isDefault));
        m_readsLive->setVisible(result != nullptr && result->passed && isDefault);
    } catch (const InputError& error) {
        m_status->setText(error.what());
    }
}

void ReaderPanel::check(const ModelProfile& profile)
{
    try {
        m_check = new ReaderCheck(profile);
    } catch (const InputError& error) {
        m_status->setText(error.what());
        return;
    }
    m_check->setParent(this);
    m_button->setText(tr("Stop"));
    connect(m_check, &ReaderCheck::progressed, this, [this, profile] { showProgress(profile); });
    showProgress(profile);
}

void ReaderPanel::showProgress(const ModelProfile& profile)
{
    if (const auto result = m_check->result()) {
        stop();
        emit checked(profile, *result);
    } else if (!m_check->failure().empty()) {
        m_status->setText(tr("The check could not be finished. %1.").arg(toQString(m_check->failure())));
        stop();
    } else {
        m_status->setText(tr("Checking: %1 of %2 cases are read, %3 of them rightly. %4.")
                              .arg(m_check->score().right.total)
                              .arg(m_check->caseCount())
                              .arg(m_check->score().right.count)
                              .arg(toQString(m_check->usage().text())));
    }
}

} // namespace tacit::ui
