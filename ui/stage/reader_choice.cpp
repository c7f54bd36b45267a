#include "ui/stage/reader_choice.h"

#include "base/text_file.h"
#include "labels/reader_check.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

namespace tacit::ui {

std::vector<std::pair<ModelProfile, QString>> readerChoices()
{
    const Profiles profiles = Profiles::load();
    std::vector<std::pair<ModelProfile, QString>> choices;
    for (const ModelProfile& profile : profiles.all) {
        if (profile.protocol == Protocol::A2a) {
            continue;
        }
        const ReaderResult* result = readerResultOf(profile, profiles);
        const QString name = literally(toQString(profile.name));
        choices.emplace_back(profile,
                             result == nullptr
                                 ? QObject::tr("%1 (not checked)").arg(name)
                                 : (result->passed ? name : QObject::tr("%1 (failed its check)").arg(name)));
    }
    return choices;
}

bool mayRead(QWidget* parent, const ModelProfile& profile, bool hasParticipants)
{
    const Profiles profiles = Profiles::load();
    const ReaderResult* result = readerResultOf(profile, profiles);
    QStringList concerns;
    if (result == nullptr || !result->passed) {
        concerns << QObject::tr(
            "It has not passed Check as a reader under Models. Its labels may be wrong, and "
            "are shown in place of the grammar's.");
    }
    if (hasParticipants && profile.isRemote()) {
        concerns
            << QObject::tr(
                   "What participants typed would be sent to %1. Go on only if their consent covers that.")
                   .arg(profile.address().host());
    }
    return concerns.isEmpty() || confirm(parent, QObject::tr("Read with %1?").arg(toQString(profile.name)),
                                         concerns.join("\n\n"), QObject::tr("Read"));
}

} // namespace tacit::ui
