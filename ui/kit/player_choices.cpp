#include "ui/kit/player_choices.h"

#include "base/text.h"
#include "base/text_file.h"
#include "language/realise/flouts.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QComboBox>

namespace tacit::ui {

std::vector<std::pair<std::string, QString>> playersFor(const PlayableGame& game, Seat seat,
                                                        const Profiles& profiles)
{
    const std::array policyWords{QObject::tr("Rule player"), QObject::tr("Rule player that always asks"),
                                 QObject::tr("Rule player that never asks"),
                                 QObject::tr("Rule player that rates speakers well but asks blindly")};
    std::vector<std::pair<std::string, QString>> players{{"rule", policyWords.front()}};
    for (const AskPolicy policy :
         seat == Seat::Builder ? game.play().askPolicies : std::vector<AskPolicy>{}) {
        players.emplace_back(fmt::format("rule:{}", nameOf(policy)),
                             policyWords.at(static_cast<std::size_t>(policy)));
    }
    for (const AskPolicy policy : allOf<AskPolicy>()) {
        const auto& offered = game.play().askPolicies;
        if (seat == Seat::Builder && !offered.empty() &&
            (policy == AskPolicy::Rational || std::ranges::count(offered, policy) > 0)) {
            players.emplace_back(fmt::format("rule:{}:0.15", nameOf(policy)),
                                 QObject::tr("%1, with 15% slips")
                                     .arg(policy == AskPolicy::Rational
                                              ? QObject::tr("Rule player that is rational")
                                              : policyWords.at(static_cast<std::size_t>(policy))));
        }
    }
    players.emplace_back("person", QObject::tr("Person at this computer"));
    for (const ModelProfile& profile : profiles.all) {
        const bool isAgent = profile.protocol == Protocol::A2a;
        if (!isAgent || game.play().agentSeat == seat) {
            players.emplace_back(profile.name,
                                 (isAgent ? QObject::tr("Outside agent: %1") : QObject::tr("Model: %1"))
                                     .arg(toQString(profile.name)));
        }
    }
    for (const Maxim maxim : allOf<Maxim>()) {
        for (const auto& [rate, often] : {std::pair{"0.25", QObject::tr("in 1 turn of 4")},
                                          {"0.5", QObject::tr("in half the turns")},
                                          {"1", QObject::tr("in every turn")}}) {
            if (isDirector(seat) && game.play().hasFloutingDirectors) {
                players.emplace_back(fmt::format("rule:flout-{}:{}", nameOf(maxim), rate),
                                     QObject::tr("Rule player that flouts %1 %2")
                                         .arg(toQString(capitalised(nameOf(maxim))), often));
            }
        }
    }
    return players;
}

bool mayCall(QWidget* parent, const std::vector<PlayerSpec>& players, const QString& folder)
{
    QStringList unfamiliar;
    for (const PlayerSpec& spec : players) {
        if (isCalled(spec.kind) && spec.profile.name.empty()) {
            unfamiliar.push_back("• " + toQString(consequenceOfCalling(spec.profile)));
        } else if (const std::string trespass = spec.trespassFrom(folder); !trespass.empty()) {
            unfamiliar.push_back("• " + toQString(trespass));
        }
    }
    unfamiliar.removeDuplicates();
    return unfamiliar.isEmpty() ||
           confirm(parent, QObject::tr("Go on with a player that is not among your profiles?"),
                   QObject::tr("Tacit would:\n%1").arg(unfamiliar.join(u'\n')), QObject::tr("Allow"));
}

void listPlayersIn(QComboBox& box, const PlayableGame& game, Seat seat, const Profiles& profiles)
{
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [player, words] : playersFor(game, seat, profiles)) {
        box.addItem(words, toQString(player));
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

} // namespace tacit::ui
