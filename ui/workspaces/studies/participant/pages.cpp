#include "ui/workspaces/studies/participant/pages.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

using ValueOf = std::function<std::string()>;

ValueOf addOptions(QVBoxLayout* card, const Question& question, const std::function<void()>& changed)
{
    const bool isScale = question.kind == QuestionKind::Likert;
    auto* group = new QButtonGroup(card);
    auto* options = new QBoxLayout(isScale ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    options->setSpacing(6);
    for (int index = 0; index < std::ssize(question.options); ++index) {
        QPushButton* button = makeButton(toQString(fmt::format("answer_{}_{}", question.id, index + 1)),
                                         literally(toQString(question.options[index])));
        button->setCheckable(true);
        button->setProperty("role", isScale ? "scale" : "option");
        button->setAccessibleDescription(toQString(question.text));
        group->addButton(button, index);
        options->addWidget(button);
    }
    card->addLayout(options);
    if (isScale && !(question.low + question.high).empty()) {
        card->addLayout(rowOf({makeLabel(toQString(question.low), "muted"), nullptr,
                               makeLabel(toQString(question.high), "muted")}));
    }
    QObject::connect(group, &QButtonGroup::idToggled, group, changed);
    return [group, options = question.options] {
        return group->checkedId() < 0 ? "" : options[group->checkedId()];
    };
}

ValueOf addFreeText(QVBoxLayout* card, const Question& question, const std::function<void()>& changed)
{
    auto* edit = new QPlainTextEdit;
    edit->setObjectName("answer_" + toQString(question.id));
    edit->setAccessibleName(toQString(question.text));
    edit->setTabChangesFocus(true);
    edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    edit->setFixedHeight(90);
    card->addWidget(edit);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit, changed);
    return [edit] { return edit->toPlainText().toStdString(); };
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

QWidget* pageOf(QVBoxLayout* column)
{
    return column->parentWidget()->window();
}

QWidget* makeTextPage(const QString& title, const QString& text, const std::function<void()>& next)
{
    QVBoxLayout* column = readingColumn(title, text);
    if (next) {
        QPushButton* button = makePrimaryButton("continue", QObject::tr("Continue"));
        QObject::connect(button, &QPushButton::clicked, button, next);
        column->addLayout(rowOf({nullptr, button}));
    }
    return pageOf(column);
}

QWidget* makeConsentPage(const QString& title, const QString& text, const QString& notice,
                         const std::function<void(bool agrees)>& answer)
{
    QVBoxLayout* column = readingColumn(title, text);
    if (!notice.isEmpty()) {
        QLabel* outside = makeParagraph(notice, "callout");
        outside->setObjectName("outsideNotice");
        column->addWidget(outside);
    }
    QPushButton* decline = makeButton("declineConsent", QObject::tr("I do not agree"));
    QPushButton* agree = makePrimaryButton("agree", QObject::tr("I agree to take part"));
    QObject::connect(decline, &QPushButton::clicked, decline, [answer] { answer(false); });
    QObject::connect(agree, &QPushButton::clicked, agree, [answer] { answer(true); });
    column->addLayout(rowOf({nullptr, decline, agree}));
    return pageOf(column);
}

QWidget* makeQuestionnairePage(const Questionnaire& questionnaire,
                               const std::function<void(const std::vector<std::string>&)>& send)
{
    QVBoxLayout* column = readingColumn(toQString(questionnaire.title), {});
    QLabel* missing = makeLabel({}, "muted");
    QPushButton* button = makePrimaryButton("sendAnswers", QObject::tr("Continue"));
    const auto fields = std::make_shared<std::vector<ValueOf>>();
    const auto values = [fields] {
        std::vector<std::string> all;
        std::ranges::transform(*fields, std::back_inserter(all),
                               [](const ValueOf& valueOf) { return valueOf(); });
        return all;
    };
    const auto changed = [=] {
        const std::vector<std::string> given = values();
        const auto open = std::ranges::mismatch(questionnaire.questions, given, &Question::accepts).in2;
        button->setEnabled(open == given.end());
        missing->setText(open == given.end() ? ""
                                             : (trimmed(*open).empty()
                                                    ? QObject::tr("Question %1 needs an answer.")
                                                    : QObject::tr("The answer to question %1 is too long."))
                                                   .arg(open - given.begin() + 1));
    };
    for (const Question& question : questionnaire.questions) {
        QVBoxLayout* card = columnIn(makeFrame("card"), 16, 10);
        card->addWidget(makeParagraph(
            QString("%1. %2%3")
                .arg(fields->size() + 1)
                .arg(toQString(question.text), question.isOptional ? QObject::tr(" (optional)") : ""),
            "reading"));
        fields->push_back(question.kind == QuestionKind::Text ? addFreeText(card, question, changed)
                                                              : addOptions(card, question, changed));
        column->addWidget(card->parentWidget());
    }
    changed();
    QObject::connect(button, &QPushButton::clicked, button, [send, values] { send(values()); });
    column->addLayout(rowOf({nullptr, missing, button}, 12));
    return pageOf(column);
}

} // namespace tacit::ui
