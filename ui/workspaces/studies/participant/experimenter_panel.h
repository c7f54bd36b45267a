#pragma once

#include "studies/participant_session.h"

#include <QWidget>

class QLabel;

namespace tacit::ui {

class Banner;

/// Shows what only the experimenter may know of a participant session: the participant's id, cell and step,
/// and the cause of any trouble, with a button to retry.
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
