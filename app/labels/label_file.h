#pragma once

#include "base/journal.h"
#include "labels/label.h"
#include "language/statements/statements.h"
#include "record/entry.h"

namespace tacit {

inline const QString labelFileSuffix = ".labels.jsonl";

/// Identifies who gave a file's labels. Labels of different sources are never pooled.
struct LabelSource {
    /// The kind of source: "rules" for the grammar, "designed" for what a rule player meant to do, or one of
    /// the constants below.
    std::string source;
    /// The name of the person or machine. A machine's name holds its version: "rules-3-5e1f0a".
    std::string annotator;

    /// A reader is a model whose statements the checker labelled. A judge is a model that gave the labels
    /// itself.
    static constexpr const char* reader = "reader";
    static constexpr const char* judge = "judge";
    static constexpr const char* human = "human";
    /// A person who was shown a machine's labels to accept or fix.
    static constexpr const char* review = "review";
    static constexpr const char* adjudication = "adjudication";

    /// Stands in reports for the annotators' labels with the rulings on them. No file has this source.
    static LabelSource settled() { return {adjudication, "settled"}; }

    /// Returns the source for the current grammar with the lexicon in use. Throws InputError.
    static const LabelSource& rules();
    /// Returns the source for a model. Its annotator is the model's name, made safe for a file name, plus a
    /// hash of `decisive`, which should hold everything else that affects the labels.
    static LabelSource ofModel(const char* source, const std::string& name, const std::string& decisive);
    static LabelSource designed() { return {"designed", "designed"}; }
    /// Names the source without its version, such as "the grammar" or "the judge Claude".
    std::string plainName() const;
    bool isGrammar() const { return source == "rules"; }
    bool isMachine() const
    {
        return isGrammar() || source == reader || source == judge || source == "designed";
    }
    auto operator<=>(const LabelSource&) const = default;
};

/// One line of a label file, which gives or withdraws the label of one utterance under one dimension.
struct LabelRecord {
    std::string utteranceId;
    Dimension dimension;
    /// The label is absent if this record withdraws an earlier one.
    std::optional<Label> label;
    QDateTime time;
    /// The codebook's version.
    std::string codebook;
    /// True if the labeller saw only what the speaker could know, and neither what followed nor other labels.
    bool blind = true;
    /// For a ruling, a digest of the labels that it ruled on.
    std::string basis;
};

/// A reader's statements about one utterance, with the time at which they were saved.
struct StoredStatements {
    std::shared_ptr<const Statements> statements;
    QDateTime time;
};

/// One game's part in a random sample. Corrected rates rest on it, since they need to know which labels were
/// drawn by chance, and from what.
struct SampledPart {
    /// A digest of all the utterances that the sample was drawn from, and those utterances in words.
    std::string frame;
    std::string frameWords;
    /// The numbers of this game's utterances that could have been drawn.
    std::set<int> among;
    /// Those that were drawn, under a key for each annotator's share of each draw.
    std::map<std::string, std::set<int>> shares;

    bool operator==(const SampledPart&) const = default;
};

/// The contents of one label file, which holds what one source said about one game on one computer.
struct LabelFile {
    GameId game;
    LabelSource source;
    /// An anonymous id of the computer that wrote the file.
    std::string writer;
    /// The records are in the order written. For one utterance and dimension, the last wins.
    std::vector<LabelRecord> records;
    /// The ids of the utterances for which this annotator has asked to see what followed.
    std::set<std::string> revealed;
    /// How a reader read each utterance.
    std::map<std::string, StoredStatements> statements;
    /// A model reader's calls, without their messages.
    std::vector<ModelCall> calls;
    std::vector<SampledPart> samples;
    std::vector<std::string> warnings;
};

/// Throws InputError.
LabelFile readLabelFile(const QString& path);
/// Like `readLabelFile`, for text that is already in memory. `path` names the file in messages.
LabelFile parseLabelFile(const QString& path, std::string_view text);
Json toJson(const Label& label);
/// Returns the name of a label file. It never contains a folder, whatever the annotator and the writer are
/// called.
QString labelFileName(const GameId& game, const LabelSource& source, const std::string& writer);

/// Appends to the label file of one game and source. Each computer writes a file of its own, so that folders
/// can be merged by copying. Failures throw StorageError.
class LabelWriter {
public:
    LabelWriter(const QString& folder, GameId game, const LabelSource& source);

    QString path() const { return m_journal.path(); }
    /// Writes all of the records or, on failure, none.
    void write(const std::vector<LabelRecord>& records, Durability durability);
    /// Writes an utterance's labels as blind, with the current time and codebook, and any statements with
    /// them.
    void write(int utterance, const MaximLabels& labels, Durability durability,
               const Statements* statements = nullptr);
    /// Keeps the call that a model's labels came from.
    void note(const ModelCall& call);
    void noteRevealed(const std::string& utteranceId);
    void note(const SampledPart& part);
    void confirm() { m_journal.confirm(); }

private:
    GameId m_game;
    Journal m_journal;
};

} // namespace tacit
