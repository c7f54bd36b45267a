#include "experiments/run_plan.h"

#include "base/digest.h"
#include "base/text_file.h"

namespace tacit {

std::string RunPlan::digest() const
{
    return digestOf(dumpJson(design), 16);
}

Json identityOf(const PlayerSpec& player)
{
    Json identity{{"player", describePlayer(player.occupant())}};
    if (player.kind == PlayerKind::Script) {
        identity["replies"] = digestOf(readText(player.script));
    } else if (player.kind == PlayerKind::Model) {
        const ModelProfile& profile = player.profile;
        identity.update({{"protocol", nameOf(profile.protocol)},
                         {"temperature", orNull(profile.temperature)},
                         {"effort", nameOf(profile.effort)},
                         {"tools", profile.tools == ToolUse::Off ? "off" : "on"}});
        if (profile.replyForm() == Replies::Structured) {
            identity["replies"] = nameOf(Replies::Structured);
        }
    }
    return identity;
}

} // namespace tacit
