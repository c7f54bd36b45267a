#pragma once

#include "studies/participant_session.h"

#include <QWidget>

class QLabel;

namespace tacit::ui {

class Banner;

/// What only the experimenter may know of a sitting: who, which cell and step, and why it has stopped.
class ExperimenterPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExperimenterPanel(ParticipantSession& session, QWidget* parent = nullptr);

private:
    void refresh();

    ParticipantSession& m_session;
    QLabel* m_status;
    Banner* m_trouble;
};

} // namespace tacit::ui
