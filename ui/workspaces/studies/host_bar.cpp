#include "ui/workspaces/studies/host_bar.h"

#include "base/text_file.h"
#include "ui/hosting/link_box.h"
#include "ui/hosting/qr_code.h"
#include "ui/hosting/reach_form.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

HostBar::HostBar(QWidget* parent)
    : QWidget(parent), m_link(new LinkBox("studyLink", tr("The participants' address"))),
      m_summary(makeParagraph({}, "strong")), m_caution(makeParagraph({}, "problem"))
{
    m_summary->setObjectName("hostSummary");
    m_caution->setObjectName("hostCaution");
    QPushButton* code = makeButton("showStudyCode", tr("QR code"));
    QPushButton* rehearse = makeButton("rehearseInBrowser", tr("Rehearse"));
    QPushButton* end = makeButton("stopHosting", tr("Stop hosting"), "stop-circle");
    rehearse->setToolTip(tr("Opens a rehearsal in your browser. For a group, open one for each member."));
    QHBoxLayout* row = rowOf({m_link, m_link->makeCopyButton(tr("Copy link")), code, rehearse, end});
    row->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 0, 6);
    column->addLayout(row);
    column->addWidget(m_summary);
    column->addWidget(m_caution);
    connect(code, &QPushButton::clicked, this, &HostBar::showCode);
    connect(rehearse, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(host()->rehearsalUrl()); });
    connect(end, &QPushButton::clicked, this, &HostBar::stop);
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        if (isVisible()) {
            refresh();
            emit ticked(std::exchange(m_hasRosterChanged, false));
        }
    });
    clock->start(1000);
    hide();
}

void HostBar::showStudy(const StudyFolder& folder, const std::string& version)
{
    m_folder = folder;
    m_version = version;
    refresh();
}

StudyHost* HostBar::host() const
{
    const auto own = m_hosts.find(m_folder.path());
    return own == m_hosts.end() ? nullptr : own->second.get();
}

void HostBar::refresh()
{
    setVisible(host() != nullptr);
    if (host() == nullptr) {
        return;
    }
    m_link->setLink(host()->reach().url());
    m_summary->setText(toQString(host()->summary()));
    QStringList cautions{m_lastFailures[m_folder.path()]};
    if (m_version != host()->checked().version) {
        cautions << tr("People get the study as it was when hosting began. To give them your edits, stop and "
                       "host it again.");
    }
    m_caution->setText(cautions.join(u' ').trimmed());
    m_caution->setVisible(!m_caution->text().isEmpty());
}

void HostBar::offerToHost(const CheckedStudy& checked)
{
    constexpr int usualPort = 8640;
    QVBoxLayout* column = makeDialog(this, tr("Host on the web"), {620, 340});
    auto* dialog = static_cast<QDialog*>(column->parentWidget());
    auto* banner = new Banner("hostBanner");
    auto* form = new ReachForm(usualPort);
    QPushButton* cancel = makeButton("cancelHosting", tr("Cancel"));
    QPushButton* begin = makePrimaryButton("startHosting", tr("Start hosting"));
    begin->setDefault(true);
    column->addWidget(makeParagraph(tr("People take the whole study in their own browser. Keep Tacit open "
                                       "and this computer awake until they are done.")));
    column->addWidget(form);
    column->addWidget(banner);
    column->addStretch();
    column->addLayout(rowOf({nullptr, cancel, begin}));
    connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(begin, &QPushButton::clicked, this, [=, this] {
        if (banner->attempt([&] { start(checked, form->reach()); })) {
            dialog->accept();
        }
    });
    dialog->open();
}

void HostBar::start(const CheckedStudy& checked, const Reach& reach)
{
    auto own = std::make_unique<StudyHost>(m_folder, checked, reach);
    connect(own.get(), &StudyHost::rosterChanged, this, [this] { m_hasRosterChanged = true; });
    connect(own.get(), &Site::failed, this, [this, path = m_folder.path()](const std::string& cause) {
        m_lastFailures[path] =
            tr("Last failure, at %1: %2")
                .arg(QTime::currentTime().toString("HH:mm"), toQString(shortened(onOneLine(cause), 300)));
    });
    m_hosts[m_folder.path()] = std::move(own);
    m_lastFailures.erase(m_folder.path());
    refresh();
    emit startedOrStopped();
}

void HostBar::stop()
{
    if (host()->whereabouts().empty() || confirm(this, tr("Stop while people are taking part?"),
                                                 tr("Their pages wait. When you host the study at the same "
                                                    "address again, they go on where they were."),
                                                 tr("Stop hosting"))) {
        m_hosts.erase(m_folder.path());
        refresh();
        emit startedOrStopped();
    }
}

bool HostBar::mayStopAll()
{
    return m_hosts.empty() || confirm(this, tr("A study is being hosted."),
                                      tr("If you quit, nobody can reach it. When you host it at the same "
                                         "address again, people go on where they were."),
                                      tr("Quit"));
}

void HostBar::showCode()
{
    QVBoxLayout* column = makeDialog(this, tr("Take part"), {520, 540});
    auto* code = new QrCode(460);
    code->setObjectName("studyCode");
    code->setLink(host()->reach().url());
    column->addWidget(code, 0, Qt::AlignCenter);
    column->addWidget(makeLabel(m_link->text(), "heading"), 0, Qt::AlignCenter);
    static_cast<QDialog*>(column->parentWidget())->open();
}

} // namespace tacit::ui
