#pragma once

#include "base/journal.h"
#include "labels/label.h"
#include "language/statements/statements.h"
#include "record/entry.h"

namespace tacit {

inline const QString labelFileSuffix = ".labels.jsonl";

/// Who gave a file's labels. Labels of different sources are never pooled.
struct LabelSource {
    /// "rules" for the grammar, "designed" for what a rule player meant to do, or one of those below.
    std::string source;
    /// The one who judged. A machine's name holds its version: "rules-3-5e1f0a".
    std::string annotator;

    /// A model whose statements the checker labelled, and one that gave the labels itself.
    static constexpr const char* reader = "reader";
    static constexpr const char* judge = "judge";
    static constexpr const char* human = "human";
    /// A person who was shown a machine's labels to accept or fix.
    static constexpr const char* review = "review";
    static constexpr const char* adjudication = "adjudication";

    /// Today's grammar with the lexicon in use. Throws InputError.
    static const LabelSource& rules();
    /// The model's name, made fit for a file, and a hash of all else that decides its labels.
    static LabelSource ofModel(const char* source, const std::string& name, const std::string& decisive);
    static LabelSource designed() { return {"designed", "designed"}; }
    /// For a report: "the grammar (rules-3-5e1f0a)".
    std::string description() const;
    bool isGrammar() const { return source == "rules"; }
    bool isMachine() const
    {
        return isGrammar() || source == reader || source == judge || source == "designed";
    }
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

struct StoredStatements {
    std::shared_ptr<const Statements> statements;
    QDateTime time;
};

struct LabelFile {
    GameId game;
    LabelSource source;
    std::string writer;
    /// In the order written: for one utterance and maxim, the last wins.
    std::vector<LabelRecord> records;
    /// Utterances whose sequel this annotator has asked to see.
    std::set<std::string> revealed;
    /// How a reader read each utterance.
    std::map<std::string, StoredStatements> statements;
    /// A model reader's calls, without their messages.
    std::vector<ModelCall> calls;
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
    /// These labels are given now, blind, by the codebook in use. A reader's statements are saved with them.
    void write(int utterance, const MaximLabels& labels, Durability durability,
               const Statements* statements = nullptr);
    /// Keeps the call that a model's labels came from.
    void note(const ModelCall& call);
    void noteRevealed(const std::string& utteranceId);
    void confirm() { m_journal.confirm(); }

private:
    GameId m_game;
    Journal m_journal;
};

} // namespace tacit
