#include "labels/grammar_labels.h"

#include "language/grammar/english.h"
#include "reading/grammar_reader.h"

#include <QFileInfo>

namespace tacit {

int addGrammarLabels(const Transcript& transcript, const GameLabels& held)
{
    const GameId& game = transcript.header.id;
    std::optional<LabelWriter> writer;
    int count = 0;
    transcript.forEachUtterance([&](const Utterance& said, const Entry&, const Game& before) {
        if (held.whole(LabelSource::rules(), game.utterance(said.number))) {
            return;
        }
        if (!writer) {
            writer.emplace(QFileInfo(transcript.path).path(), game, LabelSource::rules());
        }
        const LabelledReading read = labelByGrammar(situationOf(said, before), englishLexicon());
        writer->write(said.number, read.labels, Durability::Flushed, &read.statements);
        ++count;
    });
    return count;
}

std::shared_ptr<const Statements> grammarReadingOf(const std::string& utteranceId, const GameLabels& labels,
                                                   const Hearing& hearing)
{
    const auto grammar = labels.grammarOf(utteranceId);
    const auto stored = grammar ? labels.statements(*grammar, utteranceId) : nullptr;
    return stored ? stored : std::make_shared<const Statements>(readByGrammar(hearing, englishLexicon()));
}

} // namespace tacit
