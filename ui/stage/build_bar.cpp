#include "ui/stage/build_bar.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

#include <QKeyEvent>

namespace tacit::ui {
namespace {

/// A color is chosen by the initial of its English name, whatever the language, so that no two share a key.
QChar keyOfColor(Color color)
{
    return QChar(nameOf(color).front()).toUpper();
}

QIcon swatchIcon(Color color, const Phrases& phrases)
{
    constexpr int pixels = 66;
    QPixmap pixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brickColor(color));
    painter.drawRoundedRect(pixmap.rect(), 13, 13);
    QFont font = textFont(TextSize::Caption, QFont::Bold);
    font.setPixelSize(36);
    painter.setFont(font);
    painter.setPen(brickInk(color));
    painter.drawText(pixmap.rect(), Qt::AlignCenter, brickLetter(color, phrases));
    return {pixmap};
}

} // namespace

BuildBar::BuildBar(SceneView* view, Phrases phrases, QWidget* parent)
    : QWidget(parent), m_phrases(std::move(phrases)), m_view(view),
      m_large(makeToolButton("large", {}, m_phrases("build.large_help"))),
      m_turn(makeToolButton("turn", "arrow-clockwise", m_phrases("build.turn_help"))),
      m_remove(makeToolButton("remove", "eraser", m_phrases("build.remove_help"))),
      m_undo(makeToolButton("undo", "arrow-counterclockwise", m_phrases("build.undo_help"))),
      m_submit(makePrimaryButton("submit", m_phrases("build.submit"), "check-lg")),
      m_hint(makeParagraph({}, "caption")), m_confidence(makeComboBox("confidence")),
      m_keep(makeButton("keepInterpretation", m_phrases("build.keep"), "plus-lg")),
      m_try(makeButton("tryMove", m_phrases("build.try")))
{
    m_large->setText(m_phrases("build.large"));
    m_undo->setText(m_phrases("build.undo"));
    m_undo->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_large->setCheckable(true);
    m_remove->setCheckable(true);
    m_hint->setObjectName("buildHint");
    QHBoxLayout* row = rowOf({}, 2);
    addSwatches(row);
    row->addSpacing(6);
    row->addLayout(rowOf({m_large, m_turn, m_remove, nullptr, m_undo, m_submit}, 4), 1);
    QVBoxLayout* column = columnIn(this, 0, 4);
    column->addLayout(row);
    column->addLayout(makeExtras());

    const auto onClick = [this](QAbstractButton* button, auto change) {
        connect(button, &QAbstractButton::clicked, this, [this, change] {
            change();
            refresh();
        });
    };
    onClick(m_large, [this] {
        m_tool.size = m_large->isChecked() ? PieceSize::Large : PieceSize::Small;
        m_tool.kind = MoveKind::Place;
    });
    onClick(m_turn, [this] { m_tool.turns = (m_tool.turns + 1) % 4; });
    onClick(m_remove, [this] { m_tool.kind = m_remove->isChecked() ? MoveKind::Remove : MoveKind::Place; });
    onClick(m_undo, [this] { m_draft->undo(); });
    connect(m_submit, &QPushButton::clicked, this, [this] { emit submitted(*submission()); });
    connect(view, &SceneView::hovered, this, [this](std::optional<Column> square) {
        if (std::exchange(m_cursor, square) != square && isEnabled()) {
            emit changed();
        }
    });
    connect(view, &SceneView::clicked, this, [this](Column square, Qt::MouseButton button) {
        m_cursor = square;
        use(button == Qt::RightButton ? BuildTool{MoveKind::Remove} : m_tool);
    });
    view->installEventFilter(this);
    setEnabled(false);
}

QLayout* BuildBar::makeExtras()
{
    m_confidence->addItem(m_phrases("build.confidence_question"));
    for (int rating = 1; rating <= highestConfidence; ++rating) {
        m_confidence->addItem(m_phrases(fmt::format("build.confidence_{}", rating)));
    }
    m_confidence->setAccessibleName(m_phrases("build.confidence"));
    m_confidence->setMinimumContentsLength(14);
    connect(m_confidence, &QComboBox::currentIndexChanged, this, &BuildBar::refresh);
    connect(m_try, &QPushButton::clicked, this, [this] { emit submitted(*m_draft->trial()); });
    connect(m_keep, &QPushButton::clicked, this, [this] {
        m_draft->keep();
        refresh();
    });
    QHBoxLayout* row = rowOf({m_hint, m_keep, m_try, m_confidence});
    row->setStretch(0, 1);
    return row;
}

std::optional<Action> BuildBar::submission() const
{
    const int rating = m_confidence->currentIndex();
    return m_draft ? m_draft->action(rating > 0 ? std::optional(rating) : std::nullopt) : std::nullopt;
}

void BuildBar::addSwatches(QLayout* row)
{
    for (const Color color : allOf<Color>()) {
        const QString name = toQString(nameOf(color));
        QToolButton* swatch =
            makeToolButton(name, {},
                           m_phrases("board.with_key", {{"action", m_phrases.named("color.", nameOf(color))},
                                                        {"key", QString(keyOfColor(color))}}));
        swatch->setProperty("role", "swatch");
        swatch->setIcon(swatchIcon(color, m_phrases));
        swatch->setIconSize({22, 22});
        swatch->setFixedSize(32, 32);
        swatch->setCheckable(true);
        connect(swatch, &QToolButton::clicked, this, [this, color] {
            m_tool.color = color;
            m_tool.kind = MoveKind::Place;
            refresh();
        });
        m_swatches[color] = swatch;
        row->addWidget(swatch);
    }
}

