#include "library/relabel.h"

#include "labels/codebook.h"
#include "labels/grammar_labels.h"

namespace tacit {

int relabelByGrammar(GameFolder& folder, const KeepGoing& keepGoing)
{
    requireResources();
    int count = 0;
    folder.forEachGame(
        [&](const Transcript& transcript) {
            try {
                count += addGrammarLabels(transcript, folder.labelsOf(transcript.header.id));
            } catch (const StorageError& error) {
                folder.errors.emplace_back(error.what());
            }
        },
        keepGoing);
    return count;
}

} // namespace tacit
