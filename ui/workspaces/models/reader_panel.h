#pragma once

#include "labels/reader_check.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace tacit::ui {

/// Whether the profile in the form has earned the job of reader, and the check that decides it.
class ReaderPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReaderPanel(QWidget* parent = nullptr);

    /// Stops any check.
    void showProfile(const ModelProfile& profile, const Profiles& profiles);
    void check(const ModelProfile& profile);

signals:
    void checkWanted();
    void checked(const tacit::ModelProfile& profile, const tacit::ReaderResult& result);
    void readsLiveChanged(bool reads);

private:
    void showProgress(const ModelProfile& profile);
    void stop();

    QLabel* m_status;
    QPushButton* m_button;
    QCheckBox* m_readsLive;
    ReaderCheck* m_check = nullptr;
};

} // namespace tacit::ui
