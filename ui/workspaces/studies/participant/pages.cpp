#include "ui/workspaces/studies/participant/pages.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/participant/consent_copy.h"
#include "ui/workspaces/studies/participant/text_view.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QStandardPaths>

namespace tacit::ui {

namespace {

/// The words beside a box. A QCheckBox cannot wrap its own.
class TickLabel : public QLabel {
public:
    TickLabel(const QString& words, QCheckBox* box) : QLabel(words), m_box(box)
    {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setMinimumWidth(1);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { m_box->click(); }

private:
    QCheckBox* m_box;
};

/// Saves a blank copy of the form, and returns what to tell the participant. No dialog asks where, because it
/// would show them the computer's files.
QString keepCopyOfConsent(const CheckedStudy& checked)
{
    const Phrases& phrases = checked.study.phrases();
    const QString path = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/consent-" +
                         toQString(checked.version) + ".pdf";
    try {
        saveConsentCopy(checked, nullptr, path);
    } catch (const StorageError&) {
        return phrases("consent.copy_failed");
    }
    return phrases("consent.copy_saved", {{"file", QDir::toNativeSeparators(path)}});
}

} // namespace

QVBoxLayout* readingColumn(const QString& title, const QString& text)
{
    auto* content = new QWidget;
    content->setMaximumWidth(720);
    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->setContentsMargins(32, 40, 32, 32);
    row->addWidget(content);
    makeScrollArea(centred);
    QVBoxLayout* column = columnIn(content, 0, 18);
    column->setAlignment(Qt::AlignTop);
    column->addWidget(makeParagraph(title, "display"));
    if (!text.isEmpty()) {
        QLabel* words = makeParagraph(text, "reading");
        words->setObjectName("pageText");
        column->addWidget(words);
    }
    return column;
}

QVBoxLayout* readingColumn(const QString& title, const std::string& text, const Study& study)
{
    QVBoxLayout* column = readingColumn(title, study.isMarkdown ? QString() : toQString(text));
    if (study.isMarkdown) {
        auto* view = new TextView(TextView::Fit::Page);
        view->setObjectName("pageText");
        view->showText(text, true, study.folder);
        column->addWidget(view);
    }
    return column;
}

QWidget* pageOf(QVBoxLayout* column)
{
    return column->parentWidget()->window();
}

QCheckBox* addTickBox(QVBoxLayout* column, const QString& name, const QString& words)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setAccessibleName(words);
    QHBoxLayout* row = rowOf({box, new TickLabel(words, box)}, 4);
    row->setAlignment(box, Qt::AlignTop);
    row->setStretch(1, 1);
    column->addLayout(row);
    return box;
}

QWidget* makeTextPage(const QString& title, const std::string& text, const Study& study,
                      const std::function<void()>& next)
{
    QVBoxLayout* column = readingColumn(title, text, study);
    QPushButton* button = makePrimaryButton("continue", literally(study.phrases()("page.continue")));
    QObject::connect(button, &QPushButton::clicked, button, next);
    column->addLayout(rowOf({nullptr, button}));
    return pageOf(column);
}

QWidget* makeConsentPage(const QString& title, const CheckedStudy& checked,
                         const std::function<void(bool agrees, const std::vector<bool>& ticks)>& answer)
{
    const Study& study = checked.study;
    const Phrases& phrases = study.phrases();
    QVBoxLayout* column = readingColumn(title, study.consent, study);
    if (const std::string notice = checked.notice(); !notice.empty()) {
        QLabel* outside = makeParagraph(toQString(notice), "callout");
        outside->setObjectName("outsideNotice");
        column->addWidget(outside);
    }
    QPushButton* copy = makeButton("saveConsent", literally(phrases("consent.save_copy")), "download");
    QPushButton* decline = makeButton("declineConsent", literally(phrases("consent.decline")));
    QPushButton* agree = makePrimaryButton("agree", literally(phrases("consent.agree")));
    QLabel* saved = makeParagraph({}, "caption");
    saved->setObjectName("consentCopy");
    QList<QCheckBox*> boxes;
    QList<QCheckBox*> needed;
    if (!study.consentBoxes.empty()) {
        QVBoxLayout* card = columnIn(makeFrame("card"), 16, 12);
        for (const ConsentBox& box : study.consentBoxes) {
            boxes << addTickBox(card, QString("consent_%1").arg(boxes.size() + 1), wordsOfBox(box, phrases));
            if (!box.isOptional) {
                needed << boxes.back();
            }
        }
        card->addWidget(makeParagraph(phrases("consent.tick_all"), "caption"));
        column->addWidget(card->parentWidget());
    }
    agree->setEnabled(needed.isEmpty());
    for (const QCheckBox* box : needed) {
        QObject::connect(box, &QCheckBox::toggled, agree, [agree, needed] {
            agree->setEnabled(std::ranges::all_of(needed, &QCheckBox::isChecked));
        });
    }
    QObject::connect(copy, &QPushButton::clicked, saved,
                     [saved, checked] { saved->setText(keepCopyOfConsent(checked)); });
    QObject::connect(decline, &QPushButton::clicked, decline, [answer] { answer(false, {}); });
    QObject::connect(agree, &QPushButton::clicked, agree, [answer, boxes] {
        std::vector<bool> ticks;
        std::ranges::transform(boxes, std::back_inserter(ticks), &QCheckBox::isChecked);
        answer(true, ticks);
    });
    column->addLayout(rowOf({copy, nullptr, decline, agree}));
    column->addWidget(saved);
    return pageOf(column);
}

} // namespace tacit::ui
