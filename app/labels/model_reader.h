#pragma once

#include "labels/checker.h"
#include "labels/label_file.h"
#include "models/call_queue.h"

namespace tacit {

/// The source of the labels that this model gives as a reader. Its name ends in a hash of all that decides
/// them, so labels given under another prompt or other options are never pooled with these. Throws
/// InputError.
LabelSource readerSourceOf(const ModelProfile& profile);

/// What came of asking a model to read one utterance.
struct ModelReading : LabelledReading {
    /// False if its reply could not be used. The labels are then `unsure`.
    bool isUsable = true;
};

/// A language model as reader. The model gets only what a listener could hear and see; the checker then
/// labels its statements.
class ModelReader : public CallQueue {
public:
    using Attempted = decltype(QueuedCall::attempted);

    /// How many utterances are read at once where the user has not said.
    static int usualJobs(const ModelProfile& profile);

    /// Throws InputError.
    ModelReader(const ModelProfile& profile, std::shared_ptr<ModelRun> run, int jobs);

    const LabelSource& source() const { return m_source; }
    void read(Situation situation, const std::function<void(const ModelReading&)>& done,
              Attempted attempted = {});

private:
    LabelSource m_source;
};

} // namespace tacit
