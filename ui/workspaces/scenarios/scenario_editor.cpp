#include "ui/workspaces/scenarios/scenario_editor.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/stage/build_bar.h"
#include "ui/stage/readings_bar.h"
#include "ui/stage/wall_card.h"

#include "ui/stage/table_look.h"
#include <QtWidgets>

namespace tacit::ui {
namespace {

using speaker::Omission;
using speaker::TrialKind;

constexpr std::array<std::pair<TrialKind, Omission>, 5> itemKinds{{{TrialKind::Full, Omission::Nothing},
                                                                   {TrialKind::Contextual, Omission::Color},
                                                                   {TrialKind::Contextual, Omission::Count},
                                                                   {TrialKind::Cancelled, Omission::Color},
                                                                   {TrialKind::Cancelled, Omission::Count}}};

} // namespace

ScenarioEditor::ScenarioEditor(Renderer& renderer, QWidget* parent)
    : QWidget(parent), m_title(makeElidedLabel("heading")), m_banner(new Banner("editorBanner")),
      m_undo(makeToolButton("undoEdit", "arrow-counterclockwise", tr("Undo (Ctrl+Z)"))),
      m_redo(makeToolButton("redoEdit", "arrow-clockwise", tr("Redo (Ctrl+Shift+Z)"))),
      m_items(new QListWidget), m_level(makeComboBox("generateLevel")), m_part(makeComboBox("editedPart")),
      m_view(new SceneView(renderer)), m_tools(new BuildBar(m_view)),
      m_id(makeLineEdit("itemId", tr("Name"))),
      m_turns(makeSpinBox("turnLimit", 1, maxTurns, director::Settings{}.turns)),
      m_kind(makeComboBox("itemKind")), m_text(new QPlainTextEdit), m_readings(new ReadingsBar),
      m_warnings(new Banner("itemWarnings"))
{
    QHBoxLayout* cards = rowOf({makeItemsCard(), makeBoardCard(), makeDetailsCard(renderer)}, 10);
    cards->setStretch(1, 1);
    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(makeHeader());
    column->addWidget(m_banner);
    column->addLayout(cards, 1);
    edit(m_draft, {}, {});
}

QLayout* ScenarioEditor::makeHeader()
{
    QPushButton* saveAs = makeButton("saveScenarioAs", tr("Save as…"));
    QPushButton* keep = makeButton("saveScenario", tr("Save"));
    QPushButton* play = makePrimaryButton("playScenario", tr("Play it"), "play-fill");
    connect(m_undo, &QToolButton::clicked, this, [this] { change([this] { m_draft.undo(); }); });
    connect(m_redo, &QToolButton::clicked, this, [this] { change([this] { m_draft.redo(); }); });
    connect(saveAs, &QPushButton::clicked, this, [this] { save(true); });
    connect(keep, &QPushButton::clicked, this, [this] { save(false); });
    connect(play, &QPushButton::clicked, this, [this] { save(false) ? emit playWanted(m_path) : void(); });
    for (const auto& [key, button] :
         {std::pair<QKeySequence::StandardKey, QAbstractButton*>{QKeySequence::Undo, m_undo},
          {QKeySequence::Redo, m_redo},
          {QKeySequence::Save, keep}}) {
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QAbstractButton::click);
    }
    QHBoxLayout* row = rowOf({m_title, m_undo, m_redo, saveAs, keep, play});
    row->setStretch(0, 1);
    return row;
}

QWidget* ScenarioEditor::makeItemsCard()
{
    QHBoxLayout* tools = rowOf({makeLabel(tr("Items"), "strong"), nullptr}, 0);
    for (const auto& [name, icon, text, work] :
         {std::tuple{"addItem", "plus-lg", tr("Add an empty item"), &ScenarioDraft::addBlank},
          {"copyItem", "layout-split", tr("Duplicate this item"), &ScenarioDraft::duplicate},
          {"removeItem", "trash3", tr("Remove this item"), &ScenarioDraft::remove}}) {
        QToolButton* button = makeToolButton(name, icon, text);
        connect(button, &QToolButton::clicked, this,
                [this, own = work] { change([&] { (m_draft.*own)(); }); });
        tools->addWidget(button);
    }
    QSpinBox* seed = makeSpinBox("generateSeed", 0, 999'999'999, 1);
    QPushButton* generate = makeButton("generateItem", tr("Generate one"));
    seed->setPrefix(tr("Seed "));
    seed->setAccessibleName(tr("Seed"));
    m_level->addItems(
        {tr("Easy: 6 pieces"), tr("Medium: 10 pieces"), tr("Hard: 15 pieces"), tr("As published")});
    m_level->setAccessibleName(tr("Level"));
    m_items->setObjectName("items");
    m_items->setAccessibleName(tr("Items"));
    m_items->setProperty("role", "side");
    m_items->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_items, &QListWidget::currentRowChanged, this,
            [this](int row) { change([&] { m_draft.select(row); }); });
    connect(generate, &QPushButton::clicked, this, [this, seed] {
        change([&] {
            m_draft.generate(Seed{static_cast<std::uint64_t>(seed->value())},
                             static_cast<director::Level>(m_level->currentIndex()));
        });
        seed->stepUp();
    });
    QFrame* card = makeFrame("card");
    card->setFixedWidth(200);
    QVBoxLayout* column = columnIn(card, 10, 6);
    column->addLayout(tools);
    column->addWidget(m_items, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_level, seed, generate}) {
        column->addWidget(widget);
    }
    return card;
}

