#pragma once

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
    /// From the newest version of the rules that labelled the utterance whole.
    std::optional<MaximLabels> byRules(const std::string& utteranceId) const;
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
};

} // namespace tacit
