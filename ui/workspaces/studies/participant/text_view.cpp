#include "ui/workspaces/studies/participant/text_view.h"

#include "base/text_file.h"
#include "studies/study_text.h"
#include "ui/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace tacit::ui {

StudyDocument::StudyDocument(QObject* parent) : QTextDocument(parent)
{
    setUndoRedoEnabled(false);
    setDefaultFont(textFont(TextSize::Heading));
    setDefaultStyleSheet("h1 { font-size: x-large; } h2 { font-size: large; } h3, h4 { font-size: medium; } "
                         "h1, h2, h3, h4 { margin: 18px 0 4px 0; } p, ul, ol, table { margin: 6px 0 8px 0; } "
                         "li { margin-bottom: 3px; } td, th { padding: 3px 14px 3px 0; }");
    setIndentWidth(24);
}

void StudyDocument::show(const std::string& text, bool isMarkdown, const QString& folder)
{
    m_folder = folder;
    if (isMarkdown) {
        setHtml(toQString(htmlOfMarkdown(text)));
    } else {
        setPlainText(toQString(text));
    }
}

QVariant StudyDocument::loadResource(int type, const QUrl& name)
{
    // Qt would look for the file itself if it were given no picture, so a fault gives a blank one.
    QImage picture(1, 1, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    try {
        picture = QImage::fromData(readPicture(m_folder, QUrl::fromPercentEncoding(name.toEncoded())));
        addResource(type, name, picture);
    } catch (const InputError&) {
        // The study's check names the fault.
    }
    return picture;
}

void StudyDocument::fitPictures(double width)
{
    std::vector<std::pair<int, QTextImageFormat>> pictures;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            for (int offset = 0; range.format.isImageFormat() && offset < range.length; ++offset) {
                pictures.emplace_back(block.position() + range.start + offset, range.format.toImageFormat());
            }
        }
    }
    for (auto& [position, format] : pictures) {
        format.setWidth(
            std::min<double>(width, resource(ImageResource, format.name()).value<QImage>().width()));
        QTextCursor cursor(this);
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

TextView::TextView(Fit fit) : m_document(new StudyDocument(this))
{
    setDocument(m_document);
    setOpenLinks(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(fit == Fit::Page ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    setFont(textFont(TextSize::Heading));
    setStyleSheet("QTextBrowser { font-size: 16px; }");
    m_document->setDocumentMargin(fit == Fit::Page ? 0 : 14);
    if (fit == Fit::Page) {
        setProperty("role", "page");
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFocusPolicy(Qt::NoFocus);
        connect(m_document->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 2); });
    }
}

void TextView::showText(const std::string& text, bool isMarkdown, const QString& folder)
{
    m_document->show(text, isMarkdown, folder);
    m_document->fitPictures(viewport()->width() - 2 * m_document->documentMargin());
}

void TextView::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        m_document->fitPictures(viewport()->width() - 2 * m_document->documentMargin());
    }
    QTextBrowser::resizeEvent(event);
}

} // namespace tacit::ui
