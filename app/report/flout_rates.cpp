#include "report/flout_rates.h"

#include "report/topics.h"

#include <ranges>

namespace tacit {
namespace {

const std::string method = "Of finished games only. The rate counts the labels that are sure, and with two "
                           "games or more has its 95% "
                           "interval. A flout is more often unsure than clean words are, so that rate runs "
                           "low. The bounds count every "
                           "unsure or missing label first as kept, and then as flouted. Sources are never "
                           "pooled, so for a model's own "
                           "rate, have it read every utterance.";

Voice voiceOf(Seat seat, const Header& header)
{
    const auto occupant = header.seats.find(seat);
    return {sideOf(seat), occupant == header.seats.end() ? "" : describePlayer(occupant->second)};
}

/// Adds a row for each maxim, if the source labelled any of this voice's words in the group.
void addRates(const GameGroup& group, const Voice& voice, const LabelSource& source, TextTable& table,
              Json& json)
{
    constexpr std::size_t maxims = allOf<Maxim>().size();
    std::array<VerdictCounts, maxims> totals{};
    std::array<UnitSums, maxims> units;
    bool isLabelled = false;
    int utterances = 0;
    for (const GameFacts* game : group.games) {
        if (!game->talk.contains(voice)) {
            continue;
        }
        const TalkFacts& talk = game->talk.at(voice);
        utterances += talk.utterances;
        const auto own = talk.labels.find(source);
        for (std::size_t maxim = 0; own != talk.labels.end() && maxim < maxims; ++maxim) {
            const auto [kept, flouted, unsure] = own->second.at(maxim);
            VerdictCounts& total = totals.at(maxim);
            total = {total.kept + kept, total.flouted + flouted, total.unsure + unsure};
            isLabelled = true;
            if (flouted + kept > 0) {
                UnitSum& unit = units.at(maxim)[game->unit];
                unit = {unit.sum + flouted, unit.count + flouted + kept};
            }
        }
    }
    if (!isLabelled) {
        return;
    }

    const std::string who = voice.first + (voice.second.empty() ? "" : ": " + voice.second) +
                            (group.name.empty() ? "" : " (" + group.plainName + ")");
    for (const Maxim maxim : allOf<Maxim>()) {
        const VerdictCounts& counts = totals.at(static_cast<std::size_t>(maxim));
        const Estimate rate = shareEstimate(units.at(static_cast<std::size_t>(maxim)), "no label is sure");
        const int unlabelled = utterances - counts.total();
        const FloutBounds bounds = FloutBounds::of(counts, unlabelled);
        const bool isFirst = maxim == Maxim{};
        table.rows.push_back(
            {isFirst ? group.losses.beside(who) : "", capitalised(nameOf(maxim)), std::to_string(utterances),
             rate.value ? figureText({rate}, Scale::Share) : "none is sure",
             numberText(bounds.unsureShare, Scale::Share), std::to_string(unlabelled), bounds.text()});
        json.push_back({{"source", source.source},
                        {"annotator", source.annotator},
                        {"game", group.games.front()->game->name()},
                        {"group", group.name},
                        {"seats", lowercased(voice.first)},
                        {"player", voice.second},
                        {"maxim", nameOf(maxim)},
                        {"utterances", utterances},
                        {"kept", counts.kept},
                        {"flouted", counts.flouted},
                        {"unsure", counts.unsure},
                        {"unlabelled", unlabelled},
                        {"rate", toJson(rate)}});
        json.back().update(toJson(bounds));
    }
}

/// Returns the latest ruling that still holds, or else what the annotators who were sure agree on. An open
/// disagreement is unsure.
std::optional<Verdict> settledVerdict(const GameLabels& labels, const std::string& utteranceId, Maxim maxim)
{
    const LabelRecord* ruling = nullptr;
    std::set<Verdict> given;
    for (const LabelSource& source : labels.sources()) {
        const LabelRecord* record = labels.record(source, utteranceId, maxim);
        if (record == nullptr || !record->label) {
            continue;
        }
        if (source.source == LabelSource::human) {
            given.insert(record->label->value);
        } else if (source.source == LabelSource::adjudication && !labels.isStale(*record) &&
                   (ruling == nullptr || record->time >= ruling->time)) {
            ruling = record;
        }
    }
    if (ruling != nullptr || given.empty()) {
        return ruling != nullptr ? std::optional(ruling->label->value) : std::nullopt;
    }
    given.erase(Verdict::Unsure);
    return given.size() == 1 ? *given.begin() : Verdict::Unsure;
}

} // namespace

FloutBounds FloutBounds::of(const VerdictCounts& counts, int unlabelled)
{
    const double all = counts.total() + unlabelled;
    return {counts.unsure / all, counts.flouted / all, 1 - counts.kept / all};
}

std::string FloutBounds::text() const
{
    return fmt::format("{} to {}", numberText(low, Scale::Share), numberText(high, Scale::Share));
}

Json toJson(const FloutBounds& bounds)
{
    return {{"unsure_share", bounds.unsureShare}, {"lower_bound", bounds.low}, {"upper_bound", bounds.high}};
}

std::string explainSource(const LabelSource& source)
{
    return source == LabelSource::settled()
               ? "Each label is the ruling if there is one, and otherwise what the annotators agree on. An "
                 "open disagreement counts as unsure."
               : fmt::format("These are the labels of one source, uncorrected. The tables call it {}.",
                             source.annotator);
}

std::string sideOf(Seat seat)
{
    return seat == Seat::Builder ? "Builder" : (isDirector(seat) ? "Directors" : "Speaker");
}

GameVerdicts verdictsOf(const Transcript& transcript, const GameLabels& labels)
{
    GameVerdicts verdicts;
    const int count = transcript.game.utteranceCount();
    for (int index = 0; index < count; ++index) {
        labels.forEach({transcript.header.id.utterance(index + 1)}, [&](const LabelSource& source,
                                                                        const LabelRecord& record) {
            const auto maxim = record.dimension.maxim();
            const auto place = [&](const LabelSource& own) -> std::optional<Verdict>& {
                return verdicts.try_emplace(own, count)
                    .first->second[index]
                    .at(static_cast<std::size_t>(*maxim));
            };
            const bool isRuling = source.source == LabelSource::adjudication;
            if (maxim && source != LabelSource::designed() && !isRuling) {
                place(source) = record.label->value;
            }
            if (maxim && (isRuling || source.source == LabelSource::human)) {
                place(LabelSource::settled()) = settledVerdict(labels, record.utteranceId, *maxim);
            }
        });
    }
    return verdicts;
}

std::map<Voice, TalkFacts> talkFactsOf(const Transcript& transcript, const GameVerdicts& verdicts)
{
    std::map<Voice, TalkFacts> voices;
    for (const Entry& entry : transcript.entries) {
        const Utterance* said = entry.utterance();
        if (said == nullptr) {
            continue;
        }
        TalkFacts& talk = voices[voiceOf(said->seat, transcript.header)];
        ++talk.utterances;
        for (const auto& [source, given] : verdicts) {
            for (std::size_t maxim = 0; maxim < allOf<Maxim>().size(); ++maxim) {
                if (const auto verdict = given[said->number - 1].at(maxim)) {
                    talk.labels[source].at(maxim).add(*verdict);
                }
            }
        }
    }
    return voices;
}

ReportPart floutResults(const GameSet& games)
{
    // The key starts with the game's index in `gameTypes()`, so that the tables keep that order.
    std::map<std::pair<std::ptrdiff_t, LabelSource>, TextTable> tables;
    std::map<const GameType*, GameSet> kinds;
    for (const GameFacts* game : games) {
        kinds[game->game].push_back(game);
    }
    for (const GameFacts* game : finishedAmong(games)) {
        const auto place = std::ranges::find(gameTypes(), game->game) - gameTypes().begin();
        for (const auto& [voice, talk] : game->talk) {
            std::ranges::for_each(talk.labels, [&](const auto& entry) { tables[{place, entry.first}]; });
        }
    }
    ReportPart part;
    part.json = Json::array();
    ReportSection section{"Flout rates"};
    const auto names = plainNamesOf(sourcesAmong(games));
    for (auto& [key, table] : tables) {
        const auto& [place, source] = key;
        const GameType* game = gameTypes().at(place);
        table = {fmt::format("{}, by {}", game->title(), names.at(source)),
                 {"Who", "Maxim", "Utterances", "Flouted", "Unsure", "Not labelled", "Bounds"},
                 {},
                 method + " " + explainSource(source)};
        std::vector<GameGroup> groups = groupsOf(kinds[game]);
        if (groups.size() == 1) {
            groups.front().name.clear();
        }
        for (const GameGroup& group : groups) {
            std::set<Voice> voices;
            for (const GameFacts* own : group.games) {
                std::ranges::for_each(own->talk, [&](const auto& entry) { voices.insert(entry.first); });
            }
            // The voices are sorted by name, so reversing them puts the Builder after those who instruct.
            for (const Voice& voice : voices | std::views::reverse) {
                addRates(group, voice, source, table, part.json);
            }
        }
        section.blocks.emplace_back(std::move(table));
    }
    if (!section.blocks.empty()) {
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
