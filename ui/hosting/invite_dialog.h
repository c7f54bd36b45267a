#pragma once

#include "match/local_game.h"
#include "web/invitations.h"

#include <QDialog>

class QHBoxLayout;
class QLabel;

namespace tacit::ui {

class Banner;
class ReachForm;

/// Gives each person's seat of the game on the stage a link and a QR code. It owns the invitations, so guests
/// keep their seats while it is only hidden. The stage deletes it with the game.
class InviteDialog : public QDialog {
    Q_OBJECT
public:
    InviteDialog(LocalGame& game, QWidget* parent);

private:
    void invite();
    QWidget* makeSeatCard(Seat seat);

    LocalGame& m_game;
    Banner* m_banner;
    ReachForm* m_reach;
    QPushButton* m_invite;
    QHBoxLayout* m_cards;
    QLabel* m_advice;
    std::unique_ptr<Invitations> m_invitations;
};

} // namespace tacit::ui
