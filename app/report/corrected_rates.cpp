#include "report/corrected_rates.h"

namespace tacit {

namespace {

/// What the corrections need of one utterance.
struct LabelledUtterance {
    int game = 0;
    std::string speaker;
    /// Whether a person has labelled every maxim, even if not blind.
    bool isDone = false;
    /// For each maxim, the share of people's sure, blind labels that are flouts.
    std::array<std::optional<double>, allOf<Maxim>().size()> byPeople;
    /// Only sure labels are here.
    std::map<LabelSource, std::map<Maxim, bool>> byMachines;

    LabelledUtterance(int place, const Utterance& said, const std::string& id, const GameLabels& labels)
        : game(place), speaker(said.speaker.empty() ? sideOf(said.seat) : said.speaker)
    {
        std::map<Maxim, UnitSum> votes;
        std::set<Maxim> given;
        labels.forEach({id}, [&](const LabelSource& source, const LabelRecord& record) {
            const auto maxim = record.dimension.maxim();
            const Verdict value = record.label->value;
            if (maxim && source.source == LabelSource::human) {
                given.insert(*maxim);
            }
            if (!maxim || value == Verdict::Unsure) {
                return;
            }
            if (source.isMachine() && source != LabelSource::designed() && !labels.isSuperseded(source, id)) {
                byMachines[source][*maxim] = value == Verdict::Flouted;
            } else if (source.source == LabelSource::human && record.blind) {
                votes[*maxim] = {votes[*maxim].sum + (value == Verdict::Flouted ? 1 : 0),
                                 votes[*maxim].count + 1};
            }
        });
        isDone = given.size() == byPeople.size();
        for (const auto& [maxim, vote] : votes) {
            byPeople.at(static_cast<std::size_t>(maxim)) = vote.sum / vote.count;
        }
    }
};

/// The utterances that samples were drawn from, and each annotator's share of them. Both are indexes into the
/// list of all utterances.
struct SampleFrame {
    std::string words;
    std::set<std::size_t> among;
    std::map<std::string, std::set<std::size_t>> shares;
};

struct SampledFolder {
    std::vector<LabelledUtterance> utterances;
    std::map<std::string, SampleFrame> frames;

