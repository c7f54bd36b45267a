#include "report/disclosure.h"

#include "base/digest.h"
#include "base/loose_json.h"

#include <numeric>

namespace tacit {
namespace {

std::string dayOf(const QDateTime& time)
{
    return time.toUTC().date().toString(Qt::ISODate).toStdString();
}

/// Describes the named parameters as they were sent, whether at the top level or in Ollama's "options".
/// Returns `otherwise` if none was sent.
std::string parameterText(const Json& parameters, std::initializer_list<const char*> names,
                          const char* otherwise)
{
    std::vector<std::string> found;
    for (const char* name : names) {
        for (const Json* holder : {&parameters, &fieldOf(parameters, "options")}) {
            Json value = fieldOf(*holder, name);
            // Anthropic puts a reply's schema beside the effort.
            if (value.is_object()) {
                value.erase("format");
            }
            if (!value.empty()) {
                found.push_back(fmt::format("{} {}", name, dumpJson(value)));
            }
        }
    }
    return found.empty() ? otherwise : listed(found, "and");
}

template <class Range>
std::string joinedUpTo(const Range& items, std::size_t most)
{
    const std::vector<std::string> shown(
        items.begin(), std::next(items.begin(), static_cast<std::ptrdiff_t>(std::min(most, items.size()))));
    return items.empty()
               ? "none"
               : fmt::format("{}{}", fmt::join(shown, "; "),
                             items.size() > most ? fmt::format("; and {} more, which the JSON report lists",
                                                               items.size() - most)
                                                 : "");
}

std::string countsText(const std::map<std::string, int>& counts)
{
    std::vector<std::string> parts;
    std::ranges::transform(counts, std::back_inserter(parts),
                           [](const auto& entry) { return fmt::format("{} {}", entry.second, entry.first); });
    return joinedUpTo(parts, parts.size());
}

TextTable answersTable(const std::string& title, const std::map<std::string, std::set<std::string>>& answers)
{
    TextTable table{title};
    for (const auto& [question, own] : answers) {
        table.rows.push_back({wordsOf(question), joinedUpTo(own, 8)});
    }
    return table;
}

} // namespace

Disclosure::Disclosure(const Transcript& transcript, const GameLabels& labels)
{
    for (const auto& [reader, call] : labels.readerCalls()) {
        m_readers[reader.annotator].add(call);
    }
    const Header& header = transcript.header;
    m_scenarios.emplace(transcript.game.item(), digestOf(dumpJson(scenarioOf(header))));
    m_games["program_version"].insert(header.program);
    m_games["run_date"].insert(header.hasTimes() ? dayOf(header.started) : "not known");
    m_games["turn_limit"].insert(std::to_string(transcript.game.turnLimit()));
    m_games["game_seed"].insert(header.origin ? "none"
                                              : std::to_string(static_cast<std::uint64_t>(header.seed())));
    std::ranges::for_each(header.seats,
                          [&](const auto& seat) { m_games["players"].insert(describePlayer(seat.second)); });
    for (const auto& [key, value] : header.conditions()) {
        if (key == "assist") {
            m_games["builder_help"].insert(value);
        }
    }
    const auto addPrompts = [&hashes = m_games["prompt_hashes"]](
                                const std::map<std::string, std::string>& prompts) {
        std::ranges::for_each(prompts,
                              [&](const auto& prompt) { hashes.insert(prompt.first + " " + prompt.second); });
    };
    addPrompts(header.prompts);
    std::map<Seat, std::vector<ChatMessage>> lastMessages;
    for (const Entry& entry : transcript.entries) {
        const auto* call = std::get_if<ModelCall>(&entry.content);
        if (call != nullptr && header.seats.contains(call->seat) &&
            isCalled(header.seats.at(call->seat).kind)) {
            addCall(header.seats.at(call->seat), *call, header.hasTimes() ? entry.time : QDateTime());
            addInput(header.seats.at(call->seat), *call, lastMessages[call->seat]);
        } else if (const auto* resumption = std::get_if<Resumption>(&entry.content)) {
            m_games["program_version"].insert(resumption->program);
            addPrompts(resumption->prompts);
        } else if (std::holds_alternative<Interruption>(entry.content)) {
            ++m_failures["interruptions"];
        } else if (const auto* passed = std::get_if<Passed>(std::get_if<Event>(&entry.content));
                   passed != nullptr && passed->malformed) {
            ++m_failures["unreadable messages"];
        }
    }
    for (const TurnResult& result : transcript.game.results()) {
        if ((result.outcome == Outcome::Malformed || result.outcome == Outcome::Failed) &&
            (!header.fork || result.turn >= header.fork->turn)) {
            ++m_failures[result.outcome == Outcome::Failed ? "refused moves" : "malformed turns"];
        }
    }
}

void Disclosure::add(const Disclosure& other)
{
    const auto addAnswers = [](Answers& all, const Answers& more) {
        for (const auto& [question, answers] : more) {
            all[question].insert(answers.begin(), answers.end());
        }
    };
    const auto addCounts = [](std::map<std::string, int>& all, const std::map<std::string, int>& more) {
        for (const auto& [name, count] : more) {
            all[name] += count;
        }
    };
    addAnswers(m_games, other.m_games);
    addCounts(m_failures, other.m_failures);
    m_scenarios.insert(other.m_scenarios.begin(), other.m_scenarios.end());
    for (const auto& [name, usage] : other.m_readers) {
        m_readers[name].add(usage);
    }
    for (const auto& [name, more] : other.m_models) {
        ModelRecord& model = m_models[name];
        addAnswers(model.answers, more.answers);
        addCounts(model.faults, more.faults);
        model.usage.add(more.usage);
        model.milliseconds += more.milliseconds;
        model.inputBytes += more.inputBytes;
        model.repeatedBytes += more.repeatedBytes;
    }
}

void Disclosure::addCall(const Occupant& occupant, const ModelCall& call, const QDateTime& time)
{
    ModelRecord& model = m_models[occupant.name];
    const auto note = [&](const char* question, const std::string& answer) {
        model.answers[question].insert(answer);
    };
    const Json& sent = call.parameters;
    const bool isLocal = call.service == "local";
    note("service", isLocal ? "this computer" : std::string(trimmed(call.service + " " + call.url)));
    note("engine", isLocal ? "llama.cpp" : (call.service == "ollama" ? "Ollama" : "not reported"));
    note("model_requested", occupant.name);
    if (call.error.empty()) {
        note("model_answered", call.reply.model.empty() ? "not reported" : call.reply.model);
    }
    // An imported game does not record which parameters were sent.
    const auto unless = [&](const char* text) { return sent.empty() ? "not known" : text; };
    note("sampling", parameterText(sent,
                                   {"temperature", "reasoning_effort", "reasoning", "thinking", "think",
                                    "output_config", "chat_template_kwargs"},
                                   unless("the service's defaults")));
    note("token_cap",
         parameterText(sent, {"max_completion_tokens", "max_tokens", "max_output_tokens", "num_predict"},
                       unless("the service's default")));
    note("seed", parameterText(sent, {"seed"}, unless("none")));
    note("tools", sent.contains("tools") ? "offered" : unless("not offered"));
    if (occupant.kind == PlayerKind::Model && !sent.empty()) {
        note("reply_form", textOf(occupant.options, "replies") == "structured" ? "structured" : "text");
    }
    note("run_date", time.isValid() ? dayOf(time) : "not known");
    if (call.wasCharged()) {
        note("price",
             call.price
                 ? fmt::format(
                       "${} in, ${} cached, ${} written to the cache and ${} out for a million tokens",
                       call.price->input, call.price->cachedInput, call.price->cacheWrite, call.price->output)
                 : (call.reply.cost ? "as the service charged" : "not set"));
    }
    std::ranges::for_each(call.dropped, [&](const std::string& name) { note("parameters_dropped", name); });
    model.usage.add(call);
    model.milliseconds += call.reply.latencyMs;
    if (!call.error.empty()) {
        ++model.faults[call.fault];
    }
}

void Disclosure::addInput(const Occupant& occupant, const ModelCall& call, std::vector<ChatMessage>& messages)
{
    const auto sizeOf = [](const std::vector<ChatMessage>& some) {
        return std::accumulate(
            some.begin(), some.end(), std::size_t{0},
            [](std::size_t sum, const ChatMessage& own) { return sum + own.content.size(); });
    };
    messages = call.messages.appliedTo(std::move(messages));
    if (occupant.kind == PlayerKind::Model && !call.parameters.empty() && call.error.empty()) {
        // Tools go before the messages, and are the same in every call that repeats the start of the last.
        const std::size_t tools =
            call.parameters.contains("tools") ? dumpJson(call.parameters["tools"]).size() : 0;
        const std::size_t repeated = sizeOf(messages) - sizeOf(call.messages.added);
        ModelRecord& model = m_models[occupant.name];
        model.inputBytes += tools + sizeOf(messages);
        model.repeatedBytes += repeated > 0 ? tools + repeated : 0;
    }
}

ReportPart Disclosure::part() const
{
    ReportPart part{m_games, {{"Disclosure"}}};
    std::vector<std::string> scenarios;
    std::string hashes;
    part.json.update({{"scenarios", Json::array()}, {"models", Json::array()}});
    for (const auto& [item, hash] : m_scenarios) {
        part.json["scenarios"].push_back({{"item", item}, {"sha256", hash}});
        scenarios.push_back(fmt::format("{} ({})", item, hash.substr(0, 12)));
        hashes += hash;
    }
    part.json.update({{"scenarios_sha256", digestOf(hashes)},
                      {"failures", m_failures},
                      {"report_version", programVersion()}});
    TextTable games = answersTable("The games", m_games);
    games.rows.insert(games.rows.end(), {{"Scenarios", joinedUpTo(scenarios, 8)},
                                         {"Hash of all scenarios", digestOf(hashes)},
                                         {"Failures", countsText(m_failures)},
                                         {"This report", fmt::format("Tacit {}", programVersion())}});
    auto& blocks = part.sections.front().blocks;
    blocks.emplace_back(std::move(games));
    for (const auto& [name, model] : m_models) {
        const Usage& usage = model.usage;
        const double seconds = static_cast<double>(model.milliseconds) / 1000;
        const auto cacheable = model.inputBytes > 0 ? std::optional(static_cast<double>(model.repeatedBytes) /
                                                                    static_cast<double>(model.inputBytes))
                                                    : std::nullopt;
        part.json["models"].push_back(model.answers);
        part.json["models"].back().update({{"calls", usage.calls},
                                           {"input_tokens", orNull(usage.inputTokens)},
                                           {"output_tokens", orNull(usage.outputTokens)},
                                           {"cost_usd", orNull(usage.cost)},
                                           {"cacheable_share", orNull(cacheable)},
                                           {"cached_tokens", orNull(usage.cachedTokens)},
                                           {"seconds", seconds},
                                           {"failures", model.faults}});
        const auto tokens = [](std::optional<std::int64_t> count) {
            return count ? std::to_string(*count) : "not known";
        };
        TextTable table = answersTable(name, model.answers);
        if (usage.calls > 0) {
            table.rows.insert(table.rows.end(),
                              {{"Calls", fmt::format("{}, in {:.1f} seconds", usage.calls, seconds)},
                               {"Tokens", fmt::format("{} in, {} out", tokens(usage.inputTokens),
                                                      tokens(usage.outputTokens))},
                               {"Cost", usage.cost ? dollars(*usage.cost) : "not known"},
                               {"Failed calls", countsText(model.faults)}});
        }
        if (cacheable) {
            table.rows.push_back(
                {"Input that could be cached",
                 fmt::format("{:.0f}% repeats the start of the seat's last prompt", *cacheable * 100)});
            table.rows.push_back({"Input tokens read from a cache", tokens(usage.cachedTokens)});
        }
        table.note = "Calls as a player. A reader's and a judge's are kept in their label files.";
        blocks.emplace_back(std::move(table));
    }
    part.json["readers"] = Json::array();
    for (const auto& [name, usage] : m_readers) {
        part.json["readers"].push_back({{"annotator", name},
                                        {"calls", usage.calls},
                                        {"input_tokens", orNull(usage.inputTokens)},
                                        {"output_tokens", orNull(usage.outputTokens)},
                                        {"cost_usd", orNull(usage.cost)}});
        blocks.emplace_back(fmt::format("The reader {} took {}.", name, usage.text()));
    }
    if (m_models.empty() && m_readers.empty()) {
        blocks.emplace_back(
            "No call to a language model is on record in these games. A judge's calls are not counted here.");
    }
    return part;
}

} // namespace tacit
