#include "ui/stage/reader_bar.h"

#include "base/text_file.h"
#include "labels/reader_check.h"
#include "match/live_reading.h"
#include "ui/kit/widgets.h"
#include "ui/stage/reader_choice.h"

#include <QMenu>

namespace tacit::ui {
namespace {

bool hasEarlierLabels(const LocalGame& game)
{
    return !game.isLive() && std::ranges::any_of(game.history().steps(), [](const Step& step) {
        return std::holds_alternative<Utterance>(step.event) &&
               (step.labels.empty() || step.labels.front().standing == Standing::EarlierGrammar);
    });
}

/// Counts the utterances that the grammar is unsure of. For a seated person only their own count, because the
/// labels of the others' words depend on the goal.
int unsureCount(const LocalGame& game)
{
    return static_cast<int>(std::ranges::count_if(game.history().steps(), [&](const Step& step) {
        const auto* said = std::get_if<Utterance>(&step.event);
        return said != nullptr && game.session().viewer().value_or(said->seat) == said->seat &&
               !step.labels.empty() && step.labels.front().source.isGrammar() &&
               step.labels.front().labels.count(Verdict::Unsure) > 0;
    }));
}

} // namespace

ReaderBar::ReaderBar(QWidget* parent)
    : QWidget(parent), m_status(makeParagraph({}, "caption")),
      m_offer(makeButton("readWithModel", tr("Read with a model"))),
      m_retry(makeButton("retryReader", tr("Retry")))
{
    m_status->setObjectName("readerStatus");
    m_offer->setMenu(new QMenu(m_offer));
    QHBoxLayout* row = rowOf({m_status, m_offer, m_retry});
    row->setStretch(0, 1);
    row->setContentsMargins(8, 4, 10, 2);
    setLayout(row);
    hide();
    connect(m_offer->menu(), &QMenu::aboutToShow, this, &ReaderBar::listChoices);
    connect(m_retry, &QPushButton::clicked, this, [this] {
        m_reader->retry();
        refresh();
    });
}

void ReaderBar::setGame(LocalGame* game)
{
    releaseReader();
    m_error.clear();
    // A study names its own reader, which its participants have agreed to.
    const bool isOfStudy = game != nullptr && game->match() != nullptr && game->history().header().study;
    m_game =
        isOfStudy || (game != nullptr && game->history().latest().world() == World::None) ? nullptr : game;
    if (m_game) {
        connect(&m_game->feed(), &HistoryFeed::stepAdded, this, &ReaderBar::refresh);
        connect(m_game, &LocalGame::sessionChanged, this, &ReaderBar::refresh);
    }
    attempt([this] {
        const bool isWanted =
            m_game && m_game->match() != nullptr && needsModelReader(m_game->history().header());
        if (const auto profile = isWanted ? defaultReaderOf(Profiles::load()) : std::nullopt) {
            readWith(*profile);
        }
    });
}

void ReaderBar::releaseReader()
{
    GameReader* reader = std::exchange(m_reader, nullptr);
    if (reader == nullptr) {
        return;
    }
    reader->disconnect(this);
    const auto deleteIfDone = [reader] {
        if (reader->isStill()) {
            reader->deleteLater();
        }
    };
    connect(reader, &GameReader::progressed, reader, deleteIfDone);
    deleteIfDone();
}

void ReaderBar::attempt(const std::function<void()>& work)
{
    try {
        m_error.clear();
        work();
    } catch (const std::runtime_error& error) {
        m_error = error.what();
    }
    refresh();
}

void ReaderBar::listChoices()
{
    QMenu* menu = m_offer->menu();
    menu->clear();
    if (hasEarlierLabels(*m_game)) {
        menu->addAction(tr("Today's grammar"), this,
                        [this] { attempt([this] { m_game->feed().relabelByGrammar(); }); });
    }
    attempt([&] {
        const auto choices = readerChoices();
        for (const auto& choice : choices) {
            menu->addAction(choice.second, this, [this, profile = choice.first] {
                attempt([&] {
                    if (mayRead(this, profile, m_game->history().header().study.has_value())) {
                        readWith(profile);
                    }
                });
            });
        }
        if (choices.empty()) {
            menu->addAction(tr("Add a model under Models first"))->setEnabled(false);
        }
    });
}

void ReaderBar::readWith(const ModelProfile& profile)
{
    const Match* match = m_game->match();
    auto* reader =
        new GameReader(profile, match != nullptr ? match->modelRun() : std::make_shared<ModelRun>(),
                       ModelReader::usualJobs(profile));
    releaseReader();
    m_reader = reader;
    m_reader->setParent(this);
    m_readerName = toQString(profile.modelName());
    m_game->feed().follow(*m_reader);
    connect(m_reader, &GameReader::progressed, this, &ReaderBar::refresh);
    if (match != nullptr) {
        readAlong(*m_reader, *match);
        connect(match, &Match::saved, this, &ReaderBar::refresh);
    } else {
        m_reader->addGames({m_game->history().path()});
    }
}

void ReaderBar::refresh()
{
    const bool hasFailed = m_reader != nullptr && !m_reader->failure().empty();
    QString text = m_error;
    bool offers = !m_error.isEmpty();
    if (hasFailed) {
        text = tr("The reader has stopped, so the grammar's labels are shown. %1.")
                   .arg(toQString(m_reader->failure()));
    } else if (m_reader != nullptr) {
        text = m_reader->isStill() ? toQString(fmt::format("{}", fmt::join(m_reader->tally().errors, "\n")))
                                   : tr("%1 is reading…").arg(m_readerName);
    } else if (m_game && !offers) {
        const int unsure = unsureCount(*m_game);
        const bool isEarlier = hasEarlierLabels(*m_game);
        offers = isEarlier || unsure > 0;
        m_offer->setText(isEarlier ? tr("Read again") : tr("Read with a model"));
        text = isEarlier ? tr("Today's grammar has not labelled this game.")
                         : tr("The grammar is unsure of %1.").arg(toQString(counted(unsure, "utterance")));
        text = offers ? text : "";
    }
    m_status->setText(text);
    m_offer->setVisible(offers);
    m_retry->setVisible(hasFailed);
    setVisible(!text.isEmpty());
}

} // namespace tacit::ui
