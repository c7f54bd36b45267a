#pragma once

#include "labels/codebook.h"
#include "library/game_folder.h"

namespace tacit {

enum class LabellingMode : std::uint8_t {
    Blind,
    /// A machine's labels are offered, to accept or fix.
    Review,
    /// Ruling on what annotators disagree about.
    Adjudicate,
};

struct QueueItem {
    /// Its place among the queue's games.
    std::size_t game = 0;
    int utterance = 0;
    bool done = false;
};

/// The utterances that one person is to label, in order.
struct LabellingQueue {
    LabellingMode mode = LabellingMode::Blind;
    LabelSource source;
    Codebook codebook;
    GameFolder folder;
    std::vector<QueueItem> items;
};

/// Every utterance of the folder, or for an adjudicator those that are disputed or ruled on. A game that a
/// person may still go on with is left out, since labelling shows its goal. A name that differs from one in
/// the folder's files only in case is that one. Throws InputError if the name is blank.
LabellingQueue queueFor(GameFolder folder, LabellingMode mode, const std::string& name,
                        const KeepGoing& keepGoing = {});

} // namespace tacit
