#include "games/speaker/trials.h"

#include <map>

namespace tacit::speaker {
namespace {

constexpr auto speakerNames = nameList("Robin", "Sasha");

struct Slot {
    TrialKind kind = TrialKind::Full;
    Omission omits = Omission::Nothing;
};

/// A speaker's 20 trials: F is full, C contextual and X cancelled. Half of each of C and X omit a color.
std::vector<Slot> slotsOf(SpeakerType type, Dice& dice)
{
    const std::string_view letters =
        type == SpeakerType::Pragmatic ? "FFCCFCCFCCFCCCFCCFCF" : "FFXCFXXFCXCFXFXFXFCX";
    std::vector<Slot> order(letters.size());
    for (const auto& [letter, kind] :
         {std::pair{'C', TrialKind::Contextual}, std::pair{'X', TrialKind::Cancelled}}) {
        std::vector omissions(std::ranges::count(letters, letter), Omission::Color);
        std::fill_n(omissions.begin(), omissions.size() / 2, Omission::Count);
        dice.shuffle(omissions);
        for (std::size_t index = 0; index < order.size(); ++index) {
            if (letters[index] == letter) {
                order[index] = {kind, omissions.back()};
                omissions.pop_back();
            }
        }
    }
    return order;
}

/// Deals a list's stimuli in a drawn order, and repeats a sentence only when no fresh one fits.
class Dealer {
public:
    Dealer(const StimulusList& list, Dice& dice) : m_stimuli(list.stimuli) { dice.shuffle(m_stimuli); }

    std::optional<Stimulus> deal(Slot slot)
    {
        const auto best = std::ranges::min_element(m_stimuli, {}, [&](const Stimulus& stimulus) {
            return std::tuple(stimulus.kind != slot.kind, stimulus.omits != slot.omits,
                              m_uses[stimulus.text]);
        });
        if (best == m_stimuli.end() || best->kind != slot.kind) {
            return std::nullopt;
        }
        ++m_uses[best->text];
        return *best;
    }

private:
    std::vector<Stimulus> m_stimuli;
    std::map<std::string, int> m_uses;
};

Trial trialFor(std::string_view name, SpeakerType type, Stimulus stimulus, Brief brief)
{
    if (brief == Brief::Free) {
        return {std::string(speakerNames.front()), std::nullopt, std::move(stimulus)};
    }
    return {std::string(name), type, std::move(stimulus)};
}

} // namespace

tl::expected<std::vector<Trial>, std::string> planTrials(const Settings& settings,
                                                         const std::vector<StimulusList>& lists, Seed seed)
{
    Dice dice(seed, Purpose::Trials);
    std::vector types{SpeakerType::Pragmatic, SpeakerType::Literal};
    auto names = speakerNames;
    dice.shuffle(types);
    dice.shuffle(names);
    const auto firstList = static_cast<std::size_t>(dice.between(0, 1));
    if (settings.brief == Brief::Pragmatic || settings.brief == Brief::Literal) {
        types = {settings.brief == Brief::Pragmatic ? SpeakerType::Pragmatic : SpeakerType::Literal};
    }
    std::vector<Trial> trials;
    for (std::size_t block = 0; block < types.size(); ++block) {
        // Each speaker's block has its own dice, so that a shorter game plays the start of each block of the
        // full one.
        Dice blockDice(seed, Purpose::Trials, static_cast<int>(block) + 1);
        const auto order = slotsOf(types[block], blockDice);
        const StimulusList* list = lists.empty() ? nullptr : &lists[(firstList + block) % lists.size()];
        auto dealer = list != nullptr ? std::optional(Dealer(*list, blockDice)) : std::nullopt;
        const std::size_t count = (settings.trials + types.size() - 1 - block) / types.size();
        for (std::size_t index = 0; index < count; ++index) {
            const Slot slot = order[index % order.size()];
            auto stimulus = dealer ? dealer->deal(slot) : generateStimulus(slot.kind, slot.omits, blockDice);
            if (!stimulus) {
                return tl::make_unexpected(
                    fmt::format("{} has no {} item, and trial {} of the {} speaker needs one", list->name,
                                nameOf(slot.kind), index + 1, nameOf(types[block])));
            }
            if (!dealer) {
                stimulus->id = fmt::format("{}-{}", nameOf(types[block]), index + 1);
            }
            trials.push_back(trialFor(names.at(block), types[block], std::move(*stimulus), settings.brief));
        }
    }
    return trials;
}

Trial singleTrial(const Stimulus& stimulus, const Settings& settings)
{
    const bool literal = stimulus.kind == TrialKind::Cancelled || settings.brief == Brief::Literal;
    return trialFor(speakerNames.front(), literal ? SpeakerType::Literal : SpeakerType::Pragmatic, stimulus,
                    settings.brief);
}

} // namespace tacit::speaker
