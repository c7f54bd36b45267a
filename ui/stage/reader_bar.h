#pragma once

#include "labels/game_reader.h"
#include "match/local_game.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace tacit::ui {

/// Under the dialogue: has a model read the game on the stage, says how that is going, and offers it where
/// the grammar is unsure. It takes no room while it has nothing to say.
class ReaderBar : public QWidget {
    Q_OBJECT
public:
    explicit ReaderBar(QWidget* parent = nullptr);

    /// A reader that is still at work on the game before goes on until it is done.
    void setGame(LocalGame* game);

private:
    void listChoices();
    void readWith(const ModelProfile& profile);
    void releaseReader();
    /// Shows what the work throws.
    void attempt(const std::function<void()>& work);
    void refresh();

    QPointer<LocalGame> m_game;
    GameReader* m_reader = nullptr;
    QString m_readerName;
    QString m_error;
    QLabel* m_status;
    QPushButton* m_offer;
    QPushButton* m_retry;
};

} // namespace tacit::ui
