#include "base/phrases.h"
#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/study_forms.h"

#include <QLabel>
#include <QLineEdit>

namespace tacit::ui {

namespace {

/// Returns the title of each card, with the first parts of the keys that it holds.
std::vector<std::pair<QString, QStringList>> phraseGroups()
{
    return {{QObject::tr("The message box"), {"message"}},
            {QObject::tr("Pages"), {"page"}},
            {QObject::tr("Consent"), {"consent"}},
            {QObject::tr("Questionnaires"), {"question"}},
            {QObject::tr("The tutorial"), {"tutorial"}},
            {QObject::tr("The seats"), {"seat"}},
            {QObject::tr("Every game"), {"game", "ending", "dialogue", "outcome"}},
            {QObject::tr("The speaker game"), {"speaker", "pick"}},
            {QObject::tr("The Director game"), {"director", "card"}},
            {QObject::tr("Reports of moves"), {"move", "refusal"}},
            {QObject::tr("The board and the goal"), {"board", "goal", "color", "letter"}},
            {QObject::tr("Building"), {"build"}},
            {QObject::tr("In a browser"), {"web"}}};
}

/// Adds a row for one phrase, which `search` hides unless it holds the words that are looked for.
void addPhrase(QFormLayout* form, JsonFields& fields, const std::string& key, const QString& phrase,
               QLineEdit* search)
{
    QLabel* usual = makeParagraph(phrase);
    usual->setFixedWidth(400);
    usual->setToolTip(toQString(key));
    auto* own = static_cast<QLineEdit*>(fields.line(JsonFields::Place("/phrases") / key));
    own->setAccessibleName(phrase);
    form->addRow(usual, own);
    const QString english = Phrases::standard()(key);
    QObject::connect(search, &QLineEdit::textChanged, own, [=](const QString& words) {
        form->setRowVisible(own,
                            QStringList{toQString(key), phrase, english, own->text()}.join(u'\n').contains(
                                words.trimmed(), Qt::CaseInsensitive));
    });
}

} // namespace

QWidget* makePhrasesForm(JsonFields& fields)
{
    auto* whole = new QWidget;
    QVBoxLayout* column = columnIn(whole, 0, 10);
    QLineEdit* search = makeLineEdit("findPhrase", QObject::tr("Find a phrase"));
    search->setAccessibleName(search->placeholderText());
    column->addWidget(makeParagraph(QObject::tr(
        "These are all the words that Tacit itself shows a participant. Type beside one to replace it. "
        "Tacit fills in what stands in braces. The message box gives no example unless you write one.")));
    column->addWidget(search);
    const Phrases phrases = Phrases::shipped(fields.textAt(JsonFields::Place("/language")).toStdString());
    for (const auto& [title, prefixes] : phraseGroups()) {
        QVBoxLayout* card = titledCard(title);
        QFormLayout* form = formIn(card);
        for (const auto& [key, phrase] : phrases.all()) {
            if (prefixes.contains(toQString(key).section(u'.', 0, 0))) {
                addPhrase(form, fields, key, toQString(phrase), search);
            }
        }
        QWidget* frame = card->parentWidget();
        QObject::connect(search, &QLineEdit::textChanged, frame, [frame] {
            frame->setHidden(std::ranges::all_of(frame->findChildren<QLineEdit*>(), &QWidget::isHidden));
        });
        column->addWidget(frame);
    }
    return whole;
}

} // namespace tacit::ui
