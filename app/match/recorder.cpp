#include "match/recorder.h"

#include "base/text_file.h"
#include "labels/codebook.h"
#include "labels/grammar_labels.h"
#include "language/grammar/english.h"

#include <QDir>

namespace tacit {
namespace {

Transcript emptyTranscript(Header header, const QString& folder)
{
    const QString path = QDir(folder).filePath(toQString(header.id.text) + transcriptSuffix);
    Game game(header.setup);
    return {path, std::move(header), {}, std::move(game)};
}

std::unique_ptr<Journal> lockTranscript(const Transcript& read)
{
    if (read.game.ending() || read.header.origin || !read.game.type().isPlayable()) {
        throw InputError(read.path, "",
                         read.game.ending() ? "this game has ended" : "an imported game cannot be played on");
    }
    return std::make_unique<Journal>(read.path);
}

} // namespace

Recorder::Recorder(Header header, const QString& folder, const Opening& opening)
    : m_opened(emptyTranscript(std::move(header), folder)), m_game(m_opened.game)
{
    requireResources();
    m_journal = std::make_unique<Journal>(m_opened.path);
    const bool reproducible = std::ranges::none_of(
        m_opened.header.seats, [](const auto& seat) { return isIrreplaceable(seat.second.kind); });
    m_unsavedHeader = journalLine("format", toJson(m_opened.header));
    m_durability = reproducible ? Durability::Flushed : Durability::Synced;
    std::ranges::for_each(opening.events, [this](const Event& event) { queue(event, Durability::Flushed); });
    if (opening.designed) {
        noteDesign(std::get<Utterance>(opening.events.back()).number, *opening.designed);
    }
    try {
        std::ranges::transform(save(), std::back_inserter(m_opened.entries), &SavedEntry::entry);
        m_opened.game = m_game;
    } catch (const StorageError&) {
        m_journal.reset();
        QFile::remove(m_opened.path);
        throw;
    }
}

Recorder::Recorder(Transcript read)
    : m_journal(lockTranscript(read)),
      // Another copy of Tacit may have added to the transcript before it was locked.
      m_opened(readText(read.path).size() == read.bytes ? std::move(read) : readTranscript(read.path)),
      m_game(m_opened.game)
{
    requireResources();
    addGrammarLabels(m_opened, GameLabels::beside(m_opened.path, m_opened.header.id, m_opened.warnings));
}

GivenLabels Recorder::label(const Utterance& utterance, const Game& before)
{
    const LabelledReading read = labelByGrammar(situationOf(utterance, before), englishLexicon());
    if (!m_labels) {
        m_labels.emplace(QFileInfo(m_opened.path).path(), m_opened.header.id, LabelSource::rules());
    }
    m_labels->write(utterance.number, read.labels, m_durability, &read.statements);
    return GivenLabels::of(LabelSource::rules(), read);
}

void Recorder::queue(decltype(Entry::content) content, Durability durability, std::optional<Timing> timing)
{
    m_unsaved.push_back({QDateTime::currentDateTimeUtc(), std::move(content), std::move(timing)});
    m_durability = std::max(m_durability, durability);
}

void Recorder::noteDesign(int utterance, const std::vector<Flout>& flouts)
{
    MaximLabels& labels = m_unsavedDesigns[utterance];
    for (const Maxim maxim : allOf<Maxim>()) {
        labels[maxim].value = Verdict::Kept;
    }
    for (const Flout flout : flouts) {
        labels[maximOf(flout)] = {
            Verdict::Flouted, {std::string(nameOf(flout))}, "The rule player put this fault in on purpose."};
    }
}

std::vector<SavedEntry> Recorder::save()
{
    std::vector<SavedEntry> saved;
    std::string lines = m_unsavedHeader;
    Game next = m_game;
    for (const Entry& entry : m_unsaved) {
        saved.emplace_back();
        const auto* event = std::get_if<Event>(&entry.content);
        // Labels are written first, so that no saved utterance lacks them. A label whose utterance was not
        // saved is never read.
        if (const auto* utterance = std::get_if<Utterance>(event)) {
            saved.back().labels.push_back(label(*utterance, next));
            if (const auto design = m_unsavedDesigns.find(utterance->number);
                design != m_unsavedDesigns.end()) {
                if (!m_designs) {
                    m_designs.emplace(QFileInfo(m_opened.path).path(), m_opened.header.id,
                                      LabelSource::designed());
                }
                m_designs->write(utterance->number, design->second, m_durability);
                saved.back().labels.push_back(GivenLabels::of(LabelSource::designed(), design->second));
            }
        }
        if (event != nullptr) {
            next.apply(*event);
        }
        lines = std::move(lines) + journalLine("event", toJson(entry, m_opened.header.id));
    }
    m_journal->append(lines, m_durability);
    m_game = std::move(next);
    // A reply may be megabytes long, so the entries are moved, now that they need not be kept for a retry.
    for (std::size_t index = 0; index < saved.size(); ++index) {
        saved[index].entry = std::move(m_unsaved[index]);
    }
    m_unsavedHeader.clear();
    m_unsaved.clear();
    m_unsavedDesigns.clear();
    m_durability = Durability::Flushed;
    return saved;
}

void abortTranscript(Transcript transcript)
{
    Recorder recorder(std::move(transcript));
    recorder.queue(Event(GameEnded{Ending::Aborted}), Durability::Synced);
    recorder.save();
    recorder.confirm();
}

} // namespace tacit
