#include "ui/stage/interpretations_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"

#include <QtWidgets>

namespace tacit::ui {

InterpretationsPanel::InterpretationsPanel(Renderer& renderer, SceneView* leader, Phrases phrases,
                                           QWidget* parent)
    : QWidget(parent), m_phrases(std::move(phrases)), m_renderer(renderer), m_leader(leader),
      m_grid(new QGridLayout), m_none(makeButton("pickNone", m_phrases("pick.none")))
{
    auto* content = new QWidget;
    content->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addWidget(makeScrollArea(content), 1);
    column->addWidget(m_none, 0, Qt::AlignRight);
    connect(m_none, &QPushButton::clicked, this, [this] { emit picked({}); });
}

void InterpretationsPanel::addOption()
{
    const int number = static_cast<int>(m_options.size()) + 1;
    const Option option{
        new QWidget, new SceneView(m_renderer), makeParagraph({}, "caption"),
        makeButton(QString("pick%1").arg(number), m_phrases("pick.one", {{"number", number}}))};
    option.view->setObjectName(QString("interpretation%1").arg(number));
    option.view->setAccessibleName(m_phrases("pick.name", {{"number", number}}));
    option.view->setMinimumSize(120, 110);
    option.view->setPose(m_leader->pose());
    option.words->setFixedHeight(32);
    option.words->setAlignment(Qt::AlignTop);
    linkPoses(m_leader, option.view);
    QVBoxLayout* column = columnIn(option.card, 0, 4);
    column->addWidget(option.view, 1);
    column->addWidget(option.words);
    column->addWidget(option.pick);
    connect(option.pick, &QPushButton::clicked, this, [this, number] { emit picked({number}); });
    m_options.push_back(option);
}

void InterpretationsPanel::showList(const std::vector<Interpretation>& list, bool mayPick, bool letters)
{
    while (m_options.size() < list.size()) {
        addOption();
    }
    const int columns = list.size() == 2 || list.size() == 4 ? 2 : 3;
    for (int index = 0; index < std::ssize(m_options); ++index) {
        const Option& option = m_options[index];
        m_grid->removeWidget(option.card);
        if (index >= std::ssize(list)) {
            option.card->hide();
            continue;
        }
        const auto board = list[index].board();
        m_grid->addWidget(option.card, index / columns, index % columns);
        option.card->show();
        option.view->setBoard(board.value_or(Board(gridRules.size)));
        option.view->setOverlay({.letters = letters, .phrases = m_phrases});
        option.words->setText(QString("%1. %2").arg(index + 1).arg(board ? toQString(list[index].words)
                                                                         : m_phrases("pick.cannot_stand")));
        option.words->setToolTip(plainToolTip(option.words->text()));
        option.pick->setVisible(mayPick);
    }
    m_none->setVisible(mayPick);
}

} // namespace tacit::ui
