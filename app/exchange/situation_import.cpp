#include "exchange/imported_game.h"
#include "games/dialogue/state.h"
#include "labels/situation_file.h"

namespace tacit {

void importSituations(const ImportJob& job)
{
    readSituations(job.path, job.errors, [&](const NamedSituation& named) {
        const Situation& scene = named.situation;
        const Json content{situationJson(scene, named.goal), named.item};
        ImportedGame imported("situation", dumpJson(content),
                              dialogue::Setup{named.item, scene.world, scene.board, named.goal, scene.frame,
                                              scene.dialogue, scene.turnBegins, scene.question});
        imported.startTurn();
        imported.say({.seat = scene.seat, .act = scene.act, .text = scene.text});
        imported.add(GameEnded{Ending::TurnLimit});
        job.keep(imported);
    });
}

} // namespace tacit
