#include "exchange/imported_game.h"
#include "labels/situation_file.h"

namespace tacit {

void importSituations(const ImportJob& job)
{
    readSituations(job.path, job.errors, [&](const NamedSituation& named) {
        const Json content{situationJson(named.situation, named.setup.world, named.setup.goal),
                           named.setup.item};
        ImportedGame imported("situation", dumpJson(content), named.setup);
        imported.startTurn();
        imported.say(named.utterance);
        imported.add(GameEnded{Ending::TurnLimit});
        job.keep(imported);
    });
}

} // namespace tacit
