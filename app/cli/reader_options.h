#pragma once

#include "cli/player_options.h"
#include "labels/game_reader.h"
#include "match/batch.h"

namespace tacit::cli {

/// Holds `--reader`, which names a model that reads each utterance. Without it, no model is called to read.
struct ReaderOptions {
    std::string player;

    CLI::Option* addTo(CLI::App& command);
    /// Returns the reader's profile with the options of `players` applied, or nothing if no reader is named.
    /// Throws InputError.
    std::optional<ModelProfile> profile(const PlayerOptions& players) const;
    /// Returns null if no reader is named. Without `jobs`, as many utterances are read at once as suit the
    /// model.
    std::unique_ptr<GameReader> make(const PlayerOptions& players, const std::shared_ptr<ModelRun>& run,
                                     std::optional<int> jobs = {}) const;
};

/// Has the reader, if there is one, read each game of the batch as it is played.
void readAlong(GameReader* reader, const Batch& batch);
/// Waits until the reader, if there is one, has done all that it can, and says what it came to.
Exit finishReading(GameReader* reader);

} // namespace tacit::cli
