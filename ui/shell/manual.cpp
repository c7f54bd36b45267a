#include "ui/shell/manual.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/side_list.h"
#include "ui/kit/widgets.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"
#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tacit::ui {

namespace {

/// Adds room between paragraphs and inside table cells, which Qt's Markdown leaves out.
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

/// Shrinks the pictures to the width of the text.
void fitPictures(QTextDocument& document, const QDir& docs)
{
    constexpr int widest = 700;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (QTextImageFormat picture = range.format.toImageFormat(); picture.isValid()) {
                const QImage whole(docs.filePath(picture.name()));
                picture.setName("fitted:" + picture.name());
                // Qt would scale it roughly, which makes its text unreadable.
                document.addResource(
                    QTextDocument::ImageResource, picture.name(),
                    whole.scaledToWidth(qRound(widest * qApp->devicePixelRatio()), Qt::SmoothTransformation));
                picture.setWidth(widest);
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                cursor.setCharFormat(picture);
            }
        }
    }
}

constexpr int textRole = Qt::UserRole + 1;

QString textOfPage(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Lists the pages in the order and under the headings of the README's table of contents.
void listPages(QListWidget& pages, const QDir& docs)
{
    static const QRegularExpression link(R"(\]\(docs/([\w-]+\.md)\))");
    for (const QString& line :
         textOfPage(shippedDataFolder() + "/README.md").section("## Manual", 1).split(u'\n')) {
        if (line.contains(link)) {
            addSideHeading(pages, line.startsWith(u'|') ? line.section(u'|', 1, 1).trimmed()
                                                        : QObject::tr("Begin here"));
        }
        for (const auto& match : link.globalMatch(line)) {
            const QString text = textOfPage(docs.filePath(match.captured(1)));
            addSideEntry(pages, text.section(u'\n', 0, 0).mid(2), match.captured(1))->setData(textRole, text);
        }
    }
}

void selectPage(QListWidget& pages, const QString& name)
{
    pages.setCurrentIndex(
        pages.model()->match(pages.model()->index(0, 0), Qt::UserRole, name, 1, Qt::MatchExactly).value(0));
}

/// Marks each place where the page has one of the words.
void markWords(QTextBrowser& browser, const QStringList& words)
{
    QList<QTextEdit::ExtraSelection> marks;
    QTextCharFormat look;
    look.setBackground(themeColor("accent"));
    look.setForeground(themeColor("onAccent"));
    for (const QString& word : words) {
        for (QTextCursor found = browser.document()->find(word); !found.isNull();
             found = browser.document()->find(word, found)) {
            marks.push_back({found, look});
        }
    }
    browser.setExtraSelections(marks);
}

void scrollToFirstMark(QTextBrowser& browser)
{
    if (const auto marks = browser.extraSelections(); !marks.isEmpty()) {
        QTextCursor first = marks.front().cursor;
        first.clearSelection();
        browser.setTextCursor(first);
    }
}

/// Opens the next page that the search has left in the list, going round.
void openNextPage(QListWidget& pages)
{
    for (int step = 1; step <= pages.count(); ++step) {
        if (QListWidgetItem* item = pages.item((pages.currentRow() + step) % pages.count());
            !item->isHidden() && !item->data(Qt::UserRole).isNull()) {
            pages.setCurrentItem(item);
            return;
        }
    }
}

/// Leaves only the pages that have all the words, with their headings. Returns how many there are.
int keepPagesWith(QListWidget& pages, const QStringList& words)
{
    int count = 0;
    QListWidgetItem* heading = nullptr;
    for (int row = 0; row < pages.count(); ++row) {
        QListWidgetItem* item = pages.item(row);
        const QString text = item->data(textRole).toString();
        heading = item->data(Qt::UserRole).isNull() ? item : heading;
        item->setHidden(item == heading || !std::ranges::all_of(words, [&](const QString& word) {
                            return text.contains(word, Qt::CaseInsensitive);
                        }));
        if (heading != nullptr && !item->isHidden()) {
            heading->setHidden(false);
            ++count;
        }
    }
    return count;
}

} // namespace

void showManual(QWidget* parent, const QString& page)
{
    QVBoxLayout* column = makeDialog(parent, QObject::tr("Manual"), {1090, 660});
    auto* pages = new QListWidget;
    auto* browser = new QTextBrowser;
    QLineEdit* search = makeLineEdit("manualSearch", QObject::tr("Search the manual"));
    QLabel* found = makeLabel({}, "muted");
    QPushButton* back = makeButton("manualBack", QObject::tr("Back"), "arrow-left");
    styleSideList(*pages);
    pages->setObjectName("manualPages");
    pages->setAccessibleName(QObject::tr("Pages"));
    pages->setFixedWidth(270);
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(270);
    search->setClearButtonEnabled(true);
    search->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    back->setAutoDefault(false);
    back->setShortcut(QKeySequence::Back);
    browser->setObjectName("manual");
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(18);
    const QDir docs(shippedDataFolder() + "/docs");
    listPages(*pages, docs);
    const auto words = [search] { return search->text().split(u' ', Qt::SkipEmptyParts); };

    QObject::connect(pages, &QListWidget::currentItemChanged, browser, [=](const QListWidgetItem* item) {
        if (item != nullptr) {
            browser->setSource(QUrl::fromLocalFile(docs.filePath(item->data(Qt::UserRole).toString())));
            markWords(*browser, words());
            scrollToFirstMark(*browser);
        }
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [=](const QUrl& source) {
        spaceOut(*browser->document());
        fitPictures(*browser->document(), docs);
        const QSignalBlocker quiet(pages);
        selectPage(*pages, source.fileName());
    });
    QObject::connect(search, &QLineEdit::textChanged, browser, [=](const QString& text) {
        const int count = keepPagesWith(*pages, words());
        found->setText(text.trimmed().isEmpty() ? ""
                                                : QObject::tr("Found on %1. Enter opens the next one.")
                                                      .arg(toQString(counted(count, "page"))));
        markWords(*browser, words());
    });
    QObject::connect(new QShortcut(QKeySequence::Find, search), &QShortcut::activated, search,
                     qOverload<>(&QWidget::setFocus));
    QObject::connect(search, &QLineEdit::returnPressed, pages, [pages] { openNextPage(*pages); });
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);

    column->addLayout(rowOf({search, back, found, nullptr}));
    column->addLayout(rowOf({pages, browser}));
    column->parentWidget()->show();
    selectPage(*pages, page);
}

} // namespace tacit::ui
