#pragma once

#include "report/agreement.h"
#include "ui/kit/job.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QScrollArea;
class QTableWidget;

namespace tacit::ui {

/// The card on the Annotate page that shows how far annotators agree, with each other and with machines, and
/// lists their disagreements.
class AgreementPanel : public QFrame {
    Q_OBJECT
public:
    explicit AgreementPanel(QWidget* parent = nullptr);

    /// Measures agreement in the background. If `table` is the path of a label table, the labels come from
    /// that file, and the games only supply the text of the utterances.
    void measure(const GameFolder& games, const QString& table = {});
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void openWanted(const QString& path, int utterance);
    void tableWanted(const QString& path);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// An utterance that annotators disagree on: its transcript, its number there, and its shortened text.
    struct Place {
        QString path;
        int utterance = 0;
        QString text;
    };
    /// The result that the worker hands back to the panel.
    struct Measured {
        AgreementReport report;
        /// The utterances of the listed disagreements, keyed by utterance id in lower case.
        std::map<std::string, Place> places;
        std::vector<std::string> errors;
    };

    static Measured work(GameFolder games, const QString& table, const KeepGoing& keepGoing);
    const Comparison& comparison() const;
    void showReport();
    void showComparison();
    void showDimension();

    Measured m_measured;
    Banner* m_banner;
    Job m_job;
    QComboBox* m_comparisons;
    QTableWidget* m_figures;
    QLabel* m_overall;
    QLabel* m_pairs;
    QTableWidget* m_confusion;
    QLabel* m_listTitle;
    QPushButton* m_show;
    QListWidget* m_disagreements;
    /// One of these two is shown: all the figures, or a note that there are none yet.
    QScrollArea* m_results;
    QLabel* m_none;
};

} // namespace tacit::ui
