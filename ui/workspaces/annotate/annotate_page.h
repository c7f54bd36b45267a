#pragma once

#include "annotation/packet.h"
#include "ui/kit/game_list.h"

#include <QStackedWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace tacit::ui {

class AgreementPanel;
class LabellingPage;
class Preferences;
class Renderer;
class TrustPanel;

/// The Annotate workspace, for labelling the games that the Library shows, alone or as a team. It switches
/// between an overview, which shows how far the labels agree, and the LabellingPage.
class AnnotatePage : public QStackedWidget {
    Q_OBJECT
public:
    AnnotatePage(GameList& gameList, Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    void showOverview();
    /// Stops any work, clears the agreement figures and goes back to the overview. From there an annotation
    /// session can only be started afresh.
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
    QWidget* makeFigures();
    QWidget* makeStartCard();
    QWidget* makeTeamCard();
    void chooseLimits();
    void setFilter(const UtteranceFilter& filter);
    void editCodebook();
    void measure();
    void start(LabellingMode mode);
    void sitDown(LabellingQueue queue);
    void returnPacket();

    GameList& m_gameList;
    Preferences& m_preferences;
    /// The file that `m_packet` was read from. It has no meaning while there is no packet.
    QString m_packetPath;
    std::optional<Packet> m_packet;
    Banner* m_banner;
    Job m_job;
    QLabel* m_scope;
    QLineEdit* m_name;
    UtteranceFilter m_filter;
    QPushButton* m_limits;
    QCheckBox* m_isSample;
    QSpinBox* m_sampleSize;
    AgreementPanel* m_agreement;
    TrustPanel* m_trust;
    LabellingPage* m_session;
};

} // namespace tacit::ui