QWidget* ScenarioEditor::makeBoardCard()
{
    m_part->addItems({tr("Building the goal"), tr("Building the start")});
    m_part->setAccessibleName(tr("Which board"));
    m_view->setObjectName("board");
    m_view->setAccessibleName(tr("The board in 3D"));
    m_tools->useForEditing();
    connect(m_part, &QComboBox::currentIndexChanged, this, &ScenarioEditor::refresh);
    connect(m_tools, &BuildBar::changed, this, &ScenarioEditor::takeBuilding);
    QVBoxLayout* column = columnIn(makeFrame("card"), 10, 8);
    column->addWidget(m_part);
    column->addWidget(m_view, 1);
    column->addWidget(m_tools);
    return column->parentWidget();
}

QWidget* ScenarioEditor::makeDetailsCard(Renderer& renderer)
{
    m_id->setAccessibleName(tr("The item's name"));
    m_turns->setPrefix(tr("Check against "));
    m_turns->setSuffix(tr(" turns"));
    m_turns->setAccessibleName(tr("The turn limit to check against"));
    m_kind->addItems({tr("Says everything"), tr("No color; the goal is as context suggests"),
                      tr("No count; the goal is as context suggests"),
                      tr("No color; the goal cancels the context"),
                      tr("No count; the goal cancels the context")});
    m_kind->setAccessibleName(tr("Kind of item"));
    m_text->setObjectName("itemText");
    m_text->setAccessibleName(tr("The instruction"));
    m_text->setPlaceholderText(tr("The instruction. Its readings appear below."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(96);
    m_readView = new SceneView(renderer);
    m_readView->setObjectName("itemReadings");
    m_readView->setAccessibleName(tr("The readings, on the start"));
    columnIn(m_readView, 0, 0)->addWidget(m_readings, 0, Qt::AlignTop);
    linkPoses(m_view, m_readView);
    connect(m_id, &QLineEdit::textEdited, this,
            [this](const QString& id) { change([&] { m_draft.setId(id.toStdString()); }); });
    connect(m_text, &QPlainTextEdit::textChanged, this,
            [this] { change([this] { m_draft.setText(m_text->toPlainText().toStdString()); }); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        change([&] { m_draft.setKind(itemKinds.at(index).first, itemKinds.at(index).second); });
    });
    connect(m_turns, &QSpinBox::valueChanged, this, &ScenarioEditor::refresh);
    connect(m_readings, &ReadingsBar::changed, this, [this] {
        m_readView->setGhosts(m_readings->ghosts());
        m_readView->setOverlay({.marks = m_readings->marks()});
    });
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 10, 8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_id, m_turns, m_kind, m_text, m_warnings}) {
        column->addWidget(widget);
    }
    column->addWidget(m_readView, 100);
    for (WallCardWidget*& wall : m_walls) {
        wall = new WallCardWidget;
        wall->setSecondCaption(tr("Start"));
        column->addWidget(wall);
    }
    column->addStretch(1);
    QFrame* card = makeFrame("card");
    card->setFixedWidth(350);
    columnIn(card, 0, 0)->addWidget(makeScrollArea(content));
    return card;
}

void ScenarioEditor::edit(ScenarioDraft draft, const QString& path, const QString& folder)
{
    m_draft = std::move(draft);
    m_path = path;
    m_folder = folder;
    m_banner->dismiss();
    m_tools->prepare(m_draft.rules());
    m_view->setPose(Pose::overview(m_draft.board(ItemPart::Goal).size()));
    refresh();
}

