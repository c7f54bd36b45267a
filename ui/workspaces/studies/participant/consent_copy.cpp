#include "ui/workspaces/studies/participant/consent_copy.h"

#include "base/text_file.h"
#include "ui/style/theme.h"
#include "ui/workspaces/studies/participant/text_view.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextCursor>

namespace tacit::ui {

void saveConsentCopy(const CheckedStudy& checked, const Participant* participant, const QString& path)
{
    const Study& study = checked.study;
    const Phrases& phrases = study.phrases();
    StudyDocument document;
    document.setDefaultFont(printFont(TextSize::Body));
    document.show(study.consent, study.isMarkdown, study.folder);
    QStringList closing{toQString(participant != nullptr ? participant->notice : checked.notice())};
    for (const ConsentBox& box : participant != nullptr ? participant->boxes : study.consentBoxes) {
        closing << (box.isTicked ? "☒ " : "☐ ") + wordsOfBox(box, phrases);
    }
    if (participant != nullptr) {
        closing << phrases("consent.copy_given",
                           {{"date", phrases.locale().toString(participant->consented.toLocalTime().date())},
                            {"code", participant->code()}});
    }
    closing.removeAll(QString());
    QTextCursor cursor(&document);
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(12);
    for (const QString& text : closing) {
        cursor.insertBlock(paragraph, {});
        cursor.insertText(text);
    }

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(phrases("consent.copy_title"));
    // At this resolution, text has the size that it has on a screen.
    pdf.setResolution(96);
    pdf.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 20, 20, 20}, QPageLayout::Millimeter});
    document.setDocumentMargin(0);
    document.setPageSize(pdf.pageLayout().paintRectPixels(pdf.resolution()).size());
    document.fitPictures(document.pageSize().width());
    document.print(&pdf);
    saveText(path, bytes.data().toStdString());
}

} // namespace tacit::ui
