#pragma once

#include "labels/label_score.h"
#include "labels/model_reader.h"
#include "models/profiles.h"
#include "record/usage.h"

namespace tacit {

/// Tests whether a model is good enough as a reader, by scoring it on the known cases that come with Tacit.
/// Deleting the object stops the check.
class ReaderCheck : public QObject {
    Q_OBJECT
public:
    /// A model passes with at most this many cases wrong, no flout on a clean one, and no unusable reply.
    static constexpr int mostWrong = 2;

    /// The check starts at once. Throws InputError.
    explicit ReaderCheck(const ModelProfile& profile,
                         std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());

    int caseCount() const { return static_cast<int>(m_cases.size()); }
    const LabelScore& score() const { return m_score; }
    const Usage& usage() const { return m_usage; }
    /// The result is absent until every case has been read, or until the model can no longer pass.
    std::optional<ReaderResult> result() const;
    /// Why the model could not be called, or empty. Such a failure says nothing of how well it reads.
    const std::string& failure() const { return m_reader.failure(); }

signals:
    /// A call has ended, or the check has stopped. A slot must not delete the check directly; use
    /// `deleteLater`.
    void progressed();

private:
    std::string m_player;
    std::vector<KnownCase> m_cases;
    LabelScore m_score;
    bool m_hasUnusableReply = false;
    Usage m_usage;
    ModelReader m_reader;
};

/// Returns the model's saved result for the current prompt and options, or null. Throws InputError.
const ReaderResult* readerResultOf(const ModelProfile& profile, const Profiles& profiles);
/// Returns the preferred model if it has passed its check and live reading is on. Throws InputError.
std::optional<ModelProfile> defaultReaderOf(const Profiles& profiles);

} // namespace tacit
