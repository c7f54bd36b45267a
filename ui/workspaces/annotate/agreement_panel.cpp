#include "ui/workspaces/annotate/agreement_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include "report/agreement_results.h"
#include <QFileDialog>
#include <QHeaderView>
#include <QListWidget>
#include <QTableWidget>

namespace tacit::ui {
namespace {

constexpr std::size_t listedDisagreements = 300;

/// Makes a table cell that shows an estimate with its interval under it.
QTableWidgetItem* cellFor(const Estimate& estimate)
{
    auto* item = new QTableWidgetItem(toQString(estimate.text()).replace(" (", "\n").remove(u')'));
    item->setToolTip(toQString(capitalised(estimate.whyUndefined)));
    return item;
}

QTableWidget* makeTable(const QString& name, const QString& description, int rowHeight)
{
    auto* table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(description);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    styleTable(*table, rowHeight);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

} // namespace

AgreementPanel::AgreementPanel(QWidget* parent)
    : QFrame(parent), m_banner(new Banner("agreementBanner")), m_job(m_banner),
      m_comparisons(makeComboBox("comparison")),
      m_figures(makeTable("agreement", tr("Agreement for each dimension"), 42)),
      m_overall(makeParagraph({}, "caption")), m_pairs(makeParagraph({}, "caption")),
      m_confusion(makeTable("confusion", tr("Confusion table"), 26)), m_listTitle(makeLabel({}, "strong")),
      m_show(makeButton("showDisagreements", tr("Show them"), "eye")), m_disagreements(new QListWidget),
      m_results(makeScrollArea(new QWidget)), m_none(makeParagraph())
{
    setProperty("role", "card");
    QPushButton* fromTable = makeButton("agreeOnTable", tr("From a table…"));
    m_comparisons->setAccessibleName(tr("Whose labels to compare"));
    m_overall->setObjectName("overallAgreement");
    m_figures->setColumnCount(7);
    m_figures->setHorizontalHeaderLabels({tr("Dimension"), tr("n"), tr("Flouted"), tr("Agreement"),
                                          tr("Alpha"), tr("Finer alpha"), tr("Unsure")});
    m_figures->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_figures->horizontalHeader()->setSectionResizeMode(6, QHeaderView::ResizeToContents);

    m_confusion->setSelectionMode(QAbstractItemView::NoSelection);

    m_disagreements->setObjectName("disagreements");
    m_disagreements->setAccessibleName(tr("Disagreements"));
    m_disagreements->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_disagreements->setMinimumHeight(100);

    QHBoxLayout* header = rowOf({m_comparisons, fromTable}, 12);
    header->setStretch(0, 1);

    m_none->setObjectName("noAgreement");
    m_none->setAlignment(Qt::AlignCenter);
    m_none->setText(tr("There is nothing to compare yet.\n\nOnce two people have labelled the same "
                       "utterances blind, this shows how well they agree. To set your own labels against a "
                       "machine's, choose it in the list above."));
    QVBoxLayout* card = columnIn(this, 16, 6);
    card->addLayout(header);
    card->addWidget(m_banner);
    card->addWidget(m_none, 1);
    card->addWidget(m_results, 1);
    QVBoxLayout* column = columnIn(m_results->widget(), 0, 6);
    column->addWidget(m_figures);
    column->addWidget(m_overall);
    column->addWidget(m_pairs);
    column->addWidget(m_confusion);
    // The disagreements start hidden, because someone about to label blind must not see other people's
    // labels.
    m_show->setCheckable(true);
    m_show->setToolTip(
        tr("They show other people's labels, so look only once your own blind labelling is done."));

    m_disagreements->hide();
    connect(m_show, &QPushButton::toggled, m_disagreements, &QWidget::setVisible);
    column->addLayout(rowOf({m_listTitle, m_show, nullptr}, 12));
    column->addWidget(m_disagreements, 100);
    column->addStretch(1);

    connect(m_comparisons, &QComboBox::currentIndexChanged, this, &AgreementPanel::showComparison);
    connect(m_figures, &QTableWidget::currentCellChanged, this, &AgreementPanel::showDimension);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(m_disagreements, chosen, this, [this](const QListWidgetItem* item) {
            if (const auto place = m_measured.places.find(item->data(Qt::UserRole).toString().toStdString());
                place != m_measured.places.end()) {
                emit openWanted(place->second.path, place->second.utterance);
            }
        });
    }
    connect(fromTable, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a table of labels"));
            !path.isEmpty()) {
            emit tableWanted(path);
        }
    });
    m_measured.report = agreementOf(LabelTable{});
    showReport();
}

