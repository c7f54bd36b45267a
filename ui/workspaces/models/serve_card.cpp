#include "ui/workspaces/models/serve_card.h"

#include "base/text_file.h"
#include "games/speaker/speaker_game.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/widgets.h"

#include <QSpinBox>

namespace tacit::ui {
namespace {

QString idleText()
{
    return ServeCard::tr("Lets BWIM's evaluator on this computer play against a builder, over A2A.");
}

} // namespace

ServeCard::ServeCard(QWidget* parent)
    : QFrame(parent), m_builder(makeComboBox("servedBuilder")), m_port(new QSpinBox),
      m_toggle(makeButton("serve", tr("Start"))), m_status(makeParagraph(idleText(), "caption"))
{
    constexpr int usualPort = 9019;
    setProperty("role", "card");
    m_builder->setAccessibleName(tr("Builder to offer"));
    m_port->setObjectName("servedPort");
    m_port->setAccessibleName(tr("Port"));
    m_port->setPrefix(tr("Port "));
    m_port->setRange(0, 65535);
    m_port->setValue(usualPort);
    m_status->setObjectName("serveStatus");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QHBoxLayout* row = rowOf({m_builder, m_port, m_toggle});
    row->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 16, 10);
    column->addWidget(makeLabel(tr("Offer a builder"), "heading"));
    column->addWidget(m_status);
    column->addLayout(row);
    connect(m_toggle, &QPushButton::clicked, this, &ServeCard::toggle);
}

void ServeCard::listBuilders(const Profiles& profiles)
{
    if (!m_server) {
        listPlayersIn(*m_builder, speaker::game(), Seat::Builder, profiles);
        m_builder->removeItem(m_builder->findData("person"));
    }
}

void ServeCard::toggle()
{
    m_status->setText(idleText());
    if (m_server) {
        m_server.reset();
    } else {
        start();
    }
    m_toggle->setText(m_server ? tr("Stop") : tr("Start"));
    m_builder->setEnabled(!m_server);
    m_port->setEnabled(!m_server);
}

void ServeCard::start()
{
    try {
        m_server = std::make_unique<A2aServer>(
            std::make_unique<BuilderAgent>(
                PlayerSpec::parse(m_builder->currentData().toString().toStdString()),
                std::make_shared<ModelRun>()),
            A2aServer::Address{.port = m_port->value()});
    } catch (const std::runtime_error& error) {
        m_status->setText(toQString(capitalised(error.what())) + ".");
        return;
    }
    const QString where = tr("Serving at %1").arg(toQString(m_server->url()));
    m_status->setText(where);
    connect(&m_server->agent(), &BuilderAgent::answered, this, [this, where](const std::string& activity) {
        m_status->setText(where + "\n" + toQString(activity));
    });
    connect(&m_server->agent(), &BuilderAgent::failed, this,
            [this, where](const std::string& cause) { m_status->setText(where + "\n" + toQString(cause)); });
}

} // namespace tacit::ui
