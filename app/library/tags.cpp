#include "library/tags.h"

#include "base/text_file.h"

namespace tacit {
namespace {

void addOutcomes(QStringList& tags, const Game& game)
{
    const Summary summary = summarise(game);
    tags << tagOf(Facet::Outcome,
                  summary.status == Status::Interrupted ? "Unfinished" : capitalised(nameOf(summary.status)));
    if (summary.solved && summary.status == Status::Finished) {
        tags << tagOf(Facet::Outcome, *summary.solved ? "Solved" : "Not solved");
    }
    std::set<Outcome> outcomes;
    for (const TurnResult& result : game.results()) {
        outcomes.insert(result.asked ? Outcome::Asked : result.outcome);
        outcomes.insert(result.outcome);
    }
    for (const Outcome outcome : outcomes) {
        constexpr auto turns = nameList("a correct turn", "an incorrect turn", "a refused move", "a question",
                                        "a declined trial", "an unreadable reply", "a move");
        tags << tagOf(Facet::Outcome, fmt::format("With {}", turns.at(static_cast<std::size_t>(outcome))));
    }
}

std::string whoSays(const LabelSource& source)
{
    static const std::map<std::string, std::string> words{
        {LabelSource::designed().source, "on purpose"}, {LabelSource::reader, "says a model reader"},
        {LabelSource::judge, "says a judge"},           {LabelSource::human, "says an annotator"},
        {LabelSource::review, "says a review"},         {LabelSource::adjudication, "says a ruling"}};
    if (source.isGrammar()) {
        return "says the grammar";
    }
    return words.contains(source.source) ? words.at(source.source) : "says " + source.source;
}

void addFlouts(QStringList& tags, const std::vector<std::string>& utterances, const GameLabels& labels)
{
    for (const LabelSource& source : labels.sources()) {
        for (const Maxim maxim : allOf<Maxim>()) {
            if (std::ranges::any_of(utterances, [&](const std::string& id) {
                    const Label* label = labels.find(source, id, maxim);
                    return label != nullptr && label->value == Verdict::Flouted &&
                           !labels.isSuperseded(source, id);
                })) {
                tags << tagOf(Facet::Maxim,
                              fmt::format("{} flouted, {}", capitalised(nameOf(maxim)), whoSays(source)));
            }
        }
    }
}

void addLabelling(QStringList& tags, const std::vector<std::string>& utterances, const GameLabels& labels)
{
    const auto people = labels.sources(LabelSource::human);
    const auto adjudicators = labels.sources(LabelSource::adjudication);
    std::size_t annotated = 0;
    for (const std::string& id : utterances) {
        const auto labelled = [&](const LabelSource& source) { return labels.whole(source, id).has_value(); };
        annotated += static_cast<std::size_t>(std::ranges::any_of(people, labelled));
        if (std::ranges::any_of(adjudicators,
                                [&](const LabelSource& source) { return labels.isSettled(source, id); })) {
            tags << tagOf(Facet::Labelling, "With a ruling");
        } else if (std::ranges::any_of(adjudicators, labelled)) {
            tags << tagOf(Facet::Labelling, "With a ruling whose labels changed");
        } else if (people.size() > 1 && labels.isDisputed(id)) {
            tags << tagOf(Facet::Labelling, "With an open disagreement");
        }
    }
    const char* some = annotated < utterances.size() ? "Partly annotated" : "Annotated";
    tags << tagOf(Facet::Labelling, annotated == 0 ? "Not annotated" : some);
    for (const auto& [source, words] : {std::pair{LabelSource::reader, "Read by a model"},
                                        {LabelSource::judge, "Judged by a model"},
                                        {LabelSource::review, "Reviewed"}}) {
        if (!labels.sources(source).empty()) {
            tags << tagOf(Facet::Labelling, words);
        }
    }
}

} // namespace

QString tagOf(Facet facet, const std::string& words)
{
    return toQString(fmt::format("{}:{}", nameOf(facet), onOneLine(words)));
}

bool isOfStudy(const QStringList& tags)
{
    const QString start = tagOf(Facet::Condition, "study =");
    return std::ranges::any_of(tags, [&](const QString& tag) { return tag.startsWith(start); });
}

QStringList tagsOf(const Transcript& transcript, const GameLabels& labels)
{
    const Header& header = transcript.header;
    QStringList tags{tagOf(Facet::Game, capitalised(header.game().name()))};
    for (const auto& [seat, occupant] : header.seats) {
        tags << tagOf(Facet::Player, describePlayer(occupant));
    }
    const std::vector<std::string> utterances = header.id.utterances(transcript.game.utteranceCount());
    for (const auto& [key, value] : header.conditions()) {
        tags << tagOf(Facet::Condition, fmt::format("{} = {}", key, value));
    }
    if (header.experiment) {
        tags << tagOf(Facet::Condition, "experiment = " + header.experiment->title);
    }
    if (header.study) {
        tags << tagOf(Facet::Condition, "study = " + header.study->title);
        for (const auto& [factor, level] : header.study->levels) {
            tags << tagOf(Facet::Condition, fmt::format("{} = {}", factor, level));
        }
    }
    if (header.fork) {
        tags << tagOf(Facet::Game, "Fork");
    }
    addOutcomes(tags, transcript.game);
    addFlouts(tags, utterances, labels);
    addLabelling(tags, utterances, labels);
    tags.removeDuplicates();
    return tags;
}

} // namespace tacit
