#include "ui/hosting/invite_dialog.h"

#include "base/text_file.h"
#include "ui/hosting/link_box.h"
#include "ui/hosting/qr_code.h"
#include "ui/hosting/reach_form.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

InviteDialog::InviteDialog(LocalGame& game, QWidget* parent)
    : QDialog(parent), m_game(game), m_banner(new Banner("inviteBanner")), m_reach(new ReachForm(0)),
      m_invite(makePrimaryButton("makeLinks", tr("Make the links"))), m_cards(rowOf({}, 12)),
      m_advice(makeParagraph(tr("Each person's seat gets a link and a QR code. Guests play in their own "
                                "browser, with nothing to install. For phones, choose the local network.")))
{
    setObjectName("inviteDialog");
    setWindowTitle(tr("Invite"));
    QPushButton* close = makeButton("closeInvite", tr("Back to the game"));
    m_advice->setMinimumWidth(540);
    m_invite->setDefault(true);
    QVBoxLayout* column = columnIn(this, 20, 12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(makeLabel(tr("Invite people to their seats"), "title"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_advice, m_banner, m_reach}) {
        column->addWidget(widget);
    }
    column->addLayout(m_cards);
    column->addLayout(rowOf({nullptr, close, m_invite}));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_invite, &QPushButton::clicked, this, [this] { m_banner->attempt([this] { invite(); }); });
}

void InviteDialog::invite()
{
    m_invitations = std::make_unique<Invitations>(m_game.sharedMatch(), m_reach->reach());
    m_banner->dismiss();
    m_reach->hide();
    m_invite->hide();
    m_advice->setText(tr("Whoever opens a link has that seat. Once all are taken, this screen shows only "
                         "what everyone may see. %1")
                          .arg(toQString(m_invitations->reach().meaning())));
    std::ranges::for_each(m_invitations->seats(),
                          [this](Seat seat) { m_cards->addWidget(makeSeatCard(seat)); });
    // The dialog has grown, and might reach off the screen.
    QTimer::singleShot(0, this, [this] {
        layout()->activate();
        move(parentWidget()->window()->frameGeometry().center() - QRect({}, frameSize()).center());
    });
    connect(m_invitations.get(), &Invitations::guestsChanged, this, [this] {
        m_game.setGuests(m_invitations->takenSeats());
        // The codes would let anyone in the room look at a guest's wall.
        if (m_invitations->takenSeats() == m_invitations->seats()) {
            hide();
        }
    });
}

QWidget* InviteDialog::makeSeatCard(Seat seat)
{
    const QString name = toQString(Phrases::standard().named("seat.", nameOf(seat)));
    auto* code = new QrCode(225);
    code->setObjectName("qr" + name);
    auto* link = new LinkBox("link" + name, tr("The link to the seat of %1").arg(name));
    QLabel* state = makeLabel({}, "muted");
    state->setObjectName("guest" + name);
    QPushButton* back = makeButton("takeBack" + name, tr("Take back"));
    back->setToolTip(tr("The link stops working, and the seat returns to this screen with a new one."));
    QVBoxLayout* card = columnIn(makeFrame("card"), 12, 8);
    card->addLayout(rowOf({makeLabel(name, "heading"), nullptr, state}));
    card->addWidget(code, 0, Qt::AlignHCenter);
    card->addWidget(link);
    card->addLayout(rowOf({link->makeCopyButton(tr("Copy link")), nullptr, back}));
    const auto refresh = [=, this] {
        const bool isTaken = std::ranges::count(m_invitations->takenSeats(), seat) > 0;
        code->setLink(m_invitations->linkTo(seat));
        link->setLink(m_invitations->linkTo(seat));
        state->setText(!isTaken ? tr("Not taken")
                                : (m_invitations->isConnected(seat) ? tr("Taken") : tr("Taken, but away")));
        back->setEnabled(isTaken);
    };
    auto* clock = new QTimer(code);
    connect(clock, &QTimer::timeout, code, refresh);
    connect(m_invitations.get(), &Invitations::guestsChanged, code, refresh);
    connect(back, &QPushButton::clicked, this, [this, seat] { m_invitations->takeBack(seat); });
    clock->start(1000);
    refresh();
    return card->parentWidget();
}

} // namespace tacit::ui
