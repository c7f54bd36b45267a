#pragma once

#include "exchange/imported_game.h"

namespace tacit {

/// One utterance of talk that has no board, as an importer found it.
struct RecordedLine {
    std::string speaker;
    std::string text;
    /// Where it stands in its file, such as "line 3".
    std::string place;
    /// It is null unless the source gives a whole date and time.
    QDateTime time;
    Factors columns;
    /// Its labels, which have no utterance's id yet.
    std::vector<LabelRow> labels;
};

struct RecordedDialogue {
    /// The source's name for it. Without one it is called after its file.
    std::string id;
    std::vector<RecordedLine> lines;
    /// What the speakers were told beforehand. It is shown and not labelled.
    std::vector<Utterance> context;
    std::vector<std::string> notes;
};

/// The name of a speaker whom the source does not name.
inline const std::string unnamedSpeaker = "Unnamed speaker";

/// Gives the dialogue and its labels to the job. The same talk is the same game, whatever its format.
void keepDialogue(const ImportJob& job, const RecordedDialogue& dialogue);
/// Gives the labels of these lines to the job, as those of the game's utterances in the same order.
void keepLabels(const ImportJob& job, const std::vector<RecordedLine>& lines, const GameId& game);

} // namespace tacit
