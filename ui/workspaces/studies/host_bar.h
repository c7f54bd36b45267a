#pragma once

#include "web/study_host.h"

#include <QWidget>

class QLabel;

namespace tacit::ui {

class LinkBox;

/// Starts and stops hosting a study, and shows its address meanwhile. It owns the hosts, so a study stays
/// hosted while the user looks at another.
class HostBar : public QWidget {
    Q_OBJECT
public:
    explicit HostBar(QWidget* parent = nullptr);

    /// `version` is that of the study as it is now, and is empty while the study has problems.
    void showStudy(const StudyFolder& folder, const std::string& version);
    /// Returns null unless the study that is shown is hosted.
    StudyHost* host() const;
    /// Asks who may reach the study, and then hosts it.
    void offerToHost(const CheckedStudy& checked);
    /// Asks the user, if any study is hosted.
    bool mayStopAll();

signals:
    void startedOrStopped();
    /// It comes once a second while the study is hosted, and says whether anyone has come or gone since.
    void ticked(bool hasRosterChanged);

private:
    void start(const CheckedStudy& checked, const Reach& reach);
    void stop();
    void showCode();
    void refresh();

    StudyFolder m_folder{{}};
    std::string m_version;
    std::map<QString, std::unique_ptr<StudyHost>> m_hosts;
    std::map<QString, QString> m_lastFailures;
    bool m_hasRosterChanged = false;
    LinkBox* m_link;
    QLabel* m_summary;
    QLabel* m_caution;
};

} // namespace tacit::ui
