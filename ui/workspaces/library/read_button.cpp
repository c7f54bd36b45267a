#include "ui/workspaces/library/read_button.h"

#include "base/text_file.h"
#include "library/relabel.h"
#include "library/tags.h"
#include "ui/stage/reader_choice.h"
#include "ui/style/icons.h"

#include <QMenu>

namespace tacit::ui {

ReadButton::ReadButton(std::function<GameFolder()> games, Banner* banner, QWidget* parent)
    : QPushButton(themedIcon("arrow-clockwise"), tr("Read again"), parent), m_games(std::move(games)),
      m_banner(banner), m_job(banner)
{
    setObjectName("readAgain");
    setToolTip(tr("Label these games anew. Their earlier labels are kept."));
    setIconSize({19, 15});
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ReadButton::listChoices);
}

void ReadButton::listChoices()
{
    using enum GameReader::Scope;
    menu()->clear();
    menu()->addAction(tr("Today's grammar"), this, [this] { start(std::nullopt, Everything); });
    m_banner->attempt([this] {
        const auto choices = readerChoices();
        for (const auto& choice : choices) {
            menu()->addAction(tr("%1: where the grammar is unsure").arg(choice.second), this,
                              [this, profile = choice.first] { start(profile, WhereGrammarIsUnsure); });
            menu()->addAction(tr("%1: every utterance").arg(choice.second), this,
                              [this, profile = choice.first] { start(profile, Everything); });
        }
        if (choices.empty()) {
            menu()->addAction(tr("To read with a model, add one under Models"))->setEnabled(false);
        }
    });
}

void ReadButton::start(const std::optional<ModelProfile>& profile, GameReader::Scope scope)
{
    const GameFolder games = m_games();
    bool isAllowed = !profile;
    m_banner->attempt([&] {
        isAllowed = isAllowed ||
                    mayRead(this, *profile, std::ranges::any_of(games.games, [](const GameListing& game) {
                                return isOfStudy(game.tags);
                            }));
    });
    if (!isAllowed) {
        return;
    }
    m_job.start(
        tr("Reading with the grammar"),
        [games](const KeepGoing& keepGoing) {
            GameFolder own{games.games, games.labelFiles};
            const int count = relabelByGrammar(own, keepGoing);
            return std::pair(count, own.errors);
        },
        [=, this](const auto& result) {
            const auto& [count, errors] = result;
            postOutcome(*m_banner,
                        count == 0 ? tr("Today's grammar had already labelled these games.")
                                   : tr("The grammar labelled %1. Earlier labels are kept.")
                                         .arg(toQString(counted(count, "utterance"))),
                        errors, {});
            if (profile) {
                m_banner->attempt([&] { startModel(*profile, games.paths(), scope); });
            }
        });
}

void ReadButton::startModel(const ModelProfile& profile, const QStringList& transcripts,
                            GameReader::Scope scope)
{
    m_reader = new GameReader(profile, std::make_shared<ModelRun>(), ModelReader::usualJobs(profile));
    m_reader->setParent(this);
    setEnabled(false);
    connect(m_reader, &GameReader::progressed, this, [this, name = toQString(profile.modelName())] {
        if (m_reader->isStill()) {
            conclude(toQString(m_reader->failure()));
            return;
        }
        m_banner->post(Banner::Tone::Info,
                       tr("%1 is reading. Labelled so far: %2, with %3.")
                           .arg(name, QString::number(m_reader->tally().labelled),
                                toQString(m_reader->tally().usage.text())),
                       {{"stopReader", tr("Stop"), [this] { conclude(tr("Stopped")); }}});
    });
    m_reader->addGames(transcripts, scope);
}

void ReadButton::conclude(const QString& failure)
{
    const GameReader::Tally tally = m_reader->tally();
    m_reader->disconnect(this);
    std::exchange(m_reader, nullptr)->deleteLater();
    setEnabled(true);
    QString counts = tr("The model labelled %1, with %2.")
                         .arg(toQString(counted(tally.labelled, "utterance")), toQString(tally.usage.text()));
    if (tally.unusable > 0) {
        counts += tr(" Its replies to %1 could not be used, so those are unsure.").arg(tally.unusable);
    }
    if (failure.isEmpty()) {
        postOutcome(*m_banner, counts, tally.errors, {});
    } else {
        m_banner->post(Banner::Tone::Warning,
                       tr("%1.\n%2 Start it again to go on from there.").arg(failure, counts));
    }
}

} // namespace tacit::ui
