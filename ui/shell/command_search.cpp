#include "ui/shell/command_search.h"

#include "ui/kit/dialogs.h"
#include "ui/kit/side_list.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

struct FoundCommand {
    QString text;
    std::function<void()> run;
};

void addCommandsOf(const QList<QAction*>& actions, const QString& path, std::vector<FoundCommand>& commands)
{
    for (QAction* action : actions) {
        const QString text = path + action->text().remove(u'&').section(u'\t', 0, 0);
        if (action->menu() != nullptr) {
            addCommandsOf(action->menu()->actions(), text + ": ", commands);
        } else if (action->isEnabled() && !action->isSeparator() && !action->text().isEmpty()) {
            commands.push_back(
                {text, [own = QPointer(action)] { own != nullptr ? own->trigger() : void(); }});
        }
    }
}

std::vector<FoundCommand> commandsIn(const QWidget& window)
{
    std::vector<FoundCommand> commands;
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        const QString text = button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
        const auto* push = qobject_cast<QPushButton*>(button);
        if (!button->isVisible() || !button->isEnabled() || text.isEmpty() ||
            button->property("role") == "rail") {
            continue;
        }
        if (push != nullptr && push->menu() != nullptr) {
            addCommandsOf(push->menu()->actions(), text + ": ", commands);
        } else {
            commands.push_back({text, [own = QPointer(button)] { own != nullptr ? own->click() : void(); }});
        }
    }
    addCommandsOf(window.findChild<QMenuBar*>()->actions(), {}, commands);
    return commands;
}

} // namespace

void searchCommands(QWidget* window)
{
    const std::vector<FoundCommand> commands = commandsIn(*window);
    QVBoxLayout* column = makeDialog(window, QObject::tr("Search commands"), {560, 420});
    auto* dialog = static_cast<QDialog*>(column->parentWidget());
    QLineEdit* query = makeLineEdit("commandQuery", QObject::tr("Type a command"));
    auto* list = new QListWidget;
    query->setAccessibleName(dialog->windowTitle());
    list->setObjectName("commands");
    list->setProperty("role", "side");
    list->setFocusPolicy(Qt::NoFocus);
    column->addWidget(query);
    column->addWidget(list);
    const auto filter = [list, commands](const QString& typed) {
        list->clear();
        for (int index = 0; index < std::ssize(commands); ++index) {
            if (std::ranges::all_of(typed.split(u' '), [&](const QString& word) {
                    return commands[index].text.contains(word, Qt::CaseInsensitive);
                })) {
                addSideEntry(*list, commands[index].text, QString::number(index));
            }
        }
        list->setCurrentRow(0);
    };
    const auto run = [=] {
        if (list->currentItem() != nullptr) {
            QTimer::singleShot(0, window, commands.at(list->currentItem()->data(Qt::UserRole).toInt()).run);
            dialog->accept();
        }
    };
    filter({});
    QObject::connect(query, &QLineEdit::textChanged, list, filter);
    QObject::connect(query, &QLineEdit::returnPressed, dialog, run);
    QObject::connect(list, &QListWidget::itemClicked, dialog, run);
    for (const int step : {-1, 1}) {
        new QShortcut(step < 0 ? Qt::Key_Up : Qt::Key_Down, dialog, [list, step] {
            list->setCurrentRow(std::max(0, std::min(list->currentRow() + step, list->count() - 1)));
        });
    }
    dialog->open();
    list->doItemsLayout();
}

} // namespace tacit::ui
