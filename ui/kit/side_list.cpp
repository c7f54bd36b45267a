#include "ui/kit/side_list.h"

#include "ui/kit/widgets.h"
#include "ui/style/theme.h"
#include <QStyledItemDelegate>

namespace tacit::ui {
namespace {

/// Makes a row as tall as its wrapped text. Qt would measure that without the row's padding, and cut it
/// short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr QSize padding(22, 16);
        const int room = static_cast<const QListWidget*>(parent())->viewport()->width() - padding.width();
        return {0, option.fontMetrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, index.data().toString())
                           .height() +
                       padding.height()};
    }
};

} // namespace

void styleSideList(QListWidget& list)
{
    list.setProperty("role", "side");
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setWordWrap(true);
    list.setResizeMode(QListView::Adjust);
    list.setItemDelegate(new WrappingDelegate(&list));
}

QWidget* makeSideList(const QString& title, QListWidget* list, std::initializer_list<QWidget*> buttons)
{
    list->setAccessibleName(title);
    styleSideList(*list);
    QFrame* card = makeFrame("card");
    columnIn(card, 6, 0)->addWidget(list);
    auto* side = new QWidget;
    side->setFixedWidth(284);
    QVBoxLayout* column = columnIn(side, 0, 8);
    column->addWidget(makeLabel(title, "display"));
    column->addWidget(card, 1);
    std::ranges::for_each(buttons, [column](QWidget* button) { column->addWidget(button); });
    return side;
}

void addSideHeading(QListWidget& list, const QString& text)
{
    auto* item = new QListWidgetItem(text, &list);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(textFont(TextSize::Caption, QFont::DemiBold));
    item->setForeground(themeColor("faint"));
}

QListWidgetItem* addSideEntry(QListWidget& list, const QString& text, const QString& entry)
{
    auto* item = new QListWidgetItem(text, &list);
    item->setData(Qt::UserRole, entry);
    item->setToolTip(plainToolTip(text));
    return item;
}

} // namespace tacit::ui
