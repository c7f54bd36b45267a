#include "ui/shell/help.h"

#include "formats/data_files.h"
#include "formats/text_file.h"
#include "record/header.h"
#include "ui/annotate/codebook_panel.h"
#include "ui/style/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

QVBoxLayout* helpDialog(QWidget* parent, const QString& title, QSize size)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size.boundedTo(parent->size() - QSize(40, 40)));
    return columnIn(dialog, 12, 8);
}

/// Markdown comes without room between its paragraphs, or in its tables' cells.
void spaceOut(QTextDocument& document)
{
    for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
        if (auto* table = qobject_cast<QTextTable*>(part.currentFrame())) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorder(0);
            format.setBottomMargin(12);
            table->setFormat(format);
        } else if (const QTextBlock block = part.currentBlock();
                   block.isValid() && !block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 8);
            format.setBottomMargin(8);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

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

void showManual(QWidget* parent, const QString& page)
{
    QVBoxLayout* column = helpDialog(parent, QObject::tr("Manual"), {1040, 700});
    auto* pages = new QListWidget;
    auto* browser = new QTextBrowser;
    pages->setProperty("role", "side");
    pages->setAccessibleName(QObject::tr("Pages"));
    pages->setFixedWidth(210);
    pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    browser->setObjectName("manual");
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(18);
    const QDir docs(shippedDataFolder() + "/docs");
    for (const QFileInfo& file : docs.entryInfoList({"*.md"}, QDir::Files, QDir::Name)) {
        QFile text(file.filePath());
        addSideEntry(*pages,
                     text.open(QIODevice::ReadOnly) ? QString::fromUtf8(text.readLine()).mid(2).trimmed()
                                                    : file.fileName(),
                     file.fileName());
    }
    pages->sortItems();
    QObject::connect(pages, &QListWidget::currentItemChanged, browser, [=](const QListWidgetItem* item) {
        browser->setSource(QUrl::fromLocalFile(docs.filePath(item->data(Qt::UserRole).toString())));
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser,
                     [browser] { spaceOut(*browser->document()); });
    column->addLayout(rowOf({pages, browser}));
    column->parentWidget()->show();
    // Its rows were measured before the style sheet gave them their padding.
    pages->doItemsLayout();
    for (int row = 0; row < pages->count(); ++row) {
        if (pages->item(row)->data(Qt::UserRole) == page) {
            pages->setCurrentRow(row);
        }
    }
}

void showCodebook(QWidget* parent)
{
    const Codebook& codebook = Codebook::current();
    QVBoxLayout* column = helpDialog(parent, QObject::tr("Codebook"), {560, 700});
    auto* panel = new CodebookPanel;
    panel->setCodebook(codebook);
    panel->setMaximumWidth(QWIDGETSIZE_MAX);
    column->addWidget(panel);
    column->parentWidget()->show();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, QObject::tr("About Tacit"),
        QObject::tr(
            "Tacit %1\n\nA lab for studying whether a listener understands what a speaker meant.\n\nIt uses "
            "Qt %2. The manual's page on architecture lists the licences of its dependencies.")
            .arg(toQString(programVersion()), qVersion()));
}

void searchCommands(QWidget* window)
{
    const std::vector<FoundCommand> commands = commandsIn(*window);
    QVBoxLayout* column = helpDialog(window, QObject::tr("Search commands"), {560, 420});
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