void BuildBar::prepare(const BuildRules& rules)
{
    for (const auto& [color, swatch] : m_swatches) {
        swatch->setVisible(rules.allows(color));
    }
    m_large->setVisible(rules.largePieces);
    m_turn->setVisible(rules.largePieces);
    m_tool = {};
    m_cursor.reset();
    m_controls = {};
    endTurn();
}

void BuildBar::useForEditing()
{
    m_submit->hide();
    m_undo->hide();
}

void BuildBar::setTurn(const Controls& controls)
{
    const bool builds = controls.building.has_value();
    if (builds == isEnabled()) {
        return;
    }
    m_controls = controls.building.value_or(m_controls);
    m_mayTry = controls.mayTry;
    if (builds && !m_draft) {
        m_draft.emplace(m_controls, m_phrases);
    }
    setEnabled(builds);
    if (builds && !m_submit->isHidden()) {
        m_view->setFocus();
    }
    refresh();
}

void BuildBar::endTurn()
{
    m_draft.reset();
    m_confidence->setCurrentIndex(0);
    setEnabled(false);
    refresh();
}

std::vector<Ghost> BuildBar::ghosts() const
{
    std::vector<Ghost> shown;
    if (const auto change = m_draft ? m_draft->lastChange() : std::nullopt;
        change && change->first == MoveKind::Remove && m_controls.isOneMove) {
        shown.push_back({change->second, {}, 0.15});
    }
    if (m_draft && cursorSquare()) {
        const auto [piece, refusal] = m_draft->preview(m_tool, *m_cursor);
        if (piece && m_tool.kind == MoveKind::Remove) {
            shown.push_back({*piece, Qt::white, 0.6});
        } else if (piece) {
            shown.push_back({*piece, refusal ? themeColor("faint") : QColor(), refusal ? 0.3 : 0.5});
        }
    }
    return shown;
}

void BuildBar::use(BuildTool tool)
{
    if (!isEnabled() || !m_cursor) {
        return;
    }
    emit used();
    const auto [piece, refusal] = m_draft->use(tool, *m_cursor);
    refresh();
    if (refusal) {
        m_hint->setText(
            m_phrases("build.refused", {{"reason", m_phrases.named("refusal.", nameOf(*refusal))}}));
        if (piece) {
            m_view->shake(*piece);
        }
    }
}

void BuildBar::refresh()
{
    for (const auto& [color, swatch] : m_swatches) {
        swatch->setChecked(m_tool.kind == MoveKind::Place && color == m_tool.color);
    }
    m_large->setChecked(m_tool.size == PieceSize::Large);
    m_remove->setChecked(m_tool.kind == MoveKind::Remove);
    m_turn->setEnabled(m_tool.size == PieceSize::Large);
    m_undo->setEnabled(m_draft && !m_draft->isEmpty());
    m_submit->setEnabled(submission().has_value());
    m_confidence->setVisible(m_controls.needsRating);
    m_keep->setVisible(m_controls.takesLists);
    m_keep->setEnabled(m_undo->isEnabled() && m_draft->keptCount() + 1 < mostInterpretations);
    m_try->setVisible(m_controls.hasTries);
    m_try->setEnabled(m_draft && m_draft->trial() && m_mayTry);
    const bool moveIsMade = m_controls.isOneMove && m_undo->isEnabled();
    m_hint->setText(m_phrases(moveIsMade ? "build.hint_moved" : "build.hint"));
    if (m_draft && m_draft->keptCount() > 0) {
        m_hint->setText(m_phrases("build.hint_listed", {{"count", m_draft->keptCount()}}));
    }
    emit changed();
}

void BuildBar::moveCursor(int key)
{
    const BoardSize size = m_draft->board().size();
    if (!m_cursor) {
        m_cursor = Column{size.width / 2, size.depth / 2};
    } else {
        // The arrows follow the screen, from whichever side the board is seen.
        constexpr std::array<Column, 4> steps{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
        constexpr std::array<int, 4> keys{Qt::Key_Right, Qt::Key_Up, Qt::Key_Left, Qt::Key_Down};
        const Column step =
            steps.at((std::ranges::find(keys, key) - keys.begin() + qRound(m_view->pose().yaw / 90) + 4) % 4);
        m_cursor = Column{std::clamp(m_cursor->x + step.x, 0, size.width - 1),
                          std::clamp(m_cursor->z + step.z, 0, size.depth - 1)};
    }
    emit changed();
}

bool BuildBar::handleKey(const QKeyEvent& key)
{
    if (key.matches(QKeySequence::Undo)) {
        m_undo->click();
        return true;
    }
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return false;
    }
    std::map<int, QAbstractButton*> buttons{{Qt::Key_L, m_large},
                                            {Qt::Key_T, m_turn},
                                            {Qt::Key_X, m_remove},
                                            {Qt::Key_Return, m_submit},
                                            {Qt::Key_Enter, m_submit}};
    for (const auto& [color, swatch] : m_swatches) {
        buttons[keyOfColor(color).unicode()] = swatch;
    }
    if (const auto button = buttons.find(key.key()); button != buttons.end() && !button->second->isHidden()) {
        // A held Enter must not also submit the next trial.
        if (!key.isAutoRepeat()) {
            button->second->click();
        }
    } else if (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down) {
        moveCursor(key.key());
    } else if (key.key() == Qt::Key_Space && !m_cursor) {
        moveCursor(Qt::Key_Up);
    } else if (key.key() == Qt::Key_Space || key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) {
        use(key.key() == Qt::Key_Space ? m_tool : BuildTool{MoveKind::Remove});
    } else {
        return false;
    }
    return true;
}

bool BuildBar::eventFilter(QObject* watched, QEvent* event)
{
    const bool handled =
        event->type() == QEvent::KeyPress && isEnabled() && handleKey(*static_cast<QKeyEvent*>(event));
    return handled || QWidget::eventFilter(watched, event);
}

} // namespace tacit::ui
