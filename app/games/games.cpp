#include "games/games.h"

#include "games/dialogue/state.h"
#include "games/director/director_game.h"
#include "games/speaker/speaker_game.h"

namespace tacit {

void registerGames()
{
    registerGame(speaker::game());
    registerGame(director::game());
    addGameType(dialogue::Setup::gameType());
}

} // namespace tacit
