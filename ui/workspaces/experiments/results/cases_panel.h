#pragma once

#include "report/report.h"

#include <QFrame>

class QLabel;
class QListView;

namespace tacit::ui {

/// The panel on the ResultsPage that lists the turns or games behind one figure of a chart. Choosing one
/// opens it.
class CasesPanel : public QFrame {
    Q_OBJECT
public:
    explicit CasesPanel(QWidget* parent = nullptr);

    void showCases(std::shared_ptr<const Report> report, const Chart& chart, const Datum& datum);

signals:
    /// Turns are counted from 1, and 0 stands for the whole game.
    void openWanted(const QString& path, int turn);

private:
    QLabel* m_title;
    QListView* m_list;
};

} // namespace tacit::ui
