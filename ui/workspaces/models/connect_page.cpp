#include "ui/workspaces/models/connect_page.h"

#include "games/speaker/speaker_game.h"
#include "ui/kit/banner.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/models/local_model_panel.h"
#include "ui/workspaces/models/service_step.h"
#include "ui/workspaces/models/test_step.h"

#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tacit::ui {

ConnectPage::ConnectPage(QWidget* parent)
    : QWidget(parent), m_choices(makeChoices()), m_card(makeFrame("card")), m_title(makeLabel({}, "heading")),
      m_service(new ServiceStep), m_local(new LocalModelPanel), m_test(new TestStep),
      m_banner(new Banner("connectBanner")), m_back(makeButton("connectBack", tr("Back"), "arrow-left")),
      m_leave(makeButton("connectLeave", {})), m_next(makePrimaryButton("connectTest", tr("Test it"))),
      m_play(makePrimaryButton("connectPlay", tr("Play with it"), "play-fill"))
{
    QVBoxLayout* inside = columnIn(m_card, 20, 12);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_title, m_service, m_local, m_test, m_banner}) {
        inside->addWidget(widget);
    }
    QVBoxLayout* column = pageColumnIn(this);
    column->addWidget(makeLabel(tr("Connect a model"), "display"));
    column->addWidget(
        makeParagraph(tr("Tacit studies whether a listener understands what a speaker meant. Its games are "
                         "at their best with a language model in the other seat.")));
    column->addWidget(m_choices);
    column->addWidget(m_card);
    column->addLayout(rowOf({m_back, nullptr, m_leave, m_next, m_play}));
    column->addStretch(1);

    connect(m_back, &QPushButton::clicked, this,
            [this] { showStep(m_step == Step::Test ? m_source : Step::Choice); });
    connect(m_leave, &QPushButton::clicked, this, &ConnectPage::left);
    connect(m_next, &QPushButton::clicked, this, &ConnectPage::test);
    connect(m_play, &QPushButton::clicked, this, [this] {
        emit playWanted(
            quickRequest(speaker::game(), Seat::Speaker, PlayerSpec::model(*m_test->connected())));
    });
    connect(m_service, &ServiceStep::changed, this, &ConnectPage::refreshButtons);
    connect(m_test, &TestStep::changed, this, &ConnectPage::refreshButtons);
    connectLocalPanel();
    showStep(Step::Choice);
}

QWidget* ConnectPage::makeChoices()
{
    auto* choices = new QWidget;
    QHBoxLayout* row = rowOf({}, 14);
    choices->setLayout(row);
    const auto addChoice = [&](QPushButton* button, const QString& title, const QString& text,
                               const std::function<void()>& choose) {
        QFrame* card = makeFrame("card");
        QVBoxLayout* column = columnIn(card, 20, 10);
        column->addWidget(makeLabel(title, "heading"));
        column->addWidget(makeParagraph(text));
        column->addStretch();
        column->addWidget(button);
        row->addWidget(card, 1);
        connect(button, &QPushButton::clicked, this, [this, title, choose] {
            m_sourceTitle = title;
            choose();
        });
    };
    const auto toService = [this](ServiceStep::Kind kind) {
        return [this, kind] {
            showStep(Step::Service);
            m_service->begin(kind);
        };
    };
    addChoice(makePrimaryButton("connectByKey", tr("Paste a key")), tr("A hosted service"),
              tr("OpenAI, Anthropic, Gemini, OpenRouter or Azure. These have the strongest models. You need "
                 "an API key, and pay for each call."),
              toService(ServiceStep::Kind::Hosted));
    addChoice(makePrimaryButton("connectToServer", tr("Use a running server")), tr("A server of your own"),
              tr("Ollama, LM Studio, llama.cpp or vLLM, already running on this computer or in your lab."),
              toService(ServiceStep::Kind::OwnServer));
    addChoice(makePrimaryButton("connectLocally", tr("Run one here")), tr("A model on this computer"),
              tr("Free, and no word leaves the computer. Tacit fetches a model of 1 to 5 GB, and asks before "
                 "it downloads anything. Small models play badly."),
              [this] { showStep(Step::Local); });
    return choices;
}

void ConnectPage::connectLocalPanel()
{
    connect(m_local, &LocalModelPanel::changed, this, &ConnectPage::refreshButtons);
    connect(m_local, &LocalModelPanel::fetched, this, [this] {
        if (isVisible() && m_step == Step::Local) {
            test();
        }
    });
    connect(m_local, &LocalModelPanel::programLocated, this, [this](const QString& path) {
        m_banner->attempt([&] {
            Profiles profiles = Profiles::load();
            profiles.llamaServer = path.toStdString();
            profiles.save();
        });
        m_local->checkProgram();
    });
}

void ConnectPage::hideEvent(QHideEvent* event)
{
    // A download goes on while the user looks elsewhere, but a test would compete with their game.
    if (!event->spontaneous() && m_step == Step::Test) {
        showStep(Step::Choice);
    }
}

void ConnectPage::showStep(Step step)
{
    m_test->stop();
    m_step = step;
    m_title->setText(step == Step::Test ? tr("Does it work?") : m_sourceTitle);
    m_choices->setVisible(step == Step::Choice);
    m_card->setVisible(step != Step::Choice);
    m_service->setVisible(step == Step::Service);
    m_local->setVisible(step == Step::Local);
    m_test->setVisible(step == Step::Test);
    m_banner->dismiss();
    refreshButtons();
}

void ConnectPage::refreshButtons()
{
    const bool isConnected = m_step == Step::Test && m_test->connected();
    m_back->setVisible(m_step != Step::Choice);
    m_leave->setText(isConnected ? tr("Go to Home") : tr("Go on without a model"));
    m_next->setVisible(m_step == Step::Service || m_step == Step::Local);
    m_next->setEnabled(chosenProfile().has_value());
    m_play->setVisible(isConnected);
    if (isConnected) {
        m_play->setFocus();
    }
}

std::optional<ModelProfile> ConnectPage::chosenProfile() const
{
    if (m_step == Step::Local && m_local->isReady()) {
        return ModelProfile{
            .protocol = Protocol::Local, .baseUrl = "", .model = m_local->modelFile(), .keyVariable = ""};
    }
    return m_step == Step::Service ? m_service->profile() : std::nullopt;
}

void ConnectPage::test()
{
    if (const auto profile = chosenProfile()) {
        m_source = m_step;
        showStep(Step::Test);
        m_test->begin(*profile, m_source == Step::Service ? m_service->key() : "");
        refreshButtons();
    }
}

} // namespace tacit::ui
