#pragma once

#include "labels/label.h"
#include "record/entry.h"
#include "record/journal.h"

namespace tacit {

inline const QString labelFileSuffix = ".labels.jsonl";

/// Who gave a file's labels. Labels of different sources are never pooled.
struct LabelSource {
    /// "rules", "judge" for a model, or "designed" for what a rule player meant to do.
    std::string source;
    /// The one who judged, with their version: "rules-1".
    std::string annotator;

    static LabelSource rules();
    static LabelSource designed() { return {"designed", "designed"}; }
    auto operator<=>(const LabelSource&) const = default;
};

struct LabelRecord {
    std::string utteranceId;
    Maxim maxim = Maxim::Quantity;
    Label label;
    QDateTime time;
};

struct LabelFile {
    GameId game;
    LabelSource source;
    /// In the order written: for one utterance and maxim, the last wins.
    std::vector<LabelRecord> records;
    std::vector<std::string> warnings;
};

/// Throws InputError.
LabelFile readLabelFile(const QString& path);
Json toJson(const Label& label);

/// Appends to this machine's file for one game and source, so that folders merge by copying.
/// Throws StorageError.
class LabelWriter {
public:
    LabelWriter(const QString& folder, GameId game, const LabelSource& source);

    /// These labels are given blind: from what the speaker could know.
    void write(int utterance, const MaximLabels& labels, Durability durability);
    /// Keeps the call that a judge's labels came from.
    void note(const ModelCall& call);

private:
    GameId m_game;
    Journal m_journal;
};

/// A game's current labels, from any number of files.
class GameLabels {
public:
    void add(const LabelFile& file);
    /// Null if this source has not labelled the utterance under this maxim.
    const Label* find(const LabelSource& source, const std::string& utteranceId, Maxim maxim) const;
    /// Nothing unless this source has labelled every maxim.
    std::optional<MaximLabels> whole(const LabelSource& source, const std::string& utteranceId) const;
    /// From the newest version of the rules that labelled the utterance whole.
    std::optional<MaximLabels> byRules(const std::string& utteranceId) const;
    std::vector<LabelSource> sources() const;

    /// Reads the game's files beside its transcript. A damaged one is named in `warnings` and left out.
    static GameLabels beside(const QString& transcriptPath, const GameId& game,
                             std::vector<std::string>& warnings);

private:
    std::map<LabelSource, std::map<std::pair<std::string, Maxim>, LabelRecord>> m_records;
};

} // namespace tacit
