#pragma once

#include "labels/reader_check.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace tacit::ui {

/// Shows whether the model on the Models page has passed the reader check, and runs that check. A reader is a
/// model that interprets utterances for the maxim labels.
class ReaderPanel : public QWidget {
    Q_OBJECT
public:
    explicit ReaderPanel(QWidget* parent = nullptr);

    /// Shows the profile's stored result, and stops any check that is running.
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
