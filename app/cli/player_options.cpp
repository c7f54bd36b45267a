#include "cli/player_options.h"

#include "base/text.h"

#include <QFileInfo>

namespace tacit::cli {

std::pair<std::string, std::string> keyAndValue(std::string_view option, std::string_view text)
{
    const auto equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(fmt::format("{} needs NAME=VALUE, not \"{}\"", option, text));
    }
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

CLI::Option* PlayerOptions::addSeatsTo(CLI::App& command)
{
    return command
        .add_option("--seat", seats,
                    fmt::format("rule[:POLICY], script:FILE, {}, a2a:URL or a profile's name", modelForms))
        ->allow_extra_args(false)
        ->type_name("ROLE=PLAYER");
}

void PlayerOptions::addModelOptionsTo(CLI::App& command)
{
    std::vector<std::string> keys;
    std::ranges::transform(ModelProfile::table(), std::back_inserter(keys),
                           [](const auto& option) { return option.info.key; });
    command.add_option("--option", options, "Set an option of every model: " + listed(keys))
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
    command.add_option("--spend-limit", spendLimit, "Make no more calls once this much is spent")
        ->type_name("DOLLARS");
}

void PlayerOptions::addTrustTo(CLI::App& command)
{
    trustsAll = false;
    command.add_flag("--trust", trustsAll,
                     "Let the file's players start a local model, read a script from outside its folder, or "
                     "send a dialogue and a key to any address");
}

ModelOptions PlayerOptions::modelOptions() const
{
    ModelOptions parsed;
    for (const std::string& option : options) {
        parsed.push_back(keyAndValue("--option", option));
    }
    PlayerSpec{}.setOptions(parsed);
    return parsed;
}

Seating PlayerOptions::seating() const
{
    const ModelOptions changes = modelOptions();
    Seating seating;
    for (const std::string& option : seats) {
        const auto [role, player] = keyAndValue("--seat", option);
        PlayerSpec spec = PlayerSpec::parse(player);
        spec.setOptions(changes);
        if (spec.kind == PlayerKind::Person) {
            throw InputError("a person plays in the window: start tacit instead");
        }
        const std::vector<Seat> named = seatsOfRole(role);
        for (const Seat seat : named) {
            // A Director named on its own keeps its player, whichever option comes first.
            if (named.size() == 1 || !seating.contains(seat)) {
                seating[seat] = spec;
            }
        }
    }
    return seating;
}

void PlayerOptions::requireConsentForScripts(const std::vector<PlayerSpec>& players,
                                             const QString& file) const
{
    for (const PlayerSpec& spec : players) {
        const std::string trespass = trustsAll ? "" : spec.trespassFrom(QFileInfo(file).absolutePath());
        if (!trespass.empty() && std::ranges::none_of(seats, [&](const std::string& option) {
                return PlayerSpec::parse(keyAndValue("--seat", option).second).script == spec.script;
            })) {
            throw InputError(
                file, "",
                fmt::format("a player that only the file names would {}. Add --trust to allow that",
                            trespass));
        }
    }
}

std::shared_ptr<ModelRun> PlayerOptions::makeRun(const std::vector<PlayerSpec>& expected,
                                                 const std::optional<ModelProfile>& reader) const
{
    const auto limit = parseNumber<double>(spendLimit);
    const bool isAmount = limit >= 0.0;
    if (!spendLimit.empty() && !isAmount) {
        throw InputError(fmt::format("--spend-limit needs a number of US dollars, not \"{}\"", spendLimit));
    }
    if (trustsAll) {
        return std::make_shared<ModelRun>(limit);
    }
    std::vector<ModelProfile> named;
    if (reader) {
        named.push_back(*reader);
    }
    for (const std::string& option : seats) {
        if (const PlayerSpec spec = PlayerSpec::parse(keyAndValue("--seat", option).second);
            isCalled(spec.kind)) {
            named.push_back(spec.profile);
        }
    }
    auto run = std::make_shared<ModelRun>(
        limit, Trust(named, [](const std::string& text) { printNotice("warning", text); }));
    for (const PlayerSpec& spec : expected) {
        if (isCalled(spec.kind)) {
            run->permitted(spec.profile);
        }
    }
    return run;
}

} // namespace tacit::cli
