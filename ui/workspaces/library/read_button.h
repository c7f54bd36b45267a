#pragma once

#include "labels/game_reader.h"
#include "library/game_folder.h"
#include "ui/kit/job.h"

#include <QPushButton>

namespace tacit::ui {

/// The Library's menu button for labelling the shown games again: first with the current grammar, and then
/// with a model if the user chose one. It reports its progress in a banner.
class ReadButton : public QPushButton {
    Q_OBJECT
public:
    ReadButton(std::function<GameFolder()> games, Banner* banner, QWidget* parent = nullptr);

private:
    void listChoices();
    void start(const std::optional<ModelProfile>& profile, GameReader::Scope scope);
    void startModel(const ModelProfile& profile, const QStringList& transcripts, GameReader::Scope scope);
    void conclude(const QString& failure);

    std::function<GameFolder()> m_games;
    Banner* m_banner;
    Job m_job;
    GameReader* m_reader = nullptr;
};

} // namespace tacit::ui
