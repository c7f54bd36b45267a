#pragma once

#include "annotation/packet.h"
#include "ui/library/shelf.h"

#include <QStackedWidget>

class QLabel;
class QLineEdit;

namespace tacit::ui {

class AgreementPanel;
class DeskPage;
class Preferences;
class Renderer;

/// Labelling the games that the Library shows, alone or as a team, and how far the labels agree.
class AnnotatePage : public QStackedWidget {
    Q_OBJECT
public:
    AnnotatePage(Shelf& shelf, Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    void showOverview();
    /// Goes back to the overview, from which a desk can only be started afresh.
    void closeDesk();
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

    Shelf& m_shelf;
    Preferences& m_preferences;
    /// Where the desk's packet came from. Empty if it has none.
    QString m_packetPath;
    std::optional<Packet> m_packet;
    Banner* m_banner;
    Job m_job;
    QLabel* m_scope;
    QLineEdit* m_name;
    AgreementPanel* m_agreement;
    DeskPage* m_desk;
};

} // namespace tacit::ui
