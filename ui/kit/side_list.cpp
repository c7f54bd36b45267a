#include "ui/kit/side_list.h"

#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

namespace tacit::ui {

QWidget* makeSideList(const QString& title, QListWidget* list, std::initializer_list<QWidget*> buttons)
{
    list->setAccessibleName(title);
    list->setProperty("role", "side");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
