#include "players/player_spec.h"

#include "formats/data_files.h"
#include "formats/text_file.h"
#include "models/openai_client.h"
#include "models/script_client.h"
#include "players/model_player.h"
#include "players/person_player.h"
#include "players/rule_player.h"

#include <QFileInfo>

namespace tacit {
namespace {

constexpr std::string_view floutPrefix = "flout-";

PlayerSpec floutingSpec(std::string_view text)
{
    const auto parts = split(text, ':');
    const auto maxim = fromName<Maxim>(parts.front());
    const auto rate = parts.size() == 1 ? 1.0 : parseNumber<double>(parts.back());
    const bool inRange = rate >= 0.0 && rate <= 1.0;
    if (!maxim || !inRange || parts.size() > 2) {
        throw InputError(fmt::format("write rule:flout-MAXIM[:RATE], with {} and a rate from 0 to 1",
                                     listed(namesOf(Maxim{}))));
    }
    return {.flouting = FloutPolicy{*maxim, *rate}};
}

PlayerSpec openAiSpec(std::string_view rest)
{
    ModelProfile profile;
    // A model's name may hold "@" too, as in "@cf/llama".
    const auto scheme = rest.find("://");
    const auto at = scheme == std::string_view::npos ? scheme : rest.rfind('@', scheme);
    profile.model = rest.substr(0, at);
    if (at != std::string_view::npos) {
        profile.baseUrl = rest.substr(at + 1);
    } else if (scheme != std::string_view::npos ||
               (rest.find('@') != std::string_view::npos && rest.ends_with("/v1"))) {
        throw InputError(
            "write the player as openai:MODEL@BASE_URL, where the address starts with http:// or https://");
    }
    if (const auto fault = profile.fault()) {
        throw InputError("in openai:MODEL@BASE_URL, " + *fault);
    }
    return PlayerSpec::model(profile);
}

} // namespace

PlayerSpec PlayerSpec::parse(std::string_view text)
{
    const auto colon = text.find(':');
    const std::string_view scheme = text.substr(0, colon);
    const std::string_view rest = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    if (text == "person" || text == "human") {
        return person();
    }
    if (scheme == "rule" && rest.starts_with(floutPrefix)) {
        return floutingSpec(rest.substr(floutPrefix.size()));
    }
    if (scheme == "rule") {
        const auto policy = colon == std::string_view::npos ? AskPolicy::Rational : fromName<AskPolicy>(rest);
        if (!policy) {
            throw InputError(
                fmt::format("there is no rule policy \"{}\": use {}, or for a Director flout-MAXIM[:RATE]",
                            rest, listed(namesOf(AskPolicy{}))));
        }
        return {.policy = *policy};
    }
    if (scheme == "script" && !rest.empty()) {
        return {.kind = PlayerKind::Script, .script = QFileInfo(toQString(rest)).absoluteFilePath()};
    }
    if (scheme == "openai") {
        return openAiSpec(rest);
    }
    const Profiles profiles = Profiles::load();
    if (const ModelProfile* profile = profiles.find(text)) {
        return model(*profile);
    }
    throw InputError(fmt::format(
        "there is no player \"{}\": use rule[:POLICY], script:FILE, openai:MODEL[@BASE_URL] or the "
        "name of a profile saved under Models",
        text));
}

PlayerSpec PlayerSpec::of(const Occupant& occupant)
{
    if (!occupant.profile.empty()) {
        const Profiles profiles = Profiles::load();
        const ModelProfile* profile = profiles.find(occupant.profile);
        if (profile != nullptr && profile->playerText() == occupant.player) {
            return model(*profile);
        }
    }
    PlayerSpec spec = parse(occupant.player);
    if (spec.kind != occupant.kind) {
        throw InputError(fmt::format("the transcript calls \"{}\" a {} player, which it is not",
                                     occupant.player, nameOf(occupant.kind)));
    }
    return spec;
}

Occupant PlayerSpec::occupant() const
{
    switch (kind) {
    case PlayerKind::Person:
        return {kind, "person"};
    case PlayerKind::Model:
        return {kind, profile.playerText(), profile.model, profile.name};
    case PlayerKind::Script:
        return {kind, "script:" + script.toStdString(), QFileInfo(script).fileName().toStdString()};
    case PlayerKind::Rule:
        break;
    }
    std::string name(policy == AskPolicy::Rational ? "" : nameOf(policy));
    name = flouting ? fmt::format("{}{}:{}", floutPrefix, nameOf(flouting->maxim), flouting->rate) : name;
    return {kind, name.empty() ? "rule" : "rule:" + name, name};
}

std::unique_ptr<ChatClient> PlayerSpec::makeClient() const
{
    return std::make_unique<OpenAiClient>(profile);
}

std::unique_ptr<Player> PlayerSpec::makePlayer(const Header& header, Seat seat, std::size_t repliesUsed) const
{
    const GameKind game = header.game();
    const auto persona = header.seats.at(seat).persona;
    switch (kind) {
    case PlayerKind::Person:
        return std::make_unique<PersonPlayer>();
    case PlayerKind::Model:
        return std::make_unique<ModelPlayer>(makeClient(), PromptBook::forSeat(game, seat), persona);
    case PlayerKind::Script:
        return std::make_unique<ModelPlayer>(std::make_unique<ScriptClient>(script, repliesUsed),
                                             PromptBook::forSeat(game, seat), persona);
    case PlayerKind::Rule:
        break;
    }
    auto player = std::make_unique<RulePlayer>(policy, englishLexicon());
    if (flouting) {
        player->setFlouting(*flouting, header.seed());
    }
    return player;
}

} // namespace tacit
