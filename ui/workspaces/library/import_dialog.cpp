#include "ui/workspaces/library/import_dialog.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

namespace tacit::ui {

namespace {

QString titleOfRole(ColumnRole role)
{
    const std::array titles{ImportDialog::tr("Who speaks"), ImportDialog::tr("The words"),
                            ImportDialog::tr("Which dialogue"), ImportDialog::tr("The time")};
    return titles.at(static_cast<std::size_t>(role));
}

} // namespace

ImportDialog::ImportDialog(const QStringList& paths, QWidget* parent)
    : QDialog(parent), m_path(paths.front()), m_banner(new Banner("previewBanner")), m_job(m_banner),
      m_rows(new QTableWidget), m_summary(makeParagraph({}, "strong")),
      m_import(makePrimaryButton("confirmImport", tr("Import")))
{
    setObjectName("importPreview");
    setWindowTitle(tr("Import a table"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(920, 600);
    m_summary->setObjectName("previewSummary");
    m_rows->setObjectName("previewRows");
    m_rows->setAccessibleName(tr("The first rows of the table"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    styleTable(*m_rows, 28);
    m_rows->horizontalHeader()->setMaximumSectionSize(380);
    auto* roles = new QGridLayout;
    roles->setVerticalSpacing(2);
    for (const ColumnRole role : allOf<ColumnRole>()) {
        QComboBox* box = m_roles[role] = makeComboBox("column_" + toQString(nameOf(role)));
        box->setAccessibleName(titleOfRole(role));
        box->setPlaceholderText(tr("Choose…"));
        roles->addWidget(makeLabel(titleOfRole(role), "muted"), 0, static_cast<int>(role));
        roles->addWidget(box, 1, static_cast<int>(role));
        roles->setColumnStretch(static_cast<int>(role), 1);
        connect(box, &QComboBox::currentIndexChanged, this, [this, role, box] {
            m_choice.names[role] = box->currentData().toString().toStdString();
            refresh();
        });
    }
    auto* header = new QCheckBox(tr("The first row names the columns"));
    header->setObjectName("hasHeader");
    header->setChecked(true);
    QPushButton* cancel = makeButton("cancelImport", tr("Cancel"));
    QLabel* title = makeElidedLabel("heading");
    title->setText(paths.size() == 1 ? QFileInfo(m_path).fileName()
                                     : tr("%1, and %2 more with the same columns")
                                           .arg(QFileInfo(m_path).fileName())
                                           .arg(paths.size() - 1));
    QHBoxLayout* foot = rowOf({m_summary, cancel, m_import});
    foot->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 16, 10);
    column->addWidget(title);
    column->addLayout(roles);
    column->addLayout(
        rowOf({header, nullptr,
               makeLabel(tr("The other columns are kept, and results can be split by them."), "caption")}));
    column->addWidget(m_banner);
    column->addWidget(m_rows, 1);
    column->addLayout(foot);

    connect(header, &QCheckBox::toggled, this, [this](bool hasHeader) {
        m_choice = {.hasHeader = hasHeader};
        refresh();
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_import, &QPushButton::clicked, this, &QDialog::accept);
    refresh();
}

void ImportDialog::refresh()
{
    m_import->setEnabled(false);
    m_job.start(
        tr("Reading…"),
        [path = m_path, choice = m_choice](const KeepGoing&) { return TablePreview::of(path, choice); },
        [this](const TablePreview& preview) { showPreview(preview); });
}

void ImportDialog::showPreview(const TablePreview& preview)
{
    QStringList headers;
    std::ranges::transform(preview.names, std::back_inserter(headers), toQString);
    m_rows->clear();
    m_rows->setRowCount(static_cast<int>(preview.rows.size()));
    m_rows->setColumnCount(static_cast<int>(headers.size()));
    m_rows->setHorizontalHeaderLabels(headers);
    for (int column = 0; column < headers.size(); ++column) {
        const bool isUsed =
            std::ranges::count(preview.guess.names | std::views::values, preview.names[column]) > 0;
        for (int row = 0; row < m_rows->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(toQString(preview.rows[row][column]));
            item->setForeground(themeColor(isUsed ? "text" : "muted"));
            m_rows->setItem(row, column, item);
        }
    }
    m_rows->resizeColumnsToContents();
    for (const auto& [role, box] : m_roles) {
        const QSignalBlocker quiet(box);
        box->clear();
        if (role == ColumnRole::Dialogue || role == ColumnRole::Time) {
            box->addItem(role == ColumnRole::Dialogue ? tr("None: all one dialogue") : tr("None"), "");
        }
        for (const QString& name : headers) {
            box->addItem(name, name);
        }
        const bool isOpen = preview.guess.doubts.contains(role) && !m_choice.names.contains(role);
        box->setCurrentIndex(isOpen ? -1 : box->findData(toQString(preview.guess[role])));
    }
    m_summary->setText(
        toQString(preview.summary()) +
        (preview.sheet.empty() ? "" : " " + tr("The sheet %1 is shown.").arg(toQString(preview.sheet))));
    m_import->setEnabled(preview.trial.games > 0);
    if (preview.guess.doubts.empty()) {
        postOutcome(*m_banner, {}, preview.trial.errors, preview.trial.warnings);
    } else {
        m_banner->post(
            Banner::Tone::Warning,
            toQString(fmt::format("{} ", fmt::join(preview.guess.doubts | std::views::values, " "))) +
                tr("Choose above."));
    }
}

} // namespace tacit::ui
