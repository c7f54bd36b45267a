#include "studies/tutorial.h"

namespace tacit {

Board tutorialBoard()
{
    Board board({5, 3, 5});
    for (int x = 1; x <= 3; ++x) {
        for (int layer = 0; layer < 3; ++layer) {
            board.add({Color::Blue, {x, layer, 2}});
        }
    }
    board.add({tutorialColor, {2, 0, 1}});
    return board;
}

} // namespace tacit
