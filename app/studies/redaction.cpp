#include "studies/redaction.h"

#include "base/journal.h"
#include "base/text_file.h"

namespace tacit {

namespace {

bool isSaidBy(const Utterance& utterance, const StudyPlace& place, const std::string& key)
{
    const auto speaker = place.speakerOf(utterance);
    return speaker && speaker->key == key;
}

void keepOnlyUsage(ModelCall& call)
{
    call.messages = {};
    call.reply.text.clear();
    call.reply.reasoning.clear();
    call.reply.toolCalls.clear();
    call.error = call.error.empty() ? "" : withdrawnText;
}

} // namespace

std::string redactedTranscript(Transcript transcript, const StudyPlace& place, const std::string& key)
{
    const Seat seat = std::ranges::find(place.members, key, &SeatedParticipant::key)->seat;
    for (Entry& entry : transcript.entries) {
        if (auto* said = std::get_if<Utterance>(std::get_if<Event>(&entry.content));
            said != nullptr && isSaidBy(*said, place, key)) {
            said->text = withdrawnText;
        } else if (auto* call = std::get_if<ModelCall>(&entry.content)) {
            keepOnlyUsage(*call);
        }
        if (entry.timing && entry.timing->seat == seat) {
            entry.timing.reset();
        }
    }
    if (auto& own = transcript.header.study; own && !own->members.empty()) {
        for (SeatedParticipant& member : own->members) {
            member =
                member.key == key ? SeatedParticipant{{}, {}, member.seat, member.replacedAfter} : member;
        }
        own->chooseLead();
    }
    return transcript.text();
}

std::string redactedLabels(const QString& path, const Transcript& original, const std::string& key)
{
    std::set<int> theirs;
    for (const Entry& entry : original.entries) {
        if (const Utterance* said = entry.utterance();
            said != nullptr && isSaidBy(*said, *original.header.study, key)) {
            theirs.insert(said->number);
        }
    }
    std::string lines;
    std::vector<std::string> warnings;
    readJournal(path, warnings, [&](const JsonNode& line) {
        if (line.textOr("event") == "call") {
            Entry entry = entryFrom(line).value();
            keepOnlyUsage(std::get<ModelCall>(entry.content));
            lines += journalLine("event", toJson(entry, original.header.id));
        } else if (!theirs.contains(toQString(line.textOr("utterance")).section(":u", -1).toInt())) {
            lines += journalLine(line.find("format") ? "format" : "utterance", line.json());
        }
    });
    return lines;
}

} // namespace tacit
