#pragma once

#include "labels/checker.h"
#include "labels/label_file.h"

namespace tacit {

/// The game that a label file's name starts with.
GameId gameOfLabelFile(const QString& path);

/// Finds the label files in a transcript's folder. It lists each folder once, so it misses later files.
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
    /// A model's that are all `unsure`, or people's that are in dispute.
    Unsettled,
};

/// One source's labels of one utterance.
struct GivenLabels {
    LabelSource source;
    MaximLabels labels;
    /// Null unless the source is a reader that stored them.
    std::shared_ptr<const Statements> statements;
    Standing standing = Standing::Unsettled;

    /// With the standing that follows from the source and the labels alone.
    static GivenLabels of(const LabelSource& source, const MaximLabels& labels,
                          std::shared_ptr<const Statements> statements = {});
    static GivenLabels of(const LabelSource& source, const LabelledReading& reading);
    bool operator==(const GivenLabels& other) const
    {
        return source == other.source && labels == other.labels;
    }
};

/// The first of them that has statements. Null if none has.
const GivenLabels* firstReadingOf(const std::vector<GivenLabels>& labels);

/// A game's current labels, from any number of files.
class GameLabels {
public:
    /// A damaged file is named in `errors` and left out.
    static GameLabels from(const QStringList& paths, std::vector<std::string>& errors,
                           std::vector<std::string>& warnings);
    /// From the game's files in its transcript's folder.
    static GameLabels beside(const QString& transcriptPath, const GameId& game,
                             std::vector<std::string>& warnings);

    void add(LabelFile file);
    /// A record that has just been written.
    void put(const LabelSource& source, const LabelRecord& record);

    /// The latest, even if it takes a label back. Null if there is none.
    const LabelRecord* record(const LabelSource& source, const std::string& utteranceId, Maxim maxim) const;
    /// Null if this source has not labelled the utterance under this maxim.
    const Label* find(const LabelSource& source, const std::string& utteranceId, Maxim maxim) const;
    /// Nothing unless this source has labelled every maxim.
    std::optional<MaximLabels> whole(const LabelSource& source, const std::string& utteranceId) const;
    /// Today's grammar if it labelled the utterance whole, and otherwise the version that last did.
    std::optional<LabelSource> grammarOf(const std::string& utteranceId) const;
    /// Whether that grammar has left a maxim open, or has not labelled the utterance.
    bool grammarIsUnsure(const std::string& utteranceId) const;
    /// Whether a later grammar has labelled the utterance in this one's place.
    bool isSuperseded(const LabelSource& source, const std::string& utteranceId) const
    {
        return source.isGrammar() && source != grammarOf(utteranceId);
    }
    /// From every source that labelled it whole and is not superseded, the best first.
    std::vector<GivenLabels> ranked(const std::string& utteranceId) const;
    /// How this source read the utterance. Null if it stored no statements.
    std::shared_ptr<const Statements> statements(const LabelSource& source,
                                                 const std::string& utteranceId) const;
    /// How the best source that stored any read it. Null if none did.
    std::shared_ptr<const Statements> statements(const std::string& utteranceId) const;
    const std::vector<std::pair<LabelSource, ModelCall>>& readerCalls() const { return m_readerCalls; }
    /// Calls `visit` with each current label of these utterances: by utterance, then source, then maxim.
    void forEach(const std::vector<std::string>& utteranceIds,
                 const std::function<void(const LabelSource&, const LabelRecord&)>& visit) const;
    std::vector<LabelSource> sources() const;
    std::vector<LabelSource> sources(std::string_view kind) const;
    bool wasRevealed(const LabelSource& source, const std::string& utteranceId) const
    {
        return m_revealed.contains({source, utteranceId});
    }

    /// Whether annotators gave different values.
    bool isDisputed(const std::string& utteranceId, Maxim maxim) const;
    bool isDisputed(const std::string& utteranceId) const;
    /// A digest of the annotators' values and kinds, which a ruling keeps.
    std::string basisOf(const std::string& utteranceId, Maxim maxim) const;
    /// Whether a label under this ruling has changed since it was made.
    bool isStale(const LabelRecord& ruling) const;
    /// Whether an adjudicator's ruling on the utterance is whole and still stands.
    bool isSettled(const LabelSource& adjudicator, const std::string& utteranceId) const;

private:
    std::map<LabelSource, std::map<std::pair<std::string, Maxim>, LabelRecord>> m_records;
    std::set<std::pair<LabelSource, std::string>> m_revealed;
    std::map<LabelSource, std::map<std::string, StoredStatements>> m_statements;
    std::vector<std::pair<LabelSource, ModelCall>> m_readerCalls;
};

} // namespace tacit