AgreementPanel::Measured AgreementPanel::work(GameFolder games, const QString& table,
                                              const KeepGoing& keepGoing)
{
    // Games that only the rules have labelled are skipped: they offer nothing to compare, and there are many.
    std::erase_if(games.games, [&](const GameListing& game) {
        return table.isEmpty() && games.hasOnlyGrammarLabels(game.id);
    });
    Measured measured{table.isEmpty() ? agreementOf(labelRowsOf(games, keepGoing))
                                      : agreementOf(readLabelTable(table, games.errors))};
    std::set<std::string> wanted;
    std::set<std::string> wantedGames;
    for (const Comparison& comparison : measured.report.comparisons) {
        for (const auto& [dimension, own] : comparison.dimensions) {
            for (const Disagreement& one :
                 std::span(own.disagreements)
                     .first(std::min(own.disagreements.size(), listedDisagreements))) {
                wanted.insert(one.utteranceId);
                wantedGames.insert(one.utteranceId.substr(0, one.utteranceId.rfind(':')));
            }
        }
    }
    std::erase_if(games.games,
                  [&](const GameListing& game) { return !wantedGames.contains(lowercased(game.id.text)); });
    games.forEachGame(
        [&](const Transcript& transcript) {
            transcript.forEachUtterance([&](const Utterance& said, const Entry&, const Game&) {
                if (const std::string id = lowercased(transcript.header.id.utterance(said.number));
                    wanted.contains(id)) {
                    measured.places[id] = {transcript.path, said.number,
                                           toQString(shortened(onOneLine(said.text), 200))};
                }
            });
        },
        keepGoing);
    measured.errors = games.errors;
    return measured;
}

void AgreementPanel::measure(const GameFolder& games, const QString& table)
{
    m_job.start(
        tr("Measuring…"),
        [games, table](const KeepGoing& keepGoing) { return work(games, table, keepGoing); },
        [this, table](Measured measured) {
            m_measured = std::move(measured);
            showReport();
            postOutcome(*m_banner,
                        table.isEmpty() ? ""
                                        : tr("These figures are for %1.").arg(QFileInfo(table).fileName()),
                        m_measured.errors, m_measured.report.notes);
        });
}

void AgreementPanel::hideEvent(QHideEvent* /*event*/)
{
    // Whoever comes to this page next may be about to label blind.
    m_show->setChecked(false);
}

const Comparison& AgreementPanel::comparison() const
{
    return m_measured.report.comparisons.at(m_comparisons->currentIndex());
}

void AgreementPanel::showReport()
{
    const QSignalBlocker quiet(m_comparisons);
    const QString chosen = m_comparisons->currentText();
    m_comparisons->clear();
    const auto names = plainNamesOf(m_measured.report.machines());
    for (const Comparison& one : m_measured.report.comparisons) {
        m_comparisons->addItem(
            one.machine ? tr("%1 against people").arg(toQString(capitalised(names.at(*one.machine))))
                        : toQString(one.title()));
    }
    m_comparisons->setCurrentIndex(std::max(0, m_comparisons->findText(chosen)));
    showComparison();
}

