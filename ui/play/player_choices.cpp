#include "ui/play/player_choices.h"

#include "formats/text_file.h"
#include "language/flouts.h"
#include "language/text.h"

#include <QComboBox>

namespace tacit::ui {

void listPlayersIn(QComboBox& box, GameKind game, Seat seat, const Profiles& profiles)
{
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    const bool buildsOnGrid = seat == Seat::Builder && game == GameKind::Speaker;
    box.clear();
    box.addItem(QObject::tr("Rule player"), "rule");
    if (buildsOnGrid) {
        box.addItem(QObject::tr("Rule player that always asks"), "rule:always-ask");
        box.addItem(QObject::tr("Rule player that never asks"), "rule:never-ask");
    }
    box.addItem(QObject::tr("Person at this computer"), "person");
    for (const ModelProfile& profile : profiles.all) {
        const bool isAgent = profile.protocol == Protocol::A2a;
        if (!isAgent || buildsOnGrid) {
            box.addItem((isAgent ? QObject::tr("Outside agent: %1") : QObject::tr("Model: %1"))
                            .arg(toQString(profile.name)),
                        toQString(profile.name));
        }
    }
    for (const Maxim maxim : allOf<Maxim>()) {
        for (const auto& [rate, often] : {std::pair{"0.25", QObject::tr("in 1 turn of 4")},
                                          {"0.5", QObject::tr("in half the turns")},
                                          {"1", QObject::tr("in every turn")}}) {
            if (isDirector(seat)) {
                box.addItem(QObject::tr("Rule player that flouts %1 %2")
                                .arg(toQString(capitalised(nameOf(maxim))), often),
                            toQString(fmt::format("rule:flout-{}:{}", nameOf(maxim), rate)));
            }
        }
    }
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

} // namespace tacit::ui
