#include "studies/study_version.h"

#include "base/digest.h"
#include "base/text_file.h"

namespace tacit {
namespace {

constexpr std::size_t versionDigits = 12;

void digestFiles(Json& study)
{
    changePaths(study, [](const QString& file) { return toQString(digestOf(readText(file))); });
}

/// Replaces the text that names each partner with its `identityOf`, so that a model's address does not affect
/// the hash.
void identifyPartners(Json& part)
{
    if (!part.is_structured()) {
        return;
    }
    for (const auto& item : part.items()) {
        if (item.key() != "partners" || !item.value().is_object()) {
            identifyPartners(item.value());
            continue;
        }
        for (Json& partner : item.value()) {
            const std::string text =
                partner.is_string() ? std::string(trimmed(partner.get<std::string>())) : "";
            if (!text.empty() && text != experimenterPartner && !text.starts_with("script:")) {
                partner = identityOf(PlayerSpec::parse(text));
            }
        }
    }
}

} // namespace

std::map<std::string, std::string> partnersPrompts(const CheckedStudy& checked)
{
    std::map<std::string, std::string> hashes;
    std::set<std::tuple<const GameType*, Seat, PlayerKind>> seen;
    for (const Schedule& schedule : checked.schedules) {
        for (const StudyStep& step : schedule.steps) {
            const auto* game = std::get_if<StudyGame>(&step.content);
            if (game == nullptr) {
                continue;
            }
            for (const auto& [seat, spec] : game->request.seats) {
                if (isCalled(spec.kind) && seen.emplace(game->request.game, seat, spec.kind).second) {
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
    for (const char* field : {"title", "participants", "reader"}) {
        study.erase(field);
    }
    digestFiles(study);
    identifyPartners(study);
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
            decisive["models"].push_back(identityOf(spec));
        }
    }
    return digestOf(dumpJson(decisive), versionDigits);
}

} // namespace tacit
