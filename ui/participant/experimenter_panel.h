#pragma once

#include "studies/sitting.h"

#include <QWidget>

class QLabel;

namespace tacit::ui {

class Banner;

/// What only the experimenter may know of a sitting: who, which cell and step, and why it has stopped.
class ExperimenterPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExperimenterPanel(Sitting& sitting, QWidget* parent = nullptr);

private:
    void refresh();

    Sitting& m_sitting;
    QLabel* m_status;
    Banner* m_trouble;
};

} // namespace tacit::ui
