#include "ui/workspaces/experiments/fork_dialog.h"

#include "base/text_file.h"
#include "experiments/cost_estimate.h"
#include "ui/kit/background.h"
#include "ui/kit/forms.h"
#include "ui/kit/player_choices.h"
#include "ui/kit/widgets.h"

#include "players/plain_words.h"
#include <QtWidgets>

namespace tacit::ui {

ForkDialog::ForkDialog(Transcript original, std::size_t position, QWidget* parent)
    : QDialog(parent), m_original(std::move(original)), m_points(forkPointsOf(m_original)),
      m_form(makeForm()), m_point(makeComboBox("forkPoint")), m_words(new QPlainTextEdit),
      m_games(makeSpinBox("forkGames", 1, 1000, 1)), m_estimate(makeParagraph()),
      m_play(makePrimaryButton("playFork", tr("Play on"), "play-fill"))
{
    setWindowTitle(tr("Fork this game"));
    setMinimumWidth(620);
    for (const ForkPoint& point : m_points) {
        const auto& said = point.utterance;
        m_point->addItem(said ? toQString(fmt::format("      {}: {}", capitalised(nameOf(said->seat)),
                                                      shortened(onOneLine(said->text), 60)))
                              : tr("The start of turn %1").arg(point.turn));
        if (point.kept + (said ? 1 : 0) <= position) {
            m_point->setCurrentIndex(m_point->count() - 1);
        }
    }
    m_words->setObjectName("forkWords");
    m_words->setTabChangesFocus(true);
    m_words->setFixedHeight(72);
    m_words->setPlaceholderText(tr("Empty: the seat's player speaks anew"));
    m_estimate->setObjectName("forkCostEstimate");
    addField(m_form, tr("From"), m_point);
    addField(m_form, tr("With the words"), m_words);
    addSeats(m_form);
    addField(m_form, tr("How many times"), m_games,
             tr("Models vary from game to game. Rule players do not."));
    QPushButton* cancel = makeButton("cancelFork", tr("Cancel"));
    QVBoxLayout* column = columnIn(this, 20, 12);
    column->addWidget(makeLabel(windowTitle(), "title"));
    column->addWidget(
        makeParagraph(tr("Change the words or a player, and play on. The original stays as it is.")));
    column->addLayout(m_form);
    column->addWidget(m_estimate);
    column->addLayout(rowOf({nullptr, cancel, m_play}));
    m_play->setDefault(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    const auto changed = [this] { m_pause.start(); };
    connect(&m_pause, &QTimer::timeout, this, &ForkDialog::showEstimate);
    connect(m_point, &QComboBox::currentIndexChanged, this, &ForkDialog::showPoint);
    connect(m_words, &QPlainTextEdit::textChanged, this, changed);
    connect(m_games, &QSpinBox::valueChanged, this, changed);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_play, &QPushButton::clicked, this, [this] {
        const auto forks = checkedPlan();
        if (forks && mayCall(this, forks->players, QFileInfo(m_original.path).absolutePath())) {
            accept();
            emit forksWanted(*forks);
        }
    });
    showPoint();
}

void ForkDialog::addSeats(QFormLayout* form)
{
    const Profiles profiles = Profiles::load();
    for (const Seat seat : m_original.game.state().seats()) {
        const auto occupant = m_original.header.seats.find(seat);
        if (occupant == m_original.header.seats.end()) {
            continue;
        }
        QComboBox* box = m_seats[seat] = makeComboBox("fork_" + toQString(nameOf(seat)));
        listPlayersIn(*box, playable(m_original.game.type()), seat, profiles);
        if (!m_original.header.origin) {
            box->insertItem(
                0, tr("As before: %1").arg(toQString(plainPlayers(describePlayer(occupant->second)))));
        }
        box->setCurrentIndex(0);
        addField(form, toQString(capitalised(nameOf(seat))), box);
        connect(box, &QComboBox::currentIndexChanged, this, &ForkDialog::showEstimate);
    }
}

void ForkDialog::showPoint()
{
    const auto& said = m_points.at(m_point->currentIndex()).utterance;
    m_words->setPlainText(said ? toQString(said->text) : "");
    m_words->setEnabled(said.has_value());
    showEstimate();
}

ForkRequest ForkDialog::request() const
{
    ForkRequest request{m_points.at(m_point->currentIndex()), std::nullopt, {}, {}, m_games->value()};
    if (const QString words = m_words->toPlainText().trimmed(); !words.isEmpty()) {
        request.words = words.toStdString();
    }
    for (const auto& [seat, box] : m_seats) {
        if (box->currentData().isValid()) {
            request.seats[seat] = PlayerSpec::parse(box->currentData().toString().toStdString());
        }
    }
    return request;
}

std::optional<RunPlan> ForkDialog::checkedPlan()
{
    ++m_estimates;
    try {
        RunPlan forks = forksOf(m_original, request());
        if (forks.size > 1 && std::ranges::count(forks.players, PlayerKind::Person, &PlayerSpec::kind) > 0) {
            throw InputError("a person plays one fork at a time");
        }
        m_play->setEnabled(true);
        return forks;
    } catch (const InputError& error) {
        m_estimate->setText(tr("This cannot be played: %1.").arg(error.what()));
        m_play->setEnabled(false);
        return std::nullopt;
    }
}

QCoro::Task<> ForkDialog::showEstimate()
{
    const auto forks = checkedPlan();
    if (!forks) {
        co_return;
    }
    const int number = m_estimates;
    const auto estimate = [plan = *forks] { return toQString(estimateCost(plan).text()); };
    m_estimate->setText(tr("Counting the games and calls…"));
    const auto text = co_await onWorker(this, estimate);
    if (number == m_estimates) {
        m_estimate->setText(text ? *text : tr("This cannot be played: %1.").arg(text.error()));
        m_play->setEnabled(text.has_value());
    }
}

} // namespace tacit::ui
