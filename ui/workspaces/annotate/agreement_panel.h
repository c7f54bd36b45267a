#pragma once

#include "report/agreement.h"
#include "ui/kit/job.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QListWidget;
class QTableWidget;

namespace tacit::ui {

/// How far annotators agree, with each other and with machines, and where they do not.
class AgreementPanel : public QFrame {
    Q_OBJECT
public:
    explicit AgreementPanel(QWidget* parent = nullptr);

    /// With a table's path, the labels come from there, and the games only give the words.
    void measure(const GameFolder& games, const QString& table = {});
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void openWanted(const QString& path, int utterance);
    void tableWanted(const QString& path);

private:
    struct Place {
        QString path;
        int utterance = 0;
        QString text;
    };
    struct Measured {
        AgreementReport report;
        /// By utterance id in lower case, for the disagreements that are listed.
        std::map<std::string, Place> places;
        std::vector<std::string> errors;
    };

    static Measured work(GameFolder games, const QString& table, const KeepGoing& keepGoing);
    const Comparison& comparison() const;
    void showReport();
    void showComparison();
    void showMaxim();

    Measured m_measured;
    Banner* m_banner;
    Job m_job;
    QComboBox* m_comparisons;
    QTableWidget* m_figures;
    QLabel* m_overall;
    QLabel* m_pairs;
    QTableWidget* m_confusion;
    QLabel* m_listTitle;
    QListWidget* m_disagreements;
};

} // namespace tacit::ui
