#pragma once

#include "exchange/table_preview.h"
#include "ui/kit/job.h"
#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace tacit::ui {

/// Shows a table of dialogue before it is imported, with its columns guessed. The user can change them, and
/// must where the guess is in doubt.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// The files have the same columns, and the first is shown.
    ImportDialog(const QStringList& paths, QWidget* parent);

    const ColumnChoice& choice() const { return m_choice; }

private:
    void refresh();
    void showPreview(const TablePreview& preview);

    QString m_path;
    ColumnChoice m_choice;
    Banner* m_banner;
    Job m_job;
    std::map<ColumnRole, QComboBox*> m_roles;
    QTableWidget* m_rows;
    QLabel* m_summary;
    QPushButton* m_import;
};

} // namespace tacit::ui
