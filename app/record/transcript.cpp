#include "record/transcript.h"

#include "base/journal.h"
#include "base/text_file.h"

namespace tacit {
namespace {

/// Whether the limit on an utterance's length applies to this seat. It does not apply to a model, whose words
/// may be as long as its reply, nor in a fork, which may repeat a model's words.
bool isLimited(Seat seat, const Header& header)
{
    const auto occupant = header.seats.find(seat);
    return !header.fork &&
           (header.origin || (occupant != header.seats.end() && occupant->second.kind == PlayerKind::Person));
}

/// Returns the scenario and the entries, a line each, for comparing copies. Times are left out, since each
/// import makes up its own if the source has none.
std::string contentOf(const Transcript& transcript)
{
    std::string lines = dumpJson(scenarioOf(transcript.header)) + "\n";
    for (Entry entry : transcript.entries) {
        entry.time = {};
        lines += dumpJson(toJson(entry, {})) + "\n";
    }
    return lines;
}

} // namespace

std::vector<ChatMessage> Transcript::lastMessagesOf(Seat seat) const
{
    std::vector<ChatMessage> messages;
    for (const Entry& entry : entries) {
        if (const auto* call = std::get_if<ModelCall>(&entry.content);
            call != nullptr && call->seat == seat) {
            messages = call->messages.appliedTo(std::move(messages));
        }
    }
    return messages;
}

Usage Transcript::usage() const
{
    Usage usage;
    for (const Entry& entry : entries) {
        if (const auto* call = std::get_if<ModelCall>(&entry.content)) {
            usage.add(*call);
        }
    }
    return usage;
}

std::vector<Event> Transcript::events() const
{
    std::vector<Event> all;
    for (const Entry& entry : entries) {
        if (const auto* event = std::get_if<Event>(&entry.content)) {
            all.push_back(*event);
        }
    }
    return all;
}

void Transcript::forEachUtterance(
    const std::function<void(const Utterance&, const Entry&, const Game& before)>& visit) const
{
    Game before(header.setup);
    for (const Entry& entry : entries) {
        const auto* event = std::get_if<Event>(&entry.content);
        if (const auto* utterance = std::get_if<Utterance>(event)) {
            visit(*utterance, entry, before);
        }
        if (event != nullptr) {
            before.apply(*event);
        }
    }
}

std::string Transcript::text() const
{
    std::string lines = journalLine("format", toJson(header));
    for (const Entry& entry : entries) {
        lines += journalLine("event", toJson(entry, header.id));
    }
    return lines;
}

bool Transcript::extends(const Transcript& other) const
{
    return contentOf(*this).starts_with(contentOf(other));
}

GameId Transcript::idOfOwnCopy() const
{
    return header.id.ofOtherCopy(contentOf(*this));
}

std::optional<Header> peekAtHeader(const QString& path)
{
    QFile file(path);
    try {
        const auto json = parseJson(file.open(QIODevice::ReadOnly) ? file.readLine().toStdString() : "");
        // A file that was saved again in another encoding or with other line ends needs the full reader.
        return json ? headerFrom(JsonNode(*json, path)) : readTranscript(path).header;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Transcript readTranscript(const QString& path)
{
    return parseTranscript(path, readText(path));
}

Transcript parseTranscript(const QString& path, std::string_view text)
{
    std::optional<Transcript> transcript;
    std::vector<std::string> warnings;
    std::map<Seat, std::vector<std::size_t>> lineCounts;
    parseJournal(path, text, warnings, [&](const JsonNode& line) {
        if (!transcript) {
            Header header = headerFrom(line);
            Game game(header.setup);
            transcript = Transcript{path, std::move(header), {}, std::move(game)};
            return;
        }
        if (line.find("format")) {
            line.fail("a second game starts here, and a transcript holds one");
        }
        auto entry = entryFrom(line);
        if (!entry) {
            return;
        }
        if (const Utterance* said = entry->utterance();
            said != nullptr && isLimited(said->seat, transcript->header)) {
            line["text"].utterance();
        }
        try {
            if (const auto* event = std::get_if<Event>(&entry->content)) {
                transcript->game.apply(*event);
            } else if (const auto* call = std::get_if<ModelCall>(&entry->content)) {
                call->messages.requireFit(lineCounts[call->seat]);
            }
        } catch (const std::invalid_argument& error) {
            line.fail(error.what());
        }
        transcript->entries.push_back(std::move(*entry));
    });
    if (!transcript) {
        throw InputError(path, atLine(1), "the file has no whole first line, so it holds no game");
    }
    transcript->warnings = std::move(warnings);
    // A torn line can be replaced by a whole one of the same size.
    transcript->bytes = transcript->warnings.empty() ? text.size() : 0;
    return std::move(*transcript);
}

} // namespace tacit