void AgreementPanel::showComparison()
{
    const bool hasPairs = std::ranges::any_of(
        comparison().dimensions, [](const auto& entry) { return entry.second.figures.alpha.n > 0; });
    m_results->setVisible(hasPairs);
    m_none->setVisible(!hasPairs);
    const QSignalBlocker quiet(m_figures);
    m_figures->setRowCount(static_cast<int>(comparison().dimensions.size()));
    m_figures->setFixedHeight((std::min(m_figures->rowCount(), 7) + 1) * 42);
    int row = 0;
    for (const auto& [dimension, own] : comparison().dimensions) {
        const NominalAgreement& figures = own.figures;
        const auto unsure = own.unsureRate();
        QTableWidgetItem* finer = own.finerAlpha ? cellFor(own.finerAlpha->second) : new QTableWidgetItem;
        if (own.finerAlpha && own.finerAlpha->second.value) {
            finer->setText(finer->text().insert(finer->text().section(u'\n', 0, 0).size(),
                                                " " + toQString(wordsForAlpha(own.finerAlpha->first))));
        }
        int column = 0;
        for (QTableWidgetItem* item :
             {new QTableWidgetItem(toQString(dimension.title())),
              new QTableWidgetItem(QString::number(figures.alpha.n)),
              own.bounds ? cellFor(figures.prevalence) : new QTableWidgetItem, cellFor(figures.raw),
              cellFor(figures.alpha), finer,
              new QTableWidgetItem(unsure ? QString::number(*unsure, 'f', 2) : "")}) {
            m_figures->setItem(row, column++, item);
        }
        ++row;
    }
    m_figures->setCurrentCell(std::max(0, m_figures->currentRow()), 0);
    const Estimate& overall = comparison().overall;
    m_overall->setText(tr("Alpha on all four maxims together (MASI distance): %1, n %2. ")
                           .arg(toQString(overall.text()))
                           .arg(overall.n) +
                       tr("Ranges are 95% intervals over games. Only blind labels count, before "
                          "adjudication; unsure counts as missing."));
    showDimension();
}

void AgreementPanel::showDimension()
{
    const auto& [dimension, own] =
        *std::next(comparison().dimensions.begin(), std::max(0, m_figures->currentRow()));
    const QString title = toQString(dimension.title());
    QStringList lines;
    if (own.figures.fleissKappa.value) {
        lines << tr("Fleiss' kappa %1").arg(toQString(own.figures.fleissKappa.text()));
    }
    for (const auto& [first, second, pair] : own.pairs) {
        lines << tr("%1 and %2: Cohen's kappa %3, n %4")
                     .arg(toQString(first), toQString(second), toQString(pair.kappa.text()))
                     .arg(pair.kappa.n);
    }
    if (const std::string& why = own.figures.alpha.whyUndefined; !why.empty()) {
        lines << tr("Why a figure or an interval is missing: %1.").arg(toQString(why));
    }
    lines << tr(
        "Below, the rows are the labels of the first of each pair, and the columns those of the second.");
    m_pairs->setText(lines.join(u'\n'));
    QStringList categories;
    std::ranges::transform(own.categories, std::back_inserter(categories), toQString);
    const int size = static_cast<int>(categories.size());
    m_confusion->setFixedHeight(std::min(size, 6) * 26 + 42);
    m_confusion->horizontalHeader()->setMinimumSectionSize(70);
    m_confusion->setRowCount(size);
    m_confusion->setColumnCount(size + 1);
    m_confusion->setHorizontalHeaderLabels(QStringList{title} + categories);
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column <= size; ++column) {
            m_confusion->setItem(row, column,
                                 new QTableWidgetItem(column == 0
                                                          ? categories[row]
                                                          : QString::number(own.confusion[row][column - 1])));
        }
    }
    m_listTitle->setText((dimension.maxim() ? tr("%1 on %2 or its kind") : tr("%1 on %2"))
                             .arg(toQString(counted(own.disagreements.size(), "disagreement")), title) +
                         (own.disagreements.size() > listedDisagreements
                              ? tr(", of which the first %1:").arg(listedDisagreements)
                              : ""));
    m_disagreements->clear();
    for (const Disagreement& one :
         std::span(own.disagreements).first(std::min(own.disagreements.size(), listedDisagreements))) {
        QStringList values;
        std::ranges::transform(one.values, std::back_inserter(values), [](const auto& value) {
            return toQString(value.first + ": " + value.second);
        });
        const auto place = m_measured.places.find(one.utteranceId);
        auto* item = new QListWidgetItem(
            (place != m_measured.places.end() ? place->second.text : toQString(one.utteranceId)) + "\n" +
                values.join(" · "),
            m_disagreements);
        item->setData(Qt::UserRole, toQString(one.utteranceId));
    }
}

} // namespace tacit::ui
