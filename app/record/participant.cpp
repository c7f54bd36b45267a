#include "record/participant.h"

#include "base/journal.h"
#include "base/text.h"
#include "base/text_file.h"
#include <QFileInfo>

namespace tacit {
namespace {

constexpr std::string_view participantFormat = "tacit-participant";

Json stepJson(const StepDone& done)
{
    Json json{{"event", "step"},     {"step", done.step},     {"title", done.title},
              {"block", done.block}, {"levels", done.levels}, {"ms", done.milliseconds}};
    for (const Answer& answer : done.answers) {
        json["answers"].push_back({{"id", answer.id},
                                   {"kind", nameOf(answer.kind)},
                                   {"question", answer.question},
                                   {"value", answer.value},
                                   {"passed", orNull(answer.passed)}});
    }
    return json;
}

StepDone stepFrom(const JsonNode& line, int expected)
{
    StepDone done{line["step"].integer(0), line.textOr("title"), line.textOr("block"),
                  factorsFrom(line["levels"]), line["ms"].wholeNumber(0, maxSeed)};
    if (done.step != expected) {
        line["step"].fail(fmt::format("expected step {}, so a line is missing or repeated", expected));
    }
    for (const JsonNode& answer : line.itemsOr("answers")) {
        const auto passed = answer.find("passed");
        done.answers.push_back({answer["id"].text(), answer["kind"].as<QuestionKind>(),
                                answer.textOr("question"), answer.textOr("value"),
                                passed ? std::optional(passed->flag()) : std::nullopt});
    }
    return done;
}

std::optional<ParticipantEvent> participantEventFrom(const JsonNode& line, int nextStep)
{
    const std::string name = line.textOr("event");
    if (name == "step") {
        return stepFrom(line, nextStep);
    }
    if (name == "break") {
        return Break{line["step"].integer(0)};
    }
    if (name == "end") {
        return Departure{line["status"].as<Status>()};
    }
    return name == "exclusion" ? std::optional<ParticipantEvent>(Exclusion{line.textOr("reason")})
                               : std::nullopt;
}

} // namespace

QString frozenStudyPath(const std::string& version)
{
    return "versions/" + QFileInfo(QString::fromStdString(version)).fileName() + "/frozen-study.json";
}

Participant Participant::read(const QString& path, std::vector<std::string>& warnings)
{
    std::optional<Participant> read;
    readJournal(path, warnings, [&](const JsonNode& line) {
        if (!read) {
            line.requireFormat(participantFormat, 1);
            read = {path,
                    line["id"].text(),
                    line["key"].text(),
                    line["study"].text(),
                    line["study_version"].text(),
                    line["cell"].text(),
                    line.flagOr("rehearsal"),
                    line.flagOr("stand_in"),
                    line["allowed_failures"].integer(0),
                    timeFrom(line["time"]),
                    line.textOr("notice")};
        } else if (const auto event = participantEventFrom(line, read->nextStep())) {
            read->apply(*event, timeFrom(line["time"]));
        }
    });
    if (!read) {
        throw InputError(path, atLine(1), "the file has no whole first line, so it holds no participant");
    }
    return *read;
}

std::string Participant::firstLine() const
{
    return journalLine("format", {{"format", participantFormat},
                                  {"version", 1},
                                  {"id", id},
                                  {"key", key},
                                  {"study", study},
                                  {"study_version", version},
                                  {"cell", cell},
                                  {"rehearsal", isRehearsal},
                                  {"stand_in", isStandIn},
                                  {"allowed_failures", allowedFailures},
                                  {"time", timeText(consented)},
                                  {"notice", notice},
                                  {"program", programVersion()}});
}

void Participant::apply(const ParticipantEvent& event, const QDateTime& time)
{
    std::visit(Overloaded{[&](const StepDone& step) { done.emplace_back(step, time); },
                          [this](const Break&) { ++breaks; },
                          [this](const Departure& left) { status = left.status; },
                          [this](const Exclusion& given) { ruling = given.reason; }},
               event);
}

int Participant::failedChecks() const
{
    std::ptrdiff_t failed = 0;
    for (const auto& [step, time] : done) {
        failed += std::ranges::count(step.answers, std::optional(false), &Answer::passed);
    }
    return static_cast<int>(failed);
}

std::string Participant::exclusion() const
{
    return ruling.empty() && failedChecks() > allowedFailures
               ? "failed " + counted(failedChecks(), "attention check")
               : ruling;
}

std::string participantCode(const std::string& id, const std::string& key)
{
    return id + "-" + key.substr(0, 6);
}

std::vector<Participant> readParticipants(const QStringList& paths, std::vector<std::string>& errors,
                                          std::vector<std::string>& warnings)
{
    std::vector<Participant> all;
    std::map<std::string, std::size_t> places;
    for (const QString& path : paths) {
        try {
            Participant read = Participant::read(path, warnings);
            const auto [place, isNew] = places.try_emplace(read.key, all.size());
            if (isNew) {
                all.push_back(std::move(read));
                continue;
            }
            Participant& held = all[place->second];
            if (std::pair(read.nextStep(), readText(path).size()) >
                std::pair(held.nextStep(), readText(held.path).size())) {
                std::swap(read, held);
            }
            if (!readText(held.path).starts_with(trimmed(readText(read.path)))) {
                throw InputError(
                    read.path, "",
                    fmt::format("this record of {} and {} went on differently. Both are kept, and only the "
                                "second is used. Move the one that is wrong out of the folder",
                                held.id, held.path.toStdString()));
            }
        } catch (const InputError& error) {
            // An empty file means that Tacit stopped before it wrote the first line, so nobody began.
            (QFileInfo(path).size() == 0 ? warnings : errors).emplace_back(error.what());
        }
    }
    return all;
}

ParticipantNames::ParticipantNames(const std::vector<Participant>& participants)
{
    for (const Participant& own : participants) {
        m_keys[own.id].insert(own.key);
    }
}

std::string ParticipantNames::of(const std::string& id, const std::string& key) const
{
    const auto keys = m_keys.find(id);
    return keys == m_keys.end() || keys->second == std::set{key} ? id : participantCode(id, key);
}

std::string missingParticipantNotice(const QString& transcriptPath)
{
    return transcriptPath.toStdString() + ": the record of this game's participant is not here, so no report "
                                          "counts the game. Copy their folder in "
                                          "from the computer that they sat at";
}

std::string lineOf(const ParticipantEvent& event, const QDateTime& time)
{
    Json json = std::visit(Overloaded{[](const StepDone& step) { return stepJson(step); },
                                      [](const Break& pause) {
                                          return Json{{"event", "break"}, {"step", pause.step}};
                                      },
                                      [](const Departure& left) {
                                          return Json{{"event", "end"}, {"status", nameOf(left.status)}};
                                      },
                                      [](const Exclusion& given) {
                                          return Json{{"event", "exclusion"}, {"reason", given.reason}};
                                      }},
                           event);
    json["time"] = timeText(time);
    return journalLine("event", std::move(json));
}

} // namespace tacit
