#pragma once

#include "library/game_folder.h"

namespace tacit {

/// The numbers of some utterances of each game.
using UtteranceSet = std::map<GameId, std::set<int>>;

/// Limits a queue or a sample to some utterances. An empty filter lets all pass.
struct UtteranceFilter {
    /// A seat, a side such as "Directors", or a dialogue's speaker. Case does not matter.
    std::string speaker;
    /// A setting, a factor or an imported column with its value, as NAME=VALUE.
    std::string condition;
    bool onlyPeople = false;
    /// Only where the most trusted machine that labelled the utterance is unsure of something.
    bool onlyUnsure = false;

    /// Returns words such as "all utterances" or "people's utterances by D1".
    std::string text() const;
    /// Returns those that pass. Throws InputError if the filter has a speaker or a condition that the games
    /// have not.
    UtteranceSet apply(GameFolder& folder, const KeepGoing& keepGoing = {}) const;
    bool operator==(const UtteranceFilter&) const = default;
};

/// What a folder's utterances can be limited to.
struct FilterChoices {
    std::set<std::string> speakers;
    /// Each condition that is not the same everywhere, with its values.
    std::map<std::string, std::set<std::string>> conditions;

    static FilterChoices of(GameFolder folder, const KeepGoing& keepGoing = {});
};

} // namespace tacit
