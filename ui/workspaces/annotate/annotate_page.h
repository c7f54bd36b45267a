#pragma once

#include "annotation/packet.h"
#include "ui/kit/game_list.h"

#include <QStackedWidget>

class QLabel;
class QLineEdit;

namespace tacit::ui {

class AgreementPanel;
class LabellingPage;
class Preferences;
class Renderer;

/// Labelling the games that the Library shows, alone or as a team, and how far the labels agree.
class AnnotatePage : public QStackedWidget {
    Q_OBJECT
public:
    AnnotatePage(GameList& gameList, Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    void showOverview();
    /// Goes back to the overview, from which a desk can only be started afresh.
    void closeSession();
    void openPacketAt(const QString& path);
    bool isBusy() const;

signals:
    void openWanted(const QString& path, int utterance);
    void libraryWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeOverview();
    QWidget* makeStartCard();
    QWidget* makeTeamCard();
    void measure();
    void start(LabellingMode mode);
    void sitDown(LabellingQueue queue);
    void returnPacket();

    GameList& m_gameList;
    Preferences& m_preferences;
    /// Where the page's packet came from. Empty if it has none.
    QString m_packetPath;
    std::optional<Packet> m_packet;
    Banner* m_banner;
    Job m_job;
    QLabel* m_scope;
    QLineEdit* m_name;
    AgreementPanel* m_agreement;
    LabellingPage* m_session;
};

} // namespace tacit::ui
