#pragma once

#include "games/speaker/a2a_server.h"
#include "models/profiles.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace tacit::ui {

/// The card on the Models page that starts and stops an A2A server, through which BWIM's evaluator can play
/// with a chosen builder. The server listens on this computer's loopback address.
class ServeCard : public QFrame {
    Q_OBJECT
public:
    explicit ServeCard(QWidget* parent = nullptr);

    void listBuilders(const Profiles& profiles);

private:
    void toggle();
    void start();

    std::unique_ptr<A2aServer> m_server;
    QComboBox* m_builder;
    QSpinBox* m_port;
    QPushButton* m_toggle;
    QLabel* m_status;
};

} // namespace tacit::ui