ItemPart ScenarioEditor::part() const
{
    return static_cast<ItemPart>(m_part->currentIndex());
}

void ScenarioEditor::change(const std::function<void()>& work)
{
    if (!m_isRefreshing) {
        work();
        refresh();
    }
}

void ScenarioEditor::takeBuilding()
{
    if (const Board* built = m_tools->draftBoard(); built != nullptr && *built != m_draft.board(part())) {
        change([&] { m_draft.setBoard(part(), *built); });
    }
    m_view->setGhosts(m_tools->ghosts());
    m_view->setCursorSquare(m_tools->cursorSquare());
}

void ScenarioEditor::showBoard()
{
    const Board board = m_draft.board(part());

    m_view->setBoard(board);
    m_view->setOverlay(seatOverlay({.world = m_draft.world()}, false));
    m_tools->endTurn();
    m_tools->setTurn({.building = BuildControls{board, m_draft.rules(), m_draft.world() == World::Walls}});
}

void ScenarioEditor::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::vector<std::string> ids = m_draft.ids();
    const speaker::Stimulus* stimulus = m_draft.stimulus();
    const QString name = m_path.isEmpty() ? (stimulus != nullptr ? tr("Items for the speaker game")
                                                                 : tr("Structures for the Director game"))
                                          : QFileInfo(m_path).fileName();
    m_title->setText(m_draft.isSaved() ? name : tr("%1 (not saved)").arg(name));
    m_undo->setEnabled(m_draft.canUndo());
    m_redo->setEnabled(m_draft.canRedo());
    while (m_items->count() != std::ssize(ids)) {
        m_items->count() < std::ssize(ids) ? m_items->addItem("") : delete m_items->takeItem(0);
    }
    for (int row = 0; row < m_items->count(); ++row) {
        m_items->item(row)->setText(toQString(ids[row]));
    }
    m_items->setCurrentRow(static_cast<int>(m_draft.current()));
    if (const QString id = toQString(ids[m_draft.current()]); m_id->text() != id) {
        m_id->setText(id);
    }
    showBoard();
    std::ranges::for_each(std::initializer_list<QWidget*>{m_kind, m_text, m_readView},
                          [&](QWidget* widget) { widget->setVisible(stimulus != nullptr); });
    std::ranges::for_each(
        std::initializer_list<QWidget*>{m_level, m_turns, m_walls[0], m_walls[1], m_walls[2]},
        [&](QWidget* widget) { widget->setVisible(stimulus == nullptr); });
    if (stimulus != nullptr) {
        if (m_text->toPlainText() != toQString(stimulus->text)) {
            m_text->setPlainText(toQString(stimulus->text));
        }
        m_kind->setCurrentIndex(static_cast<int>(
            std::ranges::find(itemKinds, std::pair(stimulus->kind, stimulus->omits)) - itemKinds.begin()));
        m_readView->setBoard(stimulus->start);
        m_readings->setReadings(m_draft.readings());
    }
    for (std::size_t index = 0; index < m_walls.size() && stimulus == nullptr; ++index) {
        const Viewpoint seat{directorSeats.at(index)};
        m_walls.at(index)->setCard(
            {{m_draft.board(ItemPart::Goal), seat}, {m_draft.board(ItemPart::Start), seat}}, false, false);
    }
    const std::vector<std::string> warnings = m_draft.warnings(m_turns->value());
    m_warnings->post(warnings.empty() ? Banner::Tone::Good : Banner::Tone::Warning,
                     warnings.empty() ? tr("No fault found.")
                                      : toQString(fmt::format("{}", fmt::join(warnings, "\n"))));
}

bool ScenarioEditor::mayDiscard()
{
    return m_draft.isSaved() || confirm(this, tr("Discard the changes to this scenario?"),
                                        tr("They are not saved."), tr("Discard"));
}

bool ScenarioEditor::save(bool asks)
{
    const QString path =
        asks || m_path.isEmpty()
            ? askWhereToSave(this,
                             QDir(m_folder).filePath(m_draft.stimulus() != nullptr ? "items" : "structures"),
                             "json")
            : m_path;
    if (path.isEmpty()) {
        return false;
    }
    try {
        m_draft.save(path);
    } catch (const std::runtime_error& error) {
        m_banner->post(Banner::Tone::Error, tr("Not saved. %1").arg(error.what()));
        return false;
    }
    m_path = path;
    m_banner->dismiss();
    refresh();
    return true;
}

} // namespace tacit::ui
