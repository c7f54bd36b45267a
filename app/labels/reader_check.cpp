#include "labels/reader_check.h"

#include "base/data_files.h"

namespace tacit {

ReaderCheck::ReaderCheck(const ModelProfile& profile, std::shared_ptr<ModelRun> run)
    : m_player(profile.playerText()), m_cases(readKnownCases(resourcePath("reader-check.jsonl"))),
      m_reader(profile, std::move(run), ModelReader::usualJobs(profile))
{
    connect(&m_reader, &CallQueue::progressed, this, &ReaderCheck::progressed);
    for (const KnownCase& known : m_cases) {
        m_reader.read(
            known.situation,
            [this, &known](const ModelReading& read) {
                m_score.add(known, read.labels, &read.statements);
                m_hasUnusableReply = m_hasUnusableReply || !read.isUsable;
            },
            [this](const std::vector<ChatMessage>&, const ChatResult& result) {
                m_usage.add(result.logged(0, Seat::Builder, {}));
            });
    }
}

std::optional<ReaderResult> ReaderCheck::result() const
{
    const Share& right = m_score.right;
    const bool hasFailed =
        right.total - right.count > mostWrong || m_score.cleanWithFlout.count > 0 || m_hasUnusableReply;
    if (!hasFailed && right.total < caseCount()) {
        return std::nullopt;
    }
    return ReaderResult{m_player, m_reader.source().annotator, right.count, right.total, !hasFailed};
}

const ReaderResult* readerResultOf(const ModelProfile& profile, const Profiles& profiles)
{
    const std::string annotator = readerSourceOf(profile).annotator;
    const auto found = std::ranges::find_if(profiles.readerResults, [&](const ReaderResult& result) {
        return result.player == profile.playerText() && result.annotator == annotator;
    });
    return found == profiles.readerResults.end() ? nullptr : &*found;
}

std::optional<ModelProfile> defaultReaderOf(const Profiles& profiles)
{
    const ModelProfile* preferred = profiles.readsLive ? profiles.find(profiles.preferred) : nullptr;
    const ReaderResult* result = preferred != nullptr ? readerResultOf(*preferred, profiles) : nullptr;
    return result != nullptr && result->passed ? std::optional(*preferred) : std::nullopt;
}

} // namespace tacit
