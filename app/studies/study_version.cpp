#include "studies/study_version.h"

#include "base/digest.h"
#include "base/text_file.h"
#include "match/game_plan.h"
#include "studies/study_text.h"

namespace tacit {
namespace {

constexpr std::size_t versionDigits = 12;

void digestFiles(Json& study)
{
    changePaths(study, [](const QString& file) { return toQString(digestOf(readText(file))); });
}

/// Replaces the text that names each partner with its `identityOf`, so that a model's address does not affect
/// the hash.
void identifyPartners(Json& part, bool asInFirstRelease)
{
    if (!part.is_structured()) {
        return;
    }
    for (const auto& item : part.items()) {
        if (item.key() != "partners" || !item.value().is_object()) {
            identifyPartners(item.value(), asInFirstRelease);
            continue;
        }
        for (Json& partner : item.value()) {
            const std::string text =
                partner.is_string() ? std::string(trimmed(partner.get<std::string>())) : "";
            if (!text.empty() && text != experimenterPartner && text != participantPartner &&
                text != unchosenPartner && !text.starts_with("script:")) {
                const PlayerSpec spec = PlayerSpec::parse(text);
                partner = identityOf(asInFirstRelease ? spec.asInFirstRelease() : spec);
            }
        }
    }
}

} // namespace

std::map<std::string, std::string> partnersPrompts(const CheckedStudy& checked)
{
    std::map<std::string, std::string> hashes;
    std::set<std::tuple<const GameType*, Seat, PlayerKind, Replies>> seen;
    for (const Schedule& schedule : checked.schedules) {
        for (const StudyStep& step : schedule.steps) {
            const auto* game = std::get_if<StudyGame>(&step.content);
            if (game == nullptr) {
                continue;
            }
            for (auto [seat, spec] : game->request.seats) {
                spec = spec.kind == PlayerKind::Person ? game->replacement.value_or(spec) : spec;
                if (isCalled(spec.kind) &&
                    seen.emplace(game->request.game, seat, spec.kind, spec.profile.replyForm()).second) {
                    hashes.merge(promptHashes(*game->request.game, {{seat, spec}}));
                }
            }
        }
    }
    return hashes;
}

std::string designHashOf(const CheckedStudy& checked)
{
    Json study = checked.study.json;
    // A reader only adds labels under its own name. If it is hosted, the notice that participants read says
    // so.
    for (const char* field : {"title", "participants", "reader", "hosting"}) {
        study.erase(field);
    }
    digestFiles(study);
    identifyPartners(study, checked.study.hasFirstReleaseDefaults);
    for (const QString& name : checked.study.pictures) {
        study["pictures"].push_back(digestOf(readPicture(checked.study.folder, name).toStdString()));
    }
    // The format's version matters only through the defaults, so those are hashed in its place.
    study["version"] = 1;
    for (const StudyBlock& block : checked.study.blocks) {
        const Json later = laterSettingsOf({.game = block.game, .preset = block.preset});
        if (!later.empty() && !checked.study.hasFirstReleaseDefaults) {
            study["defaults"].push_back(later);
        }
    }
    return digestOf(
        dumpJson({{"study", study}, {"prompts", partnersPrompts(checked)}, {"notice", checked.notice()}}),
        versionDigits);
}

std::string firstReleaseHashOf(const CheckedStudy& checked)
{
    Json decisive{{"study", checked.study.json}};
    digestFiles(decisive);
    for (const PlayerSpec& spec : checked.partnersAndReader()) {
        if (spec.kind == PlayerKind::Model) {
            decisive["models"].push_back(identityOf(spec.asInFirstRelease()));
        }
    }
    return digestOf(dumpJson(decisive), versionDigits);
}

} // namespace tacit
