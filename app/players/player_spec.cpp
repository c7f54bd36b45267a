#include "players/player_spec.h"

#include "base/settings_json.h"
#include "base/text_file.h"
#include "models/file_options.h"
#include "models/script_client.h"
#include "models/service_client.h"
#include "players/model_player.h"
#include "players/person_player.h"
#include "players/rule_player.h"

#include "language/grammar/english.h"
#include "players/playable_game.h"
#include "record/seat_record.h"
#include <QDir>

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

} // namespace

PlayerSpec PlayerSpec::model(ModelProfile profile)
{
    return {.kind = profile.protocol == Protocol::A2a ? PlayerKind::Agent : PlayerKind::Model,
            .profile = std::move(profile)};
}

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
        const auto parts = split(rest, ':');
        const auto policy = colon == std::string_view::npos
                                ? AskPolicy::Rational
                                : fromName<AskPolicy>(rest.substr(0, rest.find(':')));
        if (!policy) {
            throw InputError(
                fmt::format("there is no rule policy \"{}\": use {}, or for a Director flout-MAXIM[:RATE]",
                            rest, listed(namesOf(AskPolicy{}))));
        }
        const auto rate = parts.size() < 2 ? 0.0 : parseNumber<double>(parts.back());
        if (parts.size() > 2 || !(rate >= 0.0 && rate <= 1.0)) {
            throw InputError("write rule:POLICY:RATE, with the rate of its slips from 0 to 1");
        }
        return {.policy = *policy, .slipRate = *rate};
    }
    if (scheme == "script" && !rest.empty()) {
        return {.kind = PlayerKind::Script, .script = QFileInfo(toQString(rest)).absoluteFilePath()};
    }
    const auto protocol = colon == std::string_view::npos ? std::nullopt : fromName<Protocol>(scheme);
    const Profiles profiles = Profiles::load();
    if (protocol) {
        ModelProfile profile = ModelProfile::parse(*protocol, rest);
        profile.keyInKeychain = qEnvironmentVariableIsEmpty(profile.keyVariable.c_str()) &&
                                std::ranges::any_of(profiles.all, [&](const ModelProfile& saved) {
                                    return saved.keyInKeychain && saved.baseUrl == profile.baseUrl;
                                });
        return model(profile);
    }
    if (const ModelProfile* profile = profiles.find(text)) {
        return model(*profile);
    }
    throw InputError(fmt::format("there is no player \"{}\": use rule[:POLICY], script:FILE, {}, a2a:URL or "
                                 "the name of a profile saved under Models",
                                 text, modelForms));
}

PlayerSpec PlayerSpec::namedInFile(std::string_view text)
{
    PlayerSpec spec = parse(text);
    if (spec.kind == PlayerKind::Model && spec.profile.name.empty()) {
        holdToSavedLimits(spec.profile, Profiles::load());
    }
    return spec;
}

PlayerSpec PlayerSpec::of(const Occupant& occupant)
{
    PlayerSpec spec = namedInFile(occupant.player);
    if (spec.kind != occupant.kind) {
        throw InputError(fmt::format("the transcript calls \"{}\" a {} player, which it is not",
                                     occupant.player, nameOf(occupant.kind)));
    }
    if (!occupant.options.is_null()) {
        spec.profile = withinLimitsOf(
            spec.profile,
            settingsFrom(JsonNode(occupant.options, "the transcript", "a seat's options"), spec.profile));
    }
    // The first release had only text, and did not record it.
    spec = spec.asInFirstRelease();
    const Profiles profiles = occupant.profile.empty() ? Profiles{} : Profiles::load();
    if (const ModelProfile* saved = profiles.find(occupant.profile);
        saved != nullptr && saved->playerText() == occupant.player) {
        const ModelProfile began = std::exchange(spec.profile, *saved);
        spec.profile.keepWayOfPlayingOf(began);
    }
    return spec;
}

PlayerSpec PlayerSpec::asInFirstRelease() const
{
    PlayerSpec spec = *this;
    spec.profile.replies = profile.replies == Replies::Default ? Replies::Text : profile.replies;
    return spec;
}

void PlayerSpec::setOptions(const ModelOptions& options)
{
    if (const auto fault = applyChanges(profile, options, "a model")) {
        throw InputError(*fault);
    }
}

void PlayerSpec::setOptionsFromFile(const ModelOptions& options)
{
    const ModelProfile own = profile;
    setOptions(options);
    profile = withinLimitsOf(own, profile);
}

std::string PlayerSpec::trespassFrom(const QString& folder) const
{
    if (kind != PlayerKind::Script) {
        return {};
    }
    // Links are resolved first. A relative path that leaves the folder starts with a dot, as a hidden name
    // does, so one test catches both.
    const QString real = QFileInfo(script).canonicalFilePath();
    const QString inside = QDir(QFileInfo(folder).canonicalFilePath()).relativeFilePath(real);
    const bool staysInside =
        !inside.startsWith(u'.') && !inside.contains("/.") && QDir::isRelativePath(inside);
    return real.isEmpty() || staysInside
               ? ""
               : fmt::format("read {}, and put its lines into the game", onOneLine(real.toStdString()));
}

