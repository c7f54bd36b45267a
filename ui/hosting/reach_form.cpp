#include "ui/hosting/reach_form.h"

#include "base/errors.h"
#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

ReachForm::ReachForm(int usualPort, QWidget* parent)
    : QWidget(parent), m_form(makeForm()), m_choice(makeComboBox("reach")),
      m_publicUrl(makeLineEdit("publicUrl", "https://study.example.org")),
      m_port(makeSpinBox("port", 0, 65535, usualPort)), m_meaning(makeParagraph({}, "callout"))
{
    m_choice->addItems({tr("Only this computer"), tr("The local network, such as phones on the same Wi-Fi"),
                        tr("The internet, through a proxy on this computer")});
    m_port->setSpecialValueText(tr("Any free one"));
    m_meaning->setObjectName("reachMeaning");
    addField(m_form, tr("Open to"), m_choice);
    addField(m_form, tr("Public address"), m_publicUrl);
    addField(m_form, tr("Port"), m_port,
             tr("A link goes on working after a restart only if the port is the same."));
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addLayout(m_form);
    column->addWidget(m_meaning);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ReachForm::explain);
    connect(m_publicUrl, &QLineEdit::textChanged, this, &ReachForm::explain);
    explain();
}

ReachForm::Choice ReachForm::choice() const
{
    return static_cast<Choice>(m_choice->currentIndex());
}

Reach ReachForm::reach() const
{
    Reach chosen{.port = m_port->value()};
    if (choice() == Choice::LocalNetwork) {
        chosen.address = Reach::localNetworkAddress();
    } else if (choice() == Choice::Public) {
        chosen.publicUrl = Reach::publicUrlFrom(m_publicUrl->text());
    }
    return chosen;
}

void ReachForm::explain()
{
    m_form->setRowVisible(m_publicUrl, choice() == Choice::Public);
    try {
        m_meaning->setText(toQString(reach().meaning()));
    } catch (const InputError& error) {
        m_meaning->setText(choice() == Choice::Public
                               ? tr("Type the address at which a proxy such as Caddy passes visitors on to "
                                    "this port. The manual's page on hosting says how to set one up.")
                               : toQString(capitalised(error.what())) + ".");
    }
}

} // namespace tacit::ui
