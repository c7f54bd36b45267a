#include "match/history_feed.h"

#include "labels/grammar_labels.h"

namespace tacit {

void HistoryFeed::add(const SavedEntry& saved)
{
    if (m_history.add(saved)) {
        emit stepAdded();
    }
}

void HistoryFeed::follow(const GameReader& reader)
{
    connect(&reader, &GameReader::called, this, [this](const GameId&, const ModelCall& call) {
        m_history.addReaderCall(call);
        emit usageChanged();
    });
    connect(&reader, &GameReader::labelled, this,
            [this](const GameId&, int utterance, const GivenLabels& labels) {
                // The file of a replayed game may have grown since it was opened.
                if (utterance <= m_history.latest().utteranceCount()) {
                    m_history.addLabels(utterance, labels);
                    emit labelsChanged(m_history.stepOfUtterance(utterance));
                }
            });
}

void HistoryFeed::relabelByGrammar()
{
    Transcript transcript = readTranscript(m_history.path());
    addGrammarLabels(transcript,
                     GameLabels::beside(transcript.path, transcript.header.id, transcript.warnings));
    m_history = History(transcript);
    emit reread();
}

} // namespace tacit
