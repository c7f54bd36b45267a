#pragma once

#include "labels/checker.h"
#include "labels/label_file.h"
#include "models/call_queue.h"

namespace tacit {

/// Returns the source of the labels that this model gives as a reader. The annotator's name ends in a hash of
/// the prompt, the options and the checker's version, so labels given under different ones are never pooled.
/// Throws InputError.
LabelSource readerSourceOf(const ModelProfile& profile);

/// What came of asking a model to read one utterance.
struct ModelReading : LabelledReading {
    /// False if the model's reply could not be used. The labels are then `unsure`.
    bool isUsable = true;
};

/// Asks a language model what utterances mean. The model gets only what a listener could hear and see; the
/// checker then labels its statements. GameReader and ReaderCheck each own one.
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
