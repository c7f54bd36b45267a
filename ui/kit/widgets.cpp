#include "ui/kit/widgets.h"

#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace tacit::ui {
namespace {

/// A label that cuts its text short with an ellipsis when it does not fit.
class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

QLabel* makeElidedLabel(const char* role)
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    // One long word must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& icon)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon));
        button->setIconSize({19, 15});
    }
    return button;
}

QPushButton* makePrimaryButton(const QString& name, const QString& text, const QString& icon)
{
    QPushButton* button = makeButton(name, text, icon);
    button->setProperty("role", "primary");
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon, "onAccent"));
    }
    return button;
}

QToolButton* makeToolButton(const QString& name, const QString& icon, const QString& description)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setIconSize({16, 16});
    button->setMinimumSize(30, 30);
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon));
    }
    return button;
}

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QPlainTextEdit* makeReadOnlyText(const QString& name, const QString& description)
{
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(description);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    return text;
}

void styleTable(QTableView& table, int rowHeight)
{
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(rowHeight);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setHighlightSections(false);
}

QComboBox* makeComboBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    return box;
}

QSpinBox* makeSpinBox(const QString& name, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QVBoxLayout* titledCard(const QString& title)
{
    QVBoxLayout* column = columnIn(makeFrame("card"), 16, 10);
    column->addWidget(makeLabel(title, "heading"));
    return column;
}

QFrame* makeFrame(const char* role)
{
    auto* frame = new QFrame;
    frame->setProperty("role", role);
    return frame;
}

QScrollArea* makeScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            row->addStretch(1);
        } else {
            row->addWidget(widget);
        }
    }
    return row;
}

QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(spacing);
    return column;
}

QVBoxLayout* pageColumnIn(QWidget* page)
{
    auto* content = new QWidget;
    content->setMaximumWidth(1320);
    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->setContentsMargins(32, 24, 32, 24);
    row->addWidget(content);
    columnIn(page, 0, 0)->addWidget(makeScrollArea(centred));
    return columnIn(content, 0, 14);
}

int utf16Offset(const QString& text, std::size_t codePoints)
{
    int offset = 0;
    for (; codePoints > 0 && offset < text.size(); --codePoints) {
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    }
    return offset;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString literally(QString text)
{
    return text.replace(u'&', "&&");
}

void onChosen(QAbstractItemView& view, const std::function<void(int row)>& act)
{
    const auto choose = [&view, act] {
        if (view.currentIndex().isValid()) {
            act(view.currentIndex().row());
        }
    };
    QObject::connect(&view, &QAbstractItemView::clicked, &view, choose);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(key, &view, choose, Qt::WidgetShortcut);
    }
}

} // namespace tacit::ui