    void add(int place, const Transcript& transcript, const GameLabels& labels)
    {
        const std::size_t first = utterances.size();
        for (const Entry& entry : transcript.entries) {
            if (const Utterance* said = entry.utterance()) {
                utterances.emplace_back(place, *said, transcript.header.id.utterance(said->number), labels);
            }
        }
        const auto insert = [&](std::set<std::size_t>& indexes, const std::set<int>& numbers) {
            for (const int number : numbers) {
                if (first + number <= utterances.size()) {
                    indexes.insert(first + number - 1);
                }
            }
        };
        for (const SampledPart& part : labels.samples()) {
            SampleFrame& frame = frames[part.frame];
            frame.words = part.frameWords;
            insert(frame.among, part.among);
            std::ranges::for_each(
                part.shares, [&](const auto& share) { insert(frame.shares[share.first], share.second); });
        }
    }
};

CorrectedRate rateOf(const LabelSource& machine, Maxim maxim, const std::string& speaker,
                     const SampledFolder& folder, const SampleFrame& frame,
                     const std::set<std::size_t>& sample)
{
    std::vector<PredictedItem> items;
    UnitSums sampled;
    for (const std::size_t index : frame.among) {
        const LabelledUtterance& own = folder.utterances[index];
        if (!speaker.empty() && own.speaker != speaker) {
            continue;
        }
        const auto given = own.byMachines.find(machine);
        const bool isFlouted =
            given != own.byMachines.end() && given->second.contains(maxim) && given->second.at(maxim);
        items.push_back(
            {own.game, isFlouted,
             sample.contains(index) ? own.byPeople.at(static_cast<std::size_t>(maxim)) : std::nullopt});
        if (items.back().actual) {
            sampled[own.game] = {sampled[own.game].sum + *items.back().actual, sampled[own.game].count + 1};
        }
    }
    const auto count = static_cast<int>(items.size());
    const double byMachine =
        static_cast<double>(std::ranges::count(items, true, &PredictedItem::predicted)) / count;
    return {speaker,
            maxim,
            count,
            byMachine,
            shareEstimate(sampled, "no sampled utterance has a sure, blind label"),
            CorrectedShare(std::move(items))};
}

void addCorrections(const SampledFolder& folder, const SampleFrame& frame, Corrections& corrections)
{
    constexpr std::size_t mostSpeakers = 8;
    const auto isDone = [&](std::size_t index) { return folder.utterances[index].isDone; };
    std::set<std::size_t> sample;
    std::set<std::size_t> open;
    for (const auto& [key, share] : frame.shares) {
        sample.insert(std::ranges::all_of(share, isDone) ? share.begin() : share.end(), share.end());
        std::ranges::remove_copy_if(share, std::inserter(open, open.end()), isDone);
    }
    if (!open.empty()) {
        corrections.notes.push_back(fmt::format("A random sample of {} still has {} to label. An annotator's "
                                                "share counts once all of it is labelled.",
                                                frame.words, counted(open.size(), "utterance")));
    }
    std::set<LabelSource> machines;
    std::set<std::string> speakers;
    std::set<int> games;
    for (const std::size_t index : sample.empty() ? sample : frame.among) {
        std::ranges::copy(folder.utterances[index].byMachines | std::views::keys,
                          std::inserter(machines, machines.end()));
        speakers.insert(folder.utterances[index].speaker);
        games.insert(folder.utterances[index].game);
    }
    if (!sample.empty() && machines.empty()) {
        corrections.notes.push_back(
            fmt::format("No machine has given a sure label to {}. Have a model judge them.", frame.words));
    }
    if (speakers.size() < 2 || speakers.size() > mostSpeakers) {
        speakers.clear();
    }
    speakers.emplace();
    for (const LabelSource& machine : machines) {
        Correction& correction =
            corrections.all.emplace_back(Correction{machine, frame.words, {}, games.size() == 1});
        for (const std::string& speaker : speakers) {
            for (const Maxim maxim : allOf<Maxim>()) {
                correction.rates.push_back(rateOf(machine, maxim, speaker, folder, frame, sample));
            }
        }
    }
}

Json jsonOfRate(const Correction& correction, const CorrectedRate& rate, double wantedWidth)
{
    return {{"source", correction.machine.source},
            {"annotator", correction.machine.annotator},
            {"among", correction.frame},
            {"speaker", rate.speaker.empty() ? Json() : Json(rate.speaker)},
            {"maxim", nameOf(rate.maxim)},
            {"utterances", rate.utterances},
            {"machine_rate", rate.byMachine},
            {"sample_rate", toJson(rate.bySample)},
            {"rate", toJson(rate.corrected.estimate())},
            {"weight", rate.corrected.weight()},
            {"wanted_width", wantedWidth},
            {"more_labels", orNull(rate.corrected.moreLabelsFor(wantedWidth))}};
}

} // namespace

TextTable Correction::table(double wantedWidth) const
{
    TextTable table{
        "",
        {"Who", "Maxim", "Machine alone", "People's sample", "Corrected", "More labels"},
        {},
        fmt::format("Over {}. The corrected rate joins the machine's labels of all of them with "
                    "people's blind labels of a random sample, "
                    "by prediction-powered inference. It is unbiased however poor the machine, "
                    "whose unsure and missing labels count as no flout. {} The last column says about how "
                    "many more labels would narrow it to {:g} points, or that it would take more games.",
                    frame,
                    isOfOneGame ? "They are of one game, so the 95% interval is over its "
                                  "utterances, and says nothing of other games."
                                : "The 95% interval is over games.",
                    100 * wantedWidth)};
    for (const CorrectedRate& rate : rates) {
        const Estimate& estimate = rate.corrected.estimate();
        const auto more = rate.corrected.moreLabelsFor(wantedWidth);
        const std::string who =
            fmt::format("{} ({})", rate.speaker.empty() ? "Everyone" : rate.speaker, rate.utterances);
        table.rows.push_back(
            {rate.maxim == Maxim{} ? who : "", capitalised(nameOf(rate.maxim)),
             numberText(rate.byMachine, Scale::Share),
             estimate.value
                 ? fmt::format("{} of {}", numberText(*rate.bySample.value, Scale::Share), estimate.n)
                 : "none sampled",
             estimate.value ? figureText({estimate}, Scale::Share) : "",
             !estimate.low
                 ? ""
                 : (!more ? "more games" : (*more == 0 ? "reached" : fmt::format("about {}", *more)))});
    }
    return table;
}

Corrections Corrections::of(GameFolder folder, const KeepGoing& keepGoing)
{
    // A game that only the grammar has labelled is in no sample, and need not be read.
    const std::size_t skipped = std::erase_if(folder.games, [&](const GameListing& game) {
        return game.utterances > 0 && folder.hasOnlyGrammarLabels(game.id);
    });
    SampledFolder sampled;
    int place = 0;
    folder.forEachGame(
        [&](const Transcript& transcript) {
            sampled.add(place++, transcript, folder.labelsOf(transcript.header.id));
        },
        keepGoing);
    if (skipped == 0 && !sampled.utterances.empty() &&
        std::ranges::all_of(sampled.utterances, &LabelledUtterance::isDone)) {
        SampleFrame everything{"all utterances"};
        std::ranges::copy(std::views::iota(std::size_t{0}, sampled.utterances.size()),
                          std::inserter(everything.among, everything.among.end()));
        everything.shares[""] = everything.among;
        sampled.frames = {{"", std::move(everything)}};
    }
    Corrections corrections;
    std::ranges::for_each(sampled.frames,
                          [&](const auto& frame) { addCorrections(sampled, frame.second, corrections); });
    if (sampled.frames.empty()) {
        corrections.notes.emplace_back("Corrected rates need blind labels of a random sample, and none has "
                                       "been drawn. The first utterances of a queue are none.");
    }
    return corrections;
}

ReportPart Corrections::part(double wantedWidth) const
{
    ReportPart part;
    part.json = Json::array();
    std::set<LabelSource> machines;
    std::ranges::transform(all, std::inserter(machines, machines.end()), &Correction::machine);
    const auto names = plainNamesOf(machines);
    ReportSection section{"Corrected flout rates", {notes.begin(), notes.end()}};
    for (const Correction& correction : all) {
        const std::string title =
            fmt::format("Flouts in {}, by {} and people", correction.frame, names.at(correction.machine));
        Chart chart{.title = title,
                    .note = "The machine's rate over all these utterances, corrected by people's blind "
                            "labels of a random sample.",
                    .across = "Maxim",
                    .measure = "Utterances that flout it",
                    .unit = correction.isOfOneGame ? "utterance" : "game"};
        for (const CorrectedRate& rate : correction.rates) {
            part.json.push_back(jsonOfRate(correction, rate, wantedWidth));
            if (rate.speaker.empty()) {
                chart.data.push_back(
                    {capitalised(nameOf(rate.maxim)), "Corrected", {rate.corrected.estimate()}});
            }
        }
        chart.finding = spreadOf(chart, "Corrected", "The corrected flout rate");
        TextTable table = correction.table(wantedWidth);
        table.title = "The rates behind the correction";
        section.blocks.insert(section.blocks.end(), {std::move(chart), std::move(table)});
    }
    if (all.empty()) {
        part.lacking = notes;
    } else {
        part.sections.push_back(std::move(section));
    }
    return part;
}

} // namespace tacit