PromptBook PlayerSpec::bookNamed(const std::string& file) const
{
    const QString frozen = QDir(promptFolder).filePath(toQString(file));
    return !promptFolder.isEmpty() && QFileInfo::exists(frozen) ? PromptBook(frozen)
                                                                : PromptBook::named(file);
}

Replies PlayerSpec::repliesIn(const GameType& game, Seat seat) const
{
    return kind == PlayerKind::Model && PromptBook::isKnown(structuredPromptFileOf(game, seat))
               ? profile.replyForm()
               : Replies::Text;
}

PromptBook PlayerSpec::promptBook(const GameType& game, Seat seat) const
{
    const PromptBook book = bookNamed(promptFileOf(kind, game, seat));
    return repliesIn(game, seat) == Replies::Structured
               ? book.structuredBy(bookNamed(structuredPromptFileOf(game, seat)))
               : book;
}

std::map<std::string, std::string> PlayerSpec::promptHashes(const GameType& game, Seat seat) const
{
    std::map<std::string, std::string> hashes;
    const bool isStructured = repliesIn(game, seat) == Replies::Structured;
    for (const std::string& file :
         {promptFileOf(kind, game, seat), isStructured ? structuredPromptFileOf(game, seat) : ""}) {
        if (!file.empty()) {
            hashes[file] = bookNamed(file).hash();
        }
    }
    return hashes;
}

void PlayerSpec::requireFitFor(const GameType& game, Seat seat) const
{

    if (flouting && !isDirector(seat)) {
        throw InputError("rule:flout-MAXIM is a policy for Directors only");
    }
    const bool hasBuildersPolicy = policy != AskPolicy::Rational || slipRate > 0;
    if (hasBuildersPolicy && seat != Seat::Builder) {
        throw InputError(fmt::format("{} is a policy for a builder only", occupant().player));
    }
    const PlayInfo& play = playable(game).play();
    if ((flouting && !play.hasFloutingDirectors) || (hasBuildersPolicy && play.askPolicies.empty())) {
        throw InputError(
            fmt::format("the rule players of the {} have no policy {}", game.info().noun, occupant().name));
    }
    if (kind == PlayerKind::Model && profile.replies == Replies::Structured) {
        if (repliesIn(game, seat) != Replies::Structured) {
            throw InputError(fmt::format("the {} takes replies in text only", game.info().noun));
        }
        if (const auto fault = profile.fault()) {
            throw InputError(*fault);
        }
    }
    if (kind == PlayerKind::Agent && play.agentSeat != seat) {
        throw InputError("an A2A agent can be the speaker game's builder only");
    }
}

Occupant PlayerSpec::occupant() const
{
    switch (kind) {
    case PlayerKind::Person:
        return {kind, "person"};
    case PlayerKind::Model:
    case PlayerKind::Agent:
        return {kind, profile.playerText(), profile.modelName(), profile.name, {}, settingsJson(profile)};
    case PlayerKind::Script:
        return {kind, "script:" + script.toStdString(), QFileInfo(script).fileName().toStdString()};
    case PlayerKind::Rule:
        break;
    }
    if (slipRate > 0) {
        return {kind, fmt::format("rule:{}:{}", nameOf(policy), slipRate),
                fmt::format("{}, {:g}% slips", nameOf(policy), 100 * slipRate)};
    }
    std::string name(policy == AskPolicy::Rational ? "" : nameOf(policy));
    name = flouting ? fmt::format("{}{}:{}", floutPrefix, nameOf(flouting->maxim), flouting->rate) : name;
    return {kind, name.empty() ? "rule" : "rule:" + name, name};
}

std::unique_ptr<Player> PlayerSpec::makePlayer(const Placement& placement,
                                               const std::shared_ptr<ModelRun>& run) const
{
    requireFitFor(placement.game, placement.seat);
    const auto book = [&] { return promptBook(placement.game, placement.seat); };
    const EarlierCalls& earlierCalls = placement.earlierCalls;
    switch (kind) {
    case PlayerKind::Person:
        return std::make_unique<PersonPlayer>();
    case PlayerKind::Model:
        return std::make_unique<ModelPlayer>(makeClient(profile, run), book(), placement.persona,
                                             earlierCalls, language);
    case PlayerKind::Script:
        return std::make_unique<ModelPlayer>(std::make_unique<ScriptClient>(script, earlierCalls.replies),
                                             book(), placement.persona, earlierCalls);
    case PlayerKind::Agent:
        return placement.game.makeAgent(makeClient(profile, run), book(), earlierCalls);
    case PlayerKind::Rule:
        break;
    }
    return std::make_unique<RulePlayer>(RulePolicy{policy, flouting, placement.seed, slipRate},
                                        englishLexicon());
}

std::vector<PlayerSpec> playersIn(const Header& header)
{
    std::vector<PlayerSpec> players;
    std::ranges::transform(header.seats, std::back_inserter(players),
                           [](const auto& seat) { return PlayerSpec::of(seat.second); });
    return players;
}

} // namespace tacit
