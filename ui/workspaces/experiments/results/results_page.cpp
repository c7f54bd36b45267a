#include "ui/workspaces/experiments/results/results_page.h"

#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"
#include "ui/workspaces/experiments/results/cases_panel.h"
#include "ui/workspaces/experiments/results/chart_view.h"
#include "ui/workspaces/experiments/results/figure_dialog.h"

#include "ui/kit/side_list.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QtWidgets>

namespace tacit::ui {
namespace {

QToolButton* makeTextTool(const QString& name, const QString& icon, const QString& text)
{
    QToolButton* button = makeToolButton(name, icon, text);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* makeCopyButton(const QString& name, const QString& text, const std::string& copied)
{
    QToolButton* button = makeTextTool(name, "clipboard-data", text);
    QObject::connect(button, &QToolButton::clicked, button,
                     [copied] { QGuiApplication::clipboard()->setText(toQString(copied)); });
    return button;
}

QWidget* passageCard(const Passage& passage)
{
    QVBoxLayout* card = columnIn(makeFrame("card"), 16, 8);
    QHBoxLayout* heading = rowOf({makeParagraph(toQString(passage.title), "heading"),
                                  makeCopyButton("copyPassage", ResultsPage::tr("Copy"), passage.text)});
    heading->setStretch(0, 1);
    card->addLayout(heading);
    QLabel* text = makeParagraph(toQString(passage.text), "");
    text->setObjectName("passage");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    card->addWidget(text);
    return card->parentWidget();
}

QWidget* tableCard(const TextTable& table)
{
    const QString cell = QString("<td style='border-bottom: 1px solid %1; padding: 5px 10px 5px 0;%2'>")
                             .arg(themeColor("border").name());
    QString rows;
    const auto addRow = [&](const std::vector<std::string>& cells, const QString& look) {
        rows += "<tr>";
        for (const std::string& text : cells) {
            // A hash is one long word, which could not otherwise be broken.
            static const QRegularExpression longRun("([0-9a-f]{32})(?=[0-9a-f])");
            rows += cell.arg(look) + toQString(markupText(text)).replace(longRun, "\\1&#8203;") + "</td>";
        }
        rows += "</tr>";
    };
    addRow(table.header, " font-weight: 600; color: " + themeColor("muted").name());
    std::ranges::for_each(table.rows, [&](const auto& row) { addRow(row, ""); });
    QLabel* grid = makeParagraph(
        "<table width='100%' cellspacing='0' style='border-collapse: collapse; font-size: 12px'>" + rows +
            "</table>",
        "");
    grid->setTextFormat(Qt::RichText);
    grid->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QVBoxLayout* card = titledCard(toQString(table.title));
    card->addWidget(grid);
    if (!table.note.empty()) {
        card->addWidget(makeParagraph(toQString(table.note), "caption"));
    }
    return card->parentWidget();
}

} // namespace

ResultsPage::ResultsPage(QWidget* parent)
    : QWidget(parent), m_banner(new Banner("resultsBanner")), m_job(m_banner),
      m_title(makeElidedLabel("title")), m_save(makeButton("saveReport", tr("Save the report"), "download")),
      m_sections(new QListWidget), m_scroll(makeScrollArea(new QWidget)), m_cases(new CasesPanel)
{
    QPushButton* back = makeButton("leaveResults", tr("Back"), "arrow-left");
    m_save->setMenu(new QMenu(m_save));
    m_save->menu()->addAction(tr("A page for any browser…"), this, [this] {
        save("report", "html", [this](const QString& path) { saveText(path, reportHtml(*m_report)); });
    });
    m_save->menu()->addAction(tr("JSON…"), this, [this] {
        save("report", "json",
             [this](const QString& path) { saveText(path, dumpJson(m_report->json, 2) + "\n"); });
    });
    m_sections->setObjectName("sections");
    m_sections->setAccessibleName(tr("Sections"));
    styleSideList(*m_sections);
    // A scroll bar that came and went would change the width, and with it the charts' heights.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QFrame* contents = makeFrame("card");
    contents->setFixedWidth(210);
    columnIn(contents, 6, 0)->addWidget(m_sections);
    QHBoxLayout* header = rowOf({back, m_title, m_save}, 12);
    header->setStretch(1, 1);
    QVBoxLayout* column = columnIn(this, 12, 10);
    column->addLayout(header);
    column->addWidget(m_banner);
    column->addLayout(rowOf({contents, m_scroll, m_cases}, 10), 1);
    connect(back, &QPushButton::clicked, this, [this] {
        m_job.stop();
        emit backWanted();
    });
    connect(m_sections, &QListWidget::currentRowChanged, this, &ResultsPage::showSection);
    connect(m_cases, &CasesPanel::openWanted, this, &ResultsPage::openWanted);
    connect(&Theme::instance(), &Theme::changed, this, [this] { showSection(m_sections->currentRow()); });
}

void ResultsPage::showResultsOf(const Source& source)
{
    setReport(nullptr);
    m_job.start(
        tr("Working out the results…"),
        [source](const KeepGoing& keepGoing) {
            GameFolder folder = source(keepGoing);
            auto report = std::make_shared<const Report>(reportOn(folder, Thresholds::current(), keepGoing));
            return std::pair(std::move(report), std::move(folder));
        },
        [this](const auto& done) {
            setReport(done.first);
            postOutcome(*m_banner, {}, done.second.errors, done.second.warnings);
        });
}

void ResultsPage::showFolder(const QString& folder)
{
    showResultsOf([folder](const KeepGoing& keepGoing) { return scanFolder(folder, keepGoing); });
}

void ResultsPage::clear()
{
    m_job.stop();
    setReport(nullptr);
}

void ResultsPage::setReport(std::shared_ptr<const Report> report)
{
    m_sections->clear();
    showSection(-1);
    m_report = std::move(report);
    m_save->setEnabled(m_report != nullptr);
    m_title->setText(m_report ? toQString(m_report->title) : tr("Results"));
    if (!m_report) {
        return;
    }
    for (const ReportSection& section : m_report->sections) {
        m_sections->addItem(toQString(section.title));
    }
    m_saveFolder = m_report->games.empty() ? "" : QFileInfo(m_report->games.front().path).path();
    const Json& counts = m_report->json["games"];
    // The page opens at the findings. It opens at the first section instead if the report is very short, or
    // if some games are unfinished or set aside, which the reader should know first.
    const bool isWhole =
        counts["finished"] == counts["total"] && counts["set_aside"] == 0 && m_report->sections.size() > 2;
    m_sections->setCurrentRow(isWhole ? 1 : 0);
}

void ResultsPage::showSection(int row)
{
    m_cases->hide();
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 10);
    for (const ReportBlock& block :
         row < 0 ? std::span<const ReportBlock>() : std::span(m_report->sections.at(row).blocks)) {
        column->addWidget(std::visit(
            Overloaded{[](const std::string& text) -> QWidget* { return makeParagraph(toQString(text)); },
                       [this](const Chart& chart) { return cardFor(chart); },
                       [](const Passage& passage) { return passageCard(passage); },
                       [](const TextTable& table) { return tableCard(table); }},
            block));
    }
    column->addStretch(1);
    m_scroll->setWidget(content);
}

QWidget* ResultsPage::cardFor(const Chart& chart)
{
    QHBoxLayout* heading = rowOf({makeParagraph(toQString(chart.title), "heading")}, 2);
    heading->setStretch(0, 1);
    heading->addWidget(makeCopyButton("copyFinding", tr("Copy the finding"), chart.finding));
    QToolButton* figure = makeTextTool("exportFigure", "download", tr("Export the figure…"));
    heading->addWidget(figure);
    connect(figure, &QToolButton::clicked, this,
            [this, &chart] { (new FigureDialog(chart, m_saveFolder, this))->open(); });
    auto* view = new ChartView(chart);
    connect(view, &ChartView::chosen, this,
            [this, &chart](const Datum& datum) { m_cases->showCases(m_report, chart, datum); });
    QLabel* finding = makeParagraph(toQString(chart.finding), "callout");
    finding->setObjectName("finding");
    finding->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 16, 8);
    column->addLayout(heading);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             finding, view, makeParagraph(toQString(fullNoteOf(chart)), "caption")}) {
        column->addWidget(widget);
    }
    return card;
}

void ResultsPage::save(const QString& name, const QString& suffix,
                       const std::function<void(const QString&)>& write)
{
    const QString path = askWhereToSave(this, QDir(m_saveFolder).filePath(name), suffix);
    if (path.isEmpty()) {
        return;
    }
    m_banner->attempt([&] {
        write(path);
        m_saveFolder = QFileInfo(path).path();
        m_banner->post(Banner::Tone::Good, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace tacit::ui
