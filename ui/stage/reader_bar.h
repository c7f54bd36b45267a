#pragma once

#include "labels/game_reader.h"
#include "match/local_game.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace tacit::ui {

/// This bar under the dialogue has a model read the game on the stage, and says how that is going. If no
/// model is reading, it offers one where the grammar is unsure. It is hidden while it has nothing to say.
class ReaderBar : public QWidget {
    Q_OBJECT
public:
    explicit ReaderBar(QWidget* parent = nullptr);

    /// The game may be null. A reader that is still at work on the previous game goes on until it is done.
    void setGame(LocalGame* game);

private:
    void listChoices();
    void readWith(const ModelProfile& profile);
    void releaseReader();
    /// Runs the work, and shows the message of any error that it throws.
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
