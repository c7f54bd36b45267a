#include "annotation/utterance_filter.h"

#include "base/text_file.h"

namespace tacit {

namespace {

/// A column with more values than this is no condition.
constexpr std::size_t mostValues = 50;

std::vector<std::string> namesOfSpeaker(const Utterance& said, const Transcript& transcript)
{
    std::vector<std::string> names;
    if (!said.speaker.empty()) {
        names.push_back(said.speaker);
    }
    if (transcript.game.world() != World::None) {
        names.push_back(capitalised(nameOf(said.seat)));
        names.insert(names.end(), isDirector(said.seat) ? 1 : 0, "Directors");
    }
    return names;
}

Factors conditionsOfGame(const Header& header)
{
    Factors all =
        header.study ? header.study->levels : (header.experiment ? header.experiment->cell : Factors());
    std::ranges::move(header.conditions(), std::inserter(all, all.end()));
    return all;
}

bool isSameWord(std::string_view a, std::string_view b)
{
    return toQString(a).trimmed().compare(toQString(b).trimmed(), Qt::CaseInsensitive) == 0;
}

bool isSaidByPerson(const Utterance& said, const Header& header)
{

    if (header.study && header.study->speakerOf(said) && header.isPlayedByParticipants()) {
        return true;
    }
    // What a fork took over was not said by whoever sits there now.
    const bool isPlayed =
        !header.fork || said.number > header.fork->utterances + static_cast<int>(header.fork->rewritten);
    if (header.seats.contains(said.seat)) {
        return isPlayed && header.seats.at(said.seat).kind == PlayerKind::Person;
    }
    // An imported dialogue is taken to be people's, but for the names that chat logs give to a model.
    const auto role = said.columns.find("role");
    const std::string name = lowercased(role == said.columns.end() ? said.speaker : role->second);
    if (said.columns.contains("model")) {
        return name == "user" || name == "human";
    }
    return !name.empty() &&
           std::ranges::count(nameList("assistant", "gpt", "model", "bot", "chatbot", "ai", "system"),
                              name) == 0;
}

bool machineIsUnsure(const GameLabels& labels, const std::string& utteranceId)
{
    std::optional<GivenLabels> best;
    for (const GivenLabels& given : labels.ranked(utteranceId)) {
        best = !best && given.source.isMachine() && given.source != LabelSource::designed() ? given : best;
    }
    bool isUnsure = !best;
    labels.forEach({utteranceId}, [&](const LabelSource& source, const LabelRecord& record) {
        isUnsure = isUnsure || (source == best->source && record.label->value == Verdict::Unsure &&
                                !record.label->choices);
    });
    return isUnsure;
}

} // namespace

std::string UtteranceFilter::text() const
{
    if (*this == UtteranceFilter()) {
        return "all utterances";
    }
    return fmt::format(
        "{} utterances{}{}{}", onlyPeople ? "people's" : "the", speaker.empty() ? "" : " by " + speaker,
        condition.empty() ? ""
                          : " with " + toQString(condition).section(u'=', 0, 0).trimmed().toStdString() +
                                " “" + toQString(condition).section(u'=', 1).trimmed().toStdString() + "”",
        onlyUnsure ? " that the machine was unsure of" : "");
}

UtteranceSet UtteranceFilter::apply(GameFolder& folder, const KeepGoing& keepGoing) const
{
    UtteranceSet passing;
    if (*this == UtteranceFilter()) {
        for (const GameListing& game : folder.games) {
            std::ranges::for_each(std::views::iota(1, game.utterances + 1),
                                  [&](int number) { passing[game.id].insert(number); });
        }
        return passing;
    }
    const std::size_t sign = condition.find('=');
    if (!condition.empty() && sign == std::string::npos) {
        throw InputError(fmt::format("a condition is written as NAME=VALUE, and not as \"{}\"", condition));
    }
    const auto isCondition = [&](const auto& own) {
        return isSameWord(own.first, condition.substr(0, sign)) &&
               isSameWord(own.second, condition.substr(sign + 1));
    };
    bool hasSpeaker = speaker.empty();
    bool hasCondition = condition.empty();
    const auto visit = [&](const Transcript& transcript) {
        const GameId& game = transcript.header.id;
        const GameLabels labels = onlyUnsure ? folder.labelsOf(game) : GameLabels();
        const bool gameFits =
            condition.empty() || std::ranges::any_of(conditionsOfGame(transcript.header), isCondition);
        for (const Entry& entry : transcript.entries) {
            const Utterance* said = entry.utterance();
            if (said == nullptr) {
                continue;
            }
            const bool speakerFits =
                speaker.empty() ||
                std::ranges::any_of(namesOfSpeaker(*said, transcript),
                                    [&](const std::string& name) { return isSameWord(name, speaker); });
            const bool conditionFits = gameFits || std::ranges::any_of(said->columns, isCondition);
            hasSpeaker = hasSpeaker || speakerFits;
            hasCondition = hasCondition || conditionFits;
            if (speakerFits && conditionFits && (!onlyPeople || isSaidByPerson(*said, transcript.header)) &&
                (!onlyUnsure || machineIsUnsure(labels, game.utterance(said->number)))) {
                passing[game].insert(said->number);
            }
        }
    };
    if (folder.forEachGame(visit, keepGoing) && !hasSpeaker) {
        throw InputError(fmt::format("these games have no speaker \"{}\". They have {}", speaker,
                                     shortened(listed(FilterChoices::of(folder).speakers, "and"), 300)));
    }
    if (!hasCondition) {
        throw InputError(fmt::format("none of these games has the condition \"{}\"", condition));
    }
    return passing;
}

FilterChoices FilterChoices::of(GameFolder folder, const KeepGoing& keepGoing)
{

    FilterChoices choices;
    const auto note = [&](const auto& condition) {
        choices.conditions[condition.first].insert(condition.second);
    };
    folder.forEachGame(
        [&](const Transcript& transcript) {
            std::ranges::for_each(conditionsOfGame(transcript.header), note);
            for (const Entry& entry : transcript.entries) {
                if (const Utterance* said = entry.utterance()) {
                    std::ranges::move(namesOfSpeaker(*said, transcript),
                                      std::inserter(choices.speakers, choices.speakers.end()));
                    std::ranges::for_each(said->columns, note);
                }
            }
        },
        keepGoing);
    std::erase_if(choices.conditions,
                  [](const auto& own) { return own.second.size() < 2 || own.second.size() > mostValues; });
    return choices;
}

} // namespace tacit
