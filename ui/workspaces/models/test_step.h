#pragma once

#include "games/speaker/test_game.h"
#include "labels/reader_check.h"
#include "ui/kit/banner.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace tacit::ui {

/// The last step of ConnectPage. It has the model play a test game, saves it as the preferred model if it can
/// play, checks it as a reader, and gives the verdict.
class TestStep : public QWidget {
    Q_OBJECT

public:
    explicit TestStep(QWidget* parent = nullptr);

    /// `key` is empty if none was typed.
    void begin(const ModelProfile& profile, const QString& key);
    /// Stops the calls, and any server that was started for them.
    void stop();
    /// Returns the model once it has been saved.
    std::optional<ModelProfile> connected() const
    {
        return m_isSaved ? std::optional(m_profile) : std::nullopt;
    }

signals:
    void changed();

private:
    using Finding = speaker::TestGame::Finding;

    void play();
    std::vector<Banner::Remedy> otherForm();
    void noteGame(Finding finding);
    bool save(const std::function<void(Profiles&)>& change);
    void storeKey();
    void checkReader();
    void noteReading();
    void showVerdict(std::optional<bool> reads);

    ModelProfile m_profile;
    QString m_key;
    bool m_isSaved = false;
    bool m_builtRight = false;
    QElapsedTimer m_clock;
    std::shared_ptr<ModelRun> m_run;
    speaker::TestGame* m_game = nullptr;
    ReaderCheck* m_check = nullptr;
    Banner* m_playing;
    QLabel* m_readingTitle;
    Banner* m_reading;
    Banner* m_saving;
    QLabel* m_verdict;
};

} // namespace tacit::ui
