#pragma once

#include "annotation/sample.h"

#include <QFrame>

class QLineEdit;
class QSpinBox;

namespace tacit::ui {

/// The card on the Annotate page for labelling as a team. It has the form for drawing a sample, and buttons
/// to write, open and merge packets, the files that carry each annotator's share. The page does the work.
class TeamCard : public QFrame {
    Q_OBJECT
public:
    explicit TeamCard(QWidget* parent = nullptr);

signals:
    void sampleWanted(const tacit::SampleRequest& request, const QString& folder);
    void openWanted(const QString& packet);
    void mergeWanted(const QStringList& packets);

private:
    SampleRequest request() const;

    QLineEdit* m_names;
    QSpinBox* m_size;
    QSpinBox* m_overlap;
    QSpinBox* m_seed;
};

} // namespace tacit::ui
