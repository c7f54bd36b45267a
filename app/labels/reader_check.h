#pragma once

#include "labels/label_score.h"
#include "labels/model_reader.h"
#include "models/profiles.h"
#include "record/usage.h"

namespace tacit {

/// Scores a model as a reader, on the cases that come with Tacit. Deleting it stops it.
class ReaderCheck : public QObject {
    Q_OBJECT
public:
    /// A model passes with at most this many cases wrong, no flout on a clean one, and no unusable reply.
    static constexpr int mostWrong = 2;

    /// It starts at once. Throws InputError.
    explicit ReaderCheck(const ModelProfile& profile);

    int caseCount() const { return static_cast<int>(m_cases.size()); }
    const LabelScore& score() const { return m_score; }
    const Usage& usage() const { return m_usage; }
    /// Absent until all cases are read, or so many are wrong that it cannot pass.
    std::optional<ReaderResult> result() const;
    /// Why the model could not be asked. That says nothing of how well it reads.
    const std::string& failure() const { return m_reader.failure(); }

signals:
    /// It may be deleted only later, and not from this signal.
    void progressed();

private:
    std::string m_player;
    std::vector<KnownCase> m_cases;
    LabelScore m_score;
    bool m_hasUnusableReply = false;
    Usage m_usage;
    ModelReader m_reader;
};

/// The model's result with today's prompt and its present options. Null if it has none. Throws InputError.
const ReaderResult* readerResultOf(const ModelProfile& profile, const Profiles& profiles);
/// The default model, if it has passed and the user has not turned that off. Throws InputError.
std::optional<ModelProfile> defaultReaderOf(const Profiles& profiles);

} // namespace tacit
