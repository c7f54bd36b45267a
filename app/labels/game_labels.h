#pragma once

#include "labels/checker.h"
#include "labels/label_file.h"

namespace tacit {

/// Returns the game id that a label file's name starts with.
GameId gameOfLabelFile(const QString& path);

/// Finds a game's label files in its transcript's folder. Each folder is listed only once, so files that are
/// created afterwards are not found.
class LabelFinder {
public:
    QStringList filesBeside(const QString& transcriptPath, const GameId& game);

private:
    std::map<QString, std::map<GameId, QStringList>> m_folders;
};

/// How far a source's labels of an utterance are to be trusted, from the most to the least.
enum class Standing : std::uint8_t {
    Ruling,
    Annotator,
    Reviewer,
    Reader,
    Judge,
    Grammar,
    EarlierGrammar,
    Design,
    /// A machine's labels that are all `unsure` (except the grammar's), disputed labels, or a stale ruling.
    Unsettled,
};

/// The labels that one source gave to one utterance, and how far they are to be trusted.
struct GivenLabels {
    LabelSource source;
    MaximLabels labels;
    /// How the source read the utterance. It is null unless the source is a reader that stored its
    /// statements.
    std::shared_ptr<const Statements> statements;
    Standing standing = Standing::Unsettled;

    /// Works out the standing from the source and the labels alone, without regard to disputes.
    static GivenLabels of(const LabelSource& source, const MaximLabels& labels,
                          std::shared_ptr<const Statements> statements = {});
    static GivenLabels of(const LabelSource& source, const LabelledReading& reading);
    bool operator==(const GivenLabels& other) const
    {
        return source == other.source && labels == other.labels;
    }
};

/// Returns the first element of `labels` that has statements, or null if none has.
const GivenLabels* firstReadingOf(const std::vector<GivenLabels>& labels);

/// Merges a game's label files, and answers questions about the result. For each source, utterance and
/// dimension it keeps only the latest record.
class GameLabels {
public:
    /// Reads these label files. A damaged file is named in `errors` and left out.
    static GameLabels from(const QStringList& paths, std::vector<std::string>& errors,
                           std::vector<std::string>& warnings);
    /// Reads the game's label files from its transcript's folder.
    static GameLabels beside(const QString& transcriptPath, const GameId& game,
                             std::vector<std::string>& warnings);

    void add(LabelFile file);
    /// Adds a record that has just been written, so that its file need not be read again.
    void put(const LabelSource& source, const LabelRecord& record);

    /// Returns the latest record, even one that withdraws a label, or null if there is none.
    const LabelRecord* record(const LabelSource& source, const std::string& utteranceId,
                              const Dimension& dimension) const;
    /// Null if this source has not labelled the utterance under this dimension.
    const Label* find(const LabelSource& source, const std::string& utteranceId,
                      const Dimension& dimension) const;
    /// Returns this source's labels of the utterance, or nothing unless it has labelled every maxim.
    std::optional<MaximLabels> whole(const LabelSource& source, const std::string& utteranceId) const;
    /// Returns the current grammar if it has labelled every maxim of the utterance, and otherwise the version
    /// of the grammar that last did so.
    std::optional<LabelSource> grammarOf(const std::string& utteranceId) const;
    /// Whether the grammar that `grammarOf` gives is unsure of a maxim, or no grammar has labelled the
    /// utterance.
    bool grammarIsUnsure(const std::string& utteranceId) const;
    /// Whether the source is a version of the grammar other than the one that `grammarOf` gives.
    bool isSuperseded(const LabelSource& source, const std::string& utteranceId) const
    {
        return source.isGrammar() && source != grammarOf(utteranceId);
    }
    /// Returns the labels of each source that has labelled every maxim and is not superseded, most trusted
    /// first.
    std::vector<GivenLabels> ranked(const std::string& utteranceId) const;
    /// How this source read the utterance. Null if it stored no statements.
    std::shared_ptr<const Statements> statements(const LabelSource& source,
                                                 const std::string& utteranceId) const;
    /// Returns the statements of the most trusted source that stored any, or null if none did.
    std::shared_ptr<const Statements> statements(const std::string& utteranceId) const;
    const std::vector<std::pair<LabelSource, ModelCall>>& readerCalls() const { return m_readerCalls; }
    /// Calls `visit` with each current label of these utterances: by utterance, then source, then dimension.
    void forEach(const std::vector<std::string>& utteranceIds,
                 const std::function<void(const LabelSource&, const LabelRecord&)>& visit) const;
    const std::vector<SampledPart>& samples() const { return m_samples; }
    std::vector<LabelSource> sources() const;
    std::vector<LabelSource> sources(std::string_view kind) const;
    /// Whether this annotator has asked to see what followed the utterance.
    bool wasRevealed(const LabelSource& source, const std::string& utteranceId) const
    {
        return m_revealed.contains({source, utteranceId});
    }

    /// Whether annotators gave different values, choices or kinds.
    bool isDisputed(const std::string& utteranceId, const Dimension& dimension) const;
    bool isDisputed(const std::string& utteranceId) const;
    /// Returns a digest of the annotators' values and kinds. A ruling stores it, so that changes can be
    /// detected.
    std::string basisOf(const std::string& utteranceId, const Dimension& dimension) const;
    /// Whether the annotators' labels have changed since this ruling was made on them.
    bool isStale(const LabelRecord& ruling) const;
    /// Whether the adjudicator has ruled on every maxim of the utterance, and none of the rulings is stale.
    bool isSettled(const LabelSource& adjudicator, const std::string& utteranceId) const;
    /// Whether the source has labelled each of these dimensions, and none of those labels is a stale ruling.
    bool isDone(const LabelSource& source, const std::string& utteranceId,
                std::span<const Dimension> dimensions) const;

private:
    std::map<LabelSource, std::map<std::pair<std::string, Dimension>, LabelRecord>> m_records;
    std::set<std::pair<LabelSource, std::string>> m_revealed;
    std::map<LabelSource, std::map<std::string, StoredStatements>> m_statements;
    std::vector<std::pair<LabelSource, ModelCall>> m_readerCalls;
    std::vector<SampledPart> m_samples;
};

} // namespace tacit
