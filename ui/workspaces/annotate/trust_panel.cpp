#include "ui/workspaces/annotate/trust_panel.h"

#include "base/text_file.h"
#include "report/agreement_results.h"
#include "ui/kit/widgets.h"

namespace tacit::ui {

namespace {

void addTextTable(QVBoxLayout& column, const QString& name, const QString& title, const TextTable& text)
{
    constexpr int rowHeight = 26;
    auto* table = new QTableWidget(static_cast<int>(text.rows.size()), static_cast<int>(text.header.size()));
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    styleTable(*table, rowHeight);
    for (int index = 0; index < table->columnCount(); ++index) {
        table->setHorizontalHeaderItem(index, new QTableWidgetItem(toQString(text.header[index])));
        for (int row = 0; row < table->rowCount(); ++row) {
            table->setItem(row, index, new QTableWidgetItem(toQString(text.rows[row][index])));
        }
    }
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setFixedHeight(table->rowCount() * rowHeight + 50);
    column.addWidget(makeParagraph(title, "strong"));
    column.addWidget(table);
    column.addWidget(makeParagraph(toQString(text.note), "caption"));
}

} // namespace

TrustPanel::TrustPanel(QWidget* parent)
    : QFrame(parent), m_banner(new Banner("trustBanner")), m_job(m_banner),
      m_machines(makeComboBox("machine")),
      m_width(makeSpinBox("wantedWidth", 1, 100, qRound(100 * usualWantedWidth))), m_tables(new QVBoxLayout)
{
    setProperty("role", "card");
    m_machines->setAccessibleName(tr("The machine"));
    m_width->setAccessibleName(tr("The wanted width of an interval"));
    m_width->setPrefix(tr("Wanted width: "));
    m_width->setSuffix(tr(" points"));
    m_width->setMinimumWidth(210);
    m_tables->setSpacing(6);
    QHBoxLayout* header = rowOf({m_machines, m_width}, 12);
    header->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 16, 8);
    column->addLayout(header);
    column->addWidget(m_banner);
    column->addLayout(m_tables);
    column->addStretch();
    connect(m_machines, &QComboBox::currentIndexChanged, this, &TrustPanel::showMachine);
    connect(m_width, &QSpinBox::valueChanged, this, &TrustPanel::showMachine);
}

void TrustPanel::measure(const GameFolder& games)
{
    const auto work = [games](const KeepGoing& keepGoing) {
        GameFolder labelled = games;
        std::erase_if(labelled.games,
                      [&](const GameListing& game) { return games.hasOnlyGrammarLabels(game.id); });
        return std::pair(agreementOf(labelRowsOf(labelled, keepGoing)), Corrections::of(games, keepGoing));
    };
    m_job.start(tr("Measuring…"), work, [this](auto measured) {
        std::tie(m_agreement, m_corrections) = std::move(measured);
        const QSignalBlocker quiet(m_machines);
        const QString chosen = m_machines->currentText();
        m_machines->clear();
        for (const auto& [machine, name] : plainNamesOf(m_agreement.machines())) {
            const auto place = std::ranges::find(m_agreement.comparisons, machine, &Comparison::machine);
            m_machines->addItem(toQString(capitalised(name)),
                                static_cast<int>(place - m_agreement.comparisons.begin()));
        }
        m_machines->setCurrentIndex(std::max(0, m_machines->findText(chosen)));
        m_machines->setEnabled(m_machines->count() > 0);
        showMachine();
    });
}

void TrustPanel::showMachine()
{
    while (const std::unique_ptr<QLayoutItem> item{m_tables->takeAt(0)}) {
        delete item->widget();
    }
    if (m_machines->count() == 0) {
        m_tables->addWidget(
            makeParagraph(tr("This needs two things: a machine's labels, and people's blind labels of a "
                             "random sample. In the Library, press Judge to have a model label these games. "
                             "Then tick “Only a random sample” here, and label blind.")));
        return;
    }
    const Comparison& comparison = m_agreement.comparisons.at(m_machines->currentData().toInt());
    if (const TextTable accuracy = accuracyTable(m_agreement, comparison); !accuracy.rows.empty()) {
        addTextTable(*m_tables, "accuracy", tr("Against people's blind labels"), accuracy);
    }
    for (const Correction& correction : m_corrections.all) {
        if (correction.machine == comparison.machine) {
            addTextTable(*m_tables, "correctedRates",
                         tr("Corrected flout rates in %1").arg(toQString(correction.frame)),
                         correction.table(m_width->value() / 100.0));
        }
    }
    for (const std::string& note : m_corrections.notes) {
        m_tables->addWidget(makeParagraph(toQString(note), "advice"));
    }
}

} // namespace tacit::ui
