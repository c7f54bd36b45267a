#include "ui/workspaces/models/test_step.h"

#include "base/text.h"
#include "base/text_file.h"
#include "models/keys.h"
#include "ui/kit/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tacit::ui {

TestStep::TestStep(QWidget* parent)
    : QWidget(parent), m_playing(new Banner("testGame")),
      m_readingTitle(makeLabel(tr("The check as a reader"), "section")), m_reading(new Banner("testReader")),
      m_saving(new Banner("testSaving")), m_verdict(makeParagraph({}, "reading"))
{
    m_verdict->setObjectName("connectVerdict");
    QVBoxLayout* column = columnIn(this, 0, 8);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{makeLabel(tr("A test game of one trial"), "section"), m_playing,
                                         m_readingTitle, m_reading, m_saving}) {
        column->addWidget(widget);
    }
    column->addSpacing(6);
    column->addWidget(m_verdict);
}

void TestStep::begin(const ModelProfile& profile, const QString& key)
{
    stop();
    m_isSaved = false;
    m_key = key;
    m_saving->dismiss();
    m_verdict->clear();
    if (m_playing->attempt([&] { m_profile = Profiles::load().savedOrNamed(profile); })) {
        if (!key.isEmpty()) {
            keys::hold(m_profile, key);
        }
        play();
    }
}

void TestStep::stop()
{
    // These are deleted later, because one of them may be the sender of the signal that is being handled.
    for (QObject* work :
         std::initializer_list<QObject*>{std::exchange(m_game, nullptr), std::exchange(m_check, nullptr)}) {
        if (work != nullptr) {
            work->disconnect(this);
            work->deleteLater();
        }
    }
    m_run.reset();
}

void TestStep::play()
{
    stop();
    m_reading->dismiss();
    m_readingTitle->hide();
    m_verdict->clear();
    m_run = std::make_shared<ModelRun>();
    m_clock.start();
    if (!m_playing->attempt([&] { m_game = new speaker::TestGame(m_profile, m_run); })) {
        m_verdict->setText(tr("The model cannot be used yet. Nothing was saved."));
        return;
    }
    m_game->setParent(this);
    m_playing->post(Banner::Tone::Info, tr("Starting…"));
    connect(m_game, &speaker::TestGame::finished, this, &TestStep::noteGame);
    connect(m_game, &speaker::TestGame::progressed, this, [this](const QString& activity) {
        // A small model may ramble for minutes before it is cut off.
        constexpr int patienceMs = 20'000;
        m_playing->post(Banner::Tone::Info, activity,
                        m_clock.hasExpired(patienceMs) ? otherForm() : std::vector<Banner::Remedy>{});
    });
}

/// Offers the reply form that the model has not been tried with.
std::vector<Banner::Remedy> TestStep::otherForm()
{
    if (m_profile.replyForm() == Replies::Structured || isHostedService(m_profile.address())) {
        return {};
    }
    return {{"tryStructured", tr("Try short, structured replies"), [this] {
                 m_profile.replies = Replies::Structured;
                 m_profile.tools = ToolUse::Default;
                 play();
             }}};
}

void TestStep::noteGame(Finding finding)
{
    m_builtRight = finding == Finding::BuiltRight;
    if (!m_builtRight && finding != Finding::BuiltWrong) {
        auto remedies = finding == Finding::Failed ? std::vector<Banner::Remedy>{} : otherForm();
        remedies.push_back({"testAgain", tr("Try again"), [this] { play(); }});
        m_playing->post(
            Banner::Tone::Error,
            finding == Finding::Unreadable
                ? tr("The model answered, but with no move that could be read, even after a reminder.")
                : toQString(m_game->failure()),
            remedies);
        m_verdict->setText(
            tr("%1 cannot play yet. Nothing was saved.").arg(toQString(m_profile.modelName())));
        stop();
        return;
    }
    m_playing->post(m_builtRight ? Banner::Tone::Good : Banner::Tone::Warning,
                    tr("It was told: “%1”\n%2 (%3 s · %4)")
                        .arg(toQString(m_game->instruction()),
                             m_builtRight ? tr("It built exactly that.")
                                          : tr("It kept to the rules, but built something else."),
                             QString::number(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 1),
                             toQString(m_game->usage().text())));
    m_isSaved = save([this](Profiles& profiles) { profiles.prefer(m_profile); });
    if (m_isSaved) {
        storeKey();
        showVerdict(std::nullopt);
        checkReader();
        emit changed();
    }
}

bool TestStep::save(const std::function<void(Profiles&)>& change)
{
    return m_saving->attempt([&] {
        Profiles profiles = Profiles::load();
        change(profiles);
        profiles.save();
    });
}

void TestStep::storeKey()
{
    if (m_key.isEmpty()) {
        return;
    }
    keys::store(m_profile, m_key, this, [this, name = m_profile.name](bool stored) {
        if (!stored) {
            m_saving->post(Banner::Tone::Warning,
                           tr("No system keychain took the key, so it is kept only until Tacit closes. Next "
                              "time, paste it again under Models."));
            return;
        }
        save([&](Profiles& profiles) {
            for (ModelProfile& saved : profiles.all) {
                saved.keyInKeychain = saved.keyInKeychain || saved.name == name;
            }
        });
    });
}

void TestStep::checkReader()
{
    m_readingTitle->show();
    if (m_reading->attempt([&] { m_check = new ReaderCheck(m_profile, m_run); })) {
        m_check->setParent(this);
        connect(m_check, &ReaderCheck::progressed, this, &TestStep::noteReading);
        noteReading();
    }
}

void TestStep::noteReading()
{
    if (const auto result = m_check->result()) {
        stop();
        save([&](Profiles& profiles) { profiles.addResult(*result); });
        m_reading->post(result->passed ? Banner::Tone::Good : Banner::Tone::Warning,
                        (result->passed ? tr("It passed: it understood %1 of %2 utterances.")
                                        : tr("It did not pass. The check ended early, with %1 of %2 right."))
                            .arg(result->right)
                            .arg(result->cases));
        showVerdict(result->passed);
    } else if (!m_check->failure().empty()) {
        m_reading->post(Banner::Tone::Warning,
                        tr("The check could not be finished. %1.").arg(toQString(m_check->failure())));
        stop();
        showVerdict(false);
    } else {
        m_reading->post(
            Banner::Tone::Info,
            tr("Can it also read what players say, for better maxim labels? It has read %1 of %2 utterances.")
                .arg(m_check->score().right.total)
                .arg(m_check->caseCount()));
    }
}

void TestStep::showVerdict(std::optional<bool> reads)
{
    const QString plays = m_builtRight ? tr("%1 is connected, and plays the games on Home.")
                                       : tr("%1 is connected, and plays the games on Home. It got an easy "
                                            "trial wrong, so expect weak play.");
    QString labels =
        tr("You can play now. If you leave before the check ends, Tacit's own grammar labels the games.");
    if (reads) {
        labels = *reads ? tr("It also reads each utterance for the maxim labels, which takes one more call.")
                        : tr("Tacit's own grammar labels the games.");
    }
    m_verdict->setText(plays.arg(toQString(m_profile.modelName())) + u' ' + labels);
}

} // namespace tacit::ui
