#include "record/participant.h"

#include "base/digest.h"
#include "base/journal.h"
#include "base/setting.h"
#include "base/text.h"
#include "base/text_file.h"
#include <QFileInfo>
#include <cmath>

namespace tacit {
namespace {

constexpr std::string_view participantFormat = "tacit-participant";

constexpr int participantVersion = 2;

Json answerJson(const Answer& answer)
{
    return {{"id", answer.id},
            {"kind", nameOf(answer.kind)},
            {"question", answer.question},
            {"value", answer.value},
            {"passed", orNull(answer.passed)},
            {"part", answer.part},
            {"number", orNull(answer.number)},
            {"scale", orNull(answer.scale)},
            {"position", orNull(answer.position)},
            {"part_position", orNull(answer.partPosition)}};
}

Answer answerFrom(const JsonNode& node)
{
    const auto integerOr = [&](const char* key) {
        return node.find(key) ? std::optional(node[key].integer(1)) : std::nullopt;
    };
    Answer answer{.id = node["id"].text(),
                  .kind = node["kind"].as<QuestionKind>(),
                  .question = node.textOr("question"),
                  .value = node.textOr("value"),
                  .passed = node.find("passed") ? std::optional(node["passed"].flag()) : std::nullopt,
                  .part = node.textOr("part"),
                  .position = integerOr("position"),
                  .partPosition = integerOr("part_position")};
    if (const auto number = node.find("number")) {
        answer.number = number->number();
    } else if (answer.kind == QuestionKind::Likert) {
        answer.number = parseNumber<double>(answer.value);
    }
    if (const auto ends = node.itemsOr("scale"); !ends.empty()) {
        answer.scale = {ends.front().number(), ends.back().number()};
    }
    return answer;
}

Json stepJson(const StepDone& done)
{
    Json json{{"event", "step"},     {"step", done.step},     {"title", done.title},
              {"block", done.block}, {"levels", done.levels}, {"ms", done.milliseconds}};
    for (const Answer& answer : done.answers) {
        json["answers"].push_back(answerJson(answer));
    }
    if (!done.screenedOutBy.empty()) {
        json["screened_out_by"] = done.screenedOutBy;
    }
    if (done.hadStandIn) {
        json["had_stand_in"] = true;
    }
    return json;
}

/// The first release recorded a participant's own levels only in the name of their cell.
Factors levelsNamedInCell(const Participant& participant)
{
    Factors levels;
    const std::string cell = ", " + participant.cell + ", ";
    for (const auto& [step, time] : participant.done) {
        for (const auto& [factor, level] : step.levels) {
            if (cell.find(fmt::format(", {}: {}, ", factor, level)) != std::string::npos) {
                levels[factor] = level;
            }
        }
    }
    return levels;
}

Participant participantFrom(const JsonNode& line, const QString& path)
{
    line.requireFormat(participantFormat, participantVersion);
    Participant read{path,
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
    for (const JsonNode& box : line.itemsOr("boxes")) {
        read.boxes.push_back({box["text"].text(), box.flagOr("optional"), box["ticked"].flag()});
    }
    read.pay = line.find("pay") ? std::optional(Pay::from(line["pay"])) : std::nullopt;
    read.browser = line.textOr("browser");
    read.isFromFirstRelease = line["version"].integer() == 1;
    read.levels = read.isFromFirstRelease ? Factors{} : factorsFrom(line["levels"]);
    return read;
}

StepDone stepFrom(const JsonNode& line, int expected)
{
    StepDone done{line["step"].integer(0), line.textOr("title"), line.textOr("block"),
                  factorsFrom(line["levels"]), line["ms"].wholeNumber(0, maxSeed)};
    if (done.step != expected) {
        line["step"].fail(fmt::format("expected step {}, so a line is missing or repeated", expected));
    }
    std::ranges::transform(line.itemsOr("answers"), std::back_inserter(done.answers), answerFrom);
    done.screenedOutBy = line.textOr("screened_out_by");
    done.hadStandIn = line.flagOr("had_stand_in");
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
        return Departure{line["status"].as<Status>(),
                         line.find("cause") ? std::optional(line["cause"].as<WayOut>()) : std::nullopt};
    }
    if (name == "group") {
        Grouping grouping{line["group"].text(),
                          line["cell"].text(),
                          factorsFrom(line["levels"]),
                          {},
                          line["role"].as<Seat>()};
        // The name is that of the group's folder.
        if (!QRegularExpression("^G\\d+-\\w+$").match(toQString(grouping.group)).hasMatch()) {
            line["group"].fail("a group has a name such as G003-5b1e07");
        }
        std::ranges::transform(line["members"].items(), std::back_inserter(grouping.members),
                               &JsonNode::text);
        return grouping;
    }
    return name == "exclusion" ? std::optional<ParticipantEvent>(Exclusion{line.textOr("reason")})
                               : std::nullopt;
}

} // namespace

QString frozenStudyPath(const std::string& version)
{
    return "versions/" + QFileInfo(QString::fromStdString(version)).fileName() + "/frozen-study.json";
}

Pay Pay::from(const JsonNode& node)
{
    const auto amount = [&](const char* key) -> std::optional<double> {
        constexpr double most = 1e9;
        const auto given = node.find(key);
        if (given && (given->number() < 0 || given->number() > most)) {
            given->fail("an amount must be from 0 to 1,000,000,000");
        }
        return given ? std::optional(given->number()) : std::nullopt;
    };
    return {std::string(trimmed(node.textOr("currency"))),
            amount("base").value_or(0),
            amount("per_point").value_or(0),
            amount("max_bonus"),
            amount("dropout"),
            amount("screened_out"),
            amount("no_partner")};
}

double Pay::bonusFor(int score) const
{
    const double earned = std::max(0, score) * perPoint;
    // The nudge keeps an exact half, such as 1.005, from being rounded down as a binary fraction.
    return std::round(std::min(earned, mostBonus.value_or(earned)) * 100 + 1e-6) / 100;
}

Participant Participant::read(const QString& path, std::vector<std::string>& warnings)
{
    std::optional<Participant> read;
    readJournal(path, warnings, [&](const JsonNode& line) {
        if (!read) {
            read = participantFrom(line, path);
        } else if (const auto event = participantEventFrom(line, read->nextStep())) {
            read->apply(*event, timeFrom(line["time"]));
        }
    });
    if (!read) {
        throw InputError(path, atLine(1), "the file has no whole first line, so it holds no participant");
    }
    if (read->isFromFirstRelease) {
        read->levels = levelsNamedInCell(*read);
    }
    return *read;
}

std::string Participant::firstLine() const
{
    Json json({{"format", participantFormat},
               {"version", participantVersion},
               {"levels", levels},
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
    for (const ConsentBox& box : boxes) {
        json["boxes"].push_back({{"text", box.text}, {"optional", box.isOptional}, {"ticked", box.isTicked}});
    }
    if (pay) {
        json["pay"] = {{"currency", pay->currency},
                       {"base", pay->base},
                       {"per_point", pay->perPoint},
                       {"max_bonus", orNull(pay->mostBonus)},
                       {"dropout", orNull(pay->forDropouts)},
                       {"screened_out", orNull(pay->forScreenedOut)},
                       {"no_partner", orNull(pay->forNoPartner)}};
    }
    if (!browser.empty()) {
        json["browser"] = browser;
    }
    return journalLine("format", std::move(json));
}

void Participant::apply(const ParticipantEvent& event, const QDateTime& time)
{
    std::visit(Overloaded{[&](const StepDone& step) {
                              done.emplace_back(step, time);
                              status = step.screenedOutBy.empty() ? status : Status::Aborted;
                          },
                          [&](const Break&) { breaks.push_back(time); },
                          [&](const Departure& left) {
                              status = left.status;
                              cause = left.cause;
                              departed = time;
                          },
                          [this](const Grouping& given) {
                              grouping = given;
                              cell = given.cell;
                              levels = given.levels;
                              stepsAlone = nextStep();
                              std::ranges::for_each(done, [&](auto& step) { step.first.levels = levels; });
                          },
                          [this](const Exclusion& given) { ruling = given.reason; }},
               event);
}

std::optional<WayOut> Participant::wayOut() const
{
    if (status == Status::Aborted) {
        return screenedOutBy().empty() ? cause.value_or(WayOut::DroppedOut) : WayOut::ScreenedOut;
    }
    return status == Status::Finished
               ? std::optional(failedChecks() > allowedFailures ? WayOut::FailedCheck : WayOut::Completed)
               : std::nullopt;
}

bool Participant::hadStandInBefore(const StepDone& step) const
{
    return std::ranges::any_of(
        done, [&](const auto& own) { return own.first.hadStandIn && own.first.step < step.step; });
}

std::string markOf(const std::string& key)
{
    return digestOf(key, 12);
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
                                          Json end{{"event", "end"}, {"status", nameOf(left.status)}};
                                          if (left.cause) {
                                              end["cause"] = nameOf(*left.cause);
                                          }
                                          return end;
                                      },
                                      [](const Grouping& own) {
                                          return Json{{"event", "group"},       {"group", own.group},
                                                      {"cell", own.cell},       {"levels", own.levels},
                                                      {"members", own.members}, {"role", nameOf(own.role)}};
                                      },
                                      [](const Exclusion& given) {
                                          return Json{{"event", "exclusion"}, {"reason", given.reason}};
                                      }},
                           event);
    json["time"] = timeText(time);
    return journalLine("event", std::move(json));
}

std::vector<const Participant*> countedAmong(const std::vector<Participant>& participants)
{
    const bool onlyRehearsals = std::ranges::all_of(participants, &Participant::isRehearsal);
    std::vector<const Participant*> counted;
    for (const Participant& own : participants) {
        if (own.isComplete() && own.isRehearsal == onlyRehearsals) {
            counted.push_back(&own);
        }
    }
    return counted;
}

std::vector<std::string> versionsTakenBy(const std::vector<Participant>& participants)
{
    std::multimap<QDateTime, const Participant*> inOrder;
    std::ranges::for_each(participants,
                          [&](const Participant& own) { inOrder.emplace(own.consented, &own); });
    std::vector<std::string> versions;
    for (const auto& [time, own] : inOrder) {
        if (!own->isRehearsal && std::ranges::count(versions, own->version) == 0) {
            versions.push_back(own->version);
        }
    }
    return versions;
}

} // namespace tacit
