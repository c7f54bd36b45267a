#pragma once

#include "labels/model_judge.h"
#include "models/profile.h"

#include <QPushButton>

namespace tacit::ui {

class Banner;

/// The Library's menu button for having a saved model label the shown games as a judge. It reports the
/// judge's progress in a banner.
class JudgeButton : public QPushButton {
    Q_OBJECT
public:
    JudgeButton(std::function<QStringList()> transcripts, Banner* banner, QWidget* parent = nullptr);

private:
    void listModels();
    void start(const ModelProfile& profile, ModelJudge::Scope scope);
    void conclude(const std::string& failure);

    std::function<QStringList()> m_transcripts;
    Banner* m_banner;
    ModelJudge* m_judge = nullptr;
};

} // namespace tacit::ui
