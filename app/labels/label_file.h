#pragma once

#include "labels/label.h"
#include "record/entry.h"
#include "record/journal.h"

namespace tacit {

inline const QString labelFileSuffix = ".labels.jsonl";

/// Who gave a file's labels. Labels of different sources are never pooled.
struct LabelSource {
    /// "rules", "judge" for a model, "designed" for what a rule player meant to do, or one of the three
    /// below.
    std::string source;
    /// The one who judged. A machine's name holds its version: "rules-1".
    std::string annotator;

    static constexpr const char* human = "human";
    /// A person who was shown a machine's labels to accept or fix.
    static constexpr const char* review = "review";
    static constexpr const char* adjudication = "adjudication";

    static LabelSource rules();
    static LabelSource designed() { return {"designed", "designed"}; }
    bool isMachine() const { return source == "rules" || source == "judge" || source == "designed"; }
    auto operator<=>(const LabelSource&) const = default;
};

struct LabelRecord {
    std::string utteranceId;
    Maxim maxim = Maxim::Quantity;
    /// Absent where an earlier label is taken back.
    std::optional<Label> label;
    QDateTime time;
    /// The codebook's version.
    std::string codebook;
    /// Given from what the speaker could know, without a sight of what followed or of other labels.
    bool blind = true;
    /// For a ruling, a digest of the labels that it ruled on.
    std::string basis;
};

struct LabelFile {
    GameId game;
    LabelSource source;
    std::string writer;
    /// In the order written: for one utterance and maxim, the last wins.
    std::vector<LabelRecord> records;
    /// Utterances whose sequel this annotator has asked to see.
    std::set<std::string> revealed;
    std::vector<std::string> warnings;
};

/// Throws InputError.
LabelFile readLabelFile(const QString& path);
/// The same for text that came inside the file at `path`.
LabelFile parseLabelFile(const QString& path, std::string_view text);
Json toJson(const Label& label);
/// A name without a folder, whatever the annotator and the writer are called.
QString labelFileName(const GameId& game, const LabelSource& source, const std::string& writer);

/// Appends to this machine's file for one game and source, so that folders merge by copying.
/// Throws StorageError.
class LabelWriter {
public:
    LabelWriter(const QString& folder, GameId game, const LabelSource& source);

    QString path() const { return m_journal.path(); }
    /// All or none of them.
    void write(const std::vector<LabelRecord>& records, Durability durability);
    /// These labels are given now, blind, by the codebook in use.
    void write(int utterance, const MaximLabels& labels, Durability durability);
    /// Keeps the call that a judge's labels came from.
    void note(const ModelCall& call);
    void noteRevealed(const std::string& utteranceId);
    void confirm() { m_journal.confirm(); }

private:
    GameId m_game;
    Journal m_journal;
};

} // namespace tacit
