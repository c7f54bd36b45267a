#include "ui/workspaces/experiments/results/cases_panel.h"

#include "base/text_file.h"
#include "charts/chart_drawing.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

/// The list model of the cases behind one figure, highest value first. It keeps the report alive, because the
/// cases refer to the report's games.
class CasesModel : public QAbstractListModel {
public:
    CasesModel(std::shared_ptr<const Report> report, Cases cases, Scale scale, QObject* parent)
        : QAbstractListModel(parent), m_report(std::move(report)), m_cases(std::move(cases)),
          m_isYesOrNo(scale != Scale::Points && std::ranges::all_of(m_cases, [](const Observed& own) {
                          return own.turn > 0 && (own.value == 0 || own.value == 1);
                      }))
    {
        std::ranges::stable_sort(m_cases, std::greater{}, &Observed::value);
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_cases.size());
    }
    bool isYesOrNo() const { return m_isYesOrNo; }
    const Observed& caseAt(int row) const { return m_cases.at(row); }
    const GameListing& gameAt(int row) const { return m_report->games.at(caseAt(row).game); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Observed& own = caseAt(index.row());
        const GameListing& game = gameAt(index.row());
        const auto talk = m_report->turnWords.find(own.game);
        const QString words =
            talk != m_report->turnWords.end() && own.turn > 0 ? toQString(talk->second.at(own.turn - 1)) : "";
        if (role == Qt::SizeHintRole && !words.isEmpty()) {
            return QSize(0, 86);
        }
        if (role != Qt::DisplayRole) {
            return role == Qt::ToolTipRole ? plainToolTip(words.isEmpty() ? game.players : words)
                                           : QVariant();
        }
        const QString value = m_isYesOrNo ? (own.value > 0 ? CasesPanel::tr("Yes") : CasesPanel::tr("No"))
                                          : QString::number(own.value, 'g', 3);
        const QString turn = QString(", %1 %2").arg(game.turnName).arg(own.turn);
        return QString(value + " · " + game.item + (own.turn > 0 ? turn : "") +
                       (words.isEmpty() ? "" : "\n" + words));
    }

private:
    std::shared_ptr<const Report> m_report;
    Cases m_cases;
    bool m_isYesOrNo;
};

} // namespace

CasesPanel::CasesPanel(QWidget* parent)
    : QFrame(parent), m_title(makeParagraph({}, "caption")), m_list(new QListView)
{
    setProperty("role", "card");
    setFixedWidth(270);
    QToolButton* close = makeToolButton("closeCases", "x-lg", tr("Close this list"));
    m_list->setObjectName("cases");
    m_list->setAccessibleName(tr("The turns behind the figure"));
    m_list->setUniformItemSizes(true);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = columnIn(this, 12, 6);
    column->addLayout(rowOf({makeLabel(tr("Behind the figure"), "heading"), nullptr, close}));
    column->addWidget(m_title);
    column->addWidget(m_list, 1);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    onChosen(*m_list, [this](int row) {
        const auto* model = static_cast<const CasesModel*>(m_list->model());
        emit openWanted(model->gameAt(row).path, model->caseAt(row).turn);
    });
}

void CasesPanel::showCases(std::shared_ptr<const Report> report, const Chart& chart, const Datum& datum)
{
    const QAbstractItemModel* old = m_list->model();
    auto* model = new CasesModel(std::move(report), datum.figure.cases, chart.scale, this);
    m_list->setModel(model);
    delete old;
    m_title->setText(toQString(chart.title + "\n" + describeDatum(chart, datum)) + "\n" +
                     (model->isYesOrNo()
                          ? tr("“Yes” marks a turn in which it happened. Click one to replay it.")
                          : tr("Click one to replay it.")));
    show();
    m_list->setFocus();
}

} // namespace tacit::ui
