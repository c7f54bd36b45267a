#include "games/speaker/test_game.h"

#include "base/text_file.h"
#include "games/speaker/observation.h"
#include "games/speaker/speaker_game.h"

#include <QDir>

namespace tacit::speaker {

TestGame::TestGame(ModelProfile profile, const std::shared_ptr<ModelRun>& run)
{
    if (!m_folder.isValid()) {
        throw StorageError(QDir::tempPath(), m_folder.errorString());
    }
    // Somebody is waiting, and would rather hear of an outage than sit it out.
    profile.retries = std::min(profile.retries, 1);
    const GamePlan plan({.game = &game(),
                         .settings = {{"trials", "1"}},
                         .seed = Seed{1},
                         .seats = {{Seat::Builder, PlayerSpec::model(std::move(profile))}}});
    m_match = Match::start(plan, 0, m_folder.path(), run);
    connect(m_match.get(), &Match::phaseChanged, this, &TestGame::notePhase);
    connect(m_match.get(), &Match::streamed, this, [this](Seat, const ModelReply& soFar) {
        if (const std::size_t length = soFar.text.size() + soFar.reasoning.size(); length > 0) {
            emit progressed(tr("The model is replying: %L1 characters so far…").arg(length));
        }
    });
    connect(m_match.get(), &Match::saved, this, [this](const SavedEntry& saved) {
        if (const auto* call = std::get_if<ModelCall>(&saved.entry.content)) {
            m_usage.add(*call);
        }
    });
    m_match->proceed();
}

std::string TestGame::instruction() const
{
    return m_match->game().observe(Seat::Builder).as<Observation>().exchange.instruction.value_or("");
}

void TestGame::notePhase()
{
    if (m_match->phase() == Match::Phase::Interrupted) {
        emit finished(m_match->canSkipReply() ? Finding::CutShort : Finding::Failed);
    } else if (m_match->phase() == Match::Phase::Ended) {
        const Outcome outcome = m_match->game().results().back().outcome;
        emit finished(outcome == Outcome::Correct
                          ? Finding::BuiltRight
                          : (outcome == Outcome::Malformed ? Finding::Unreadable : Finding::BuiltWrong));
    } else {
        emit progressed(m_match->delay().empty() ? tr("Waiting for the model's reply…")
                                                 : toQString(m_match->delay()));
    }
}

} // namespace tacit::speaker
