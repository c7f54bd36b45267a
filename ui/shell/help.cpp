#include "ui/shell/help.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "record/header.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/side_list.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/annotate/codebook_panel.h"

#include <QtWidgets>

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

} // namespace

void showManual(QWidget* parent, const QString& page)
{
    QVBoxLayout* column = makeDialog(parent, QObject::tr("Manual"), {1090, 660});
    auto* pages = new QListWidget;
    auto* browser = new QTextBrowser;
    pages->setProperty("role", "side");
    pages->setAccessibleName(QObject::tr("Pages"));
    pages->setFixedWidth(250);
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
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [=](const QUrl& source) {
        spaceOut(*browser->document());
        fitPictures(*browser->document(), docs);
        const QSignalBlocker quiet(pages);
        for (int row = 0; row < pages->count(); ++row) {
            if (pages->item(row)->data(Qt::UserRole) == source.fileName()) {
                pages->setCurrentRow(row);
            }
        }
    });
    column->addLayout(rowOf({pages, browser}));
    column->parentWidget()->show();
    // The list's rows were measured before the style sheet gave them their padding.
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
    QVBoxLayout* column = makeDialog(parent, QObject::tr("Codebook"), {560, 660});
    QComboBox* kind = makeComboBox("codebookKind");
    kind->setAccessibleName(QObject::tr("The kind of talk"));
    kind->addItems({QObject::tr("For block games"), QObject::tr("For talk with no board")});
    auto* panel = new CodebookPanel;
    panel->setCodebook(codebook, true);
    QObject::connect(kind, &QComboBox::currentIndexChanged, panel,
                     [panel, &codebook](int index) { panel->setCodebook(codebook, index == 0); });
    column->addWidget(kind);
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

} // namespace tacit::ui
