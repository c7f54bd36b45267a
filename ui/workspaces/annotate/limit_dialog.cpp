#include "ui/workspaces/annotate/limit_dialog.h"

#include "base/text_file.h"
#include "players/plain_words.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/forms.h"

namespace tacit::ui {

void askForLimits(QWidget* parent, const FilterChoices& choices, const UtteranceFilter& current,
                  const std::function<void(const UtteranceFilter&)>& done)
{
    QComboBox* speaker = makeComboBox("limitSpeaker");
    speaker->addItem(QObject::tr("Anyone"), "");
    std::ranges::for_each(choices.speakers, [&](const std::string& name) {
        speaker->addItem(toQString(name), toQString(name));
    });
    speaker->setCurrentIndex(std::max(0, speaker->findData(toQString(current.speaker))));
    QComboBox* condition = makeComboBox("limitCondition");
    condition->addItem(QObject::tr("Any"), "");
    for (const auto& [name, values] : choices.conditions) {
        for (const std::string& value : values) {
            condition->addItem(toQString(plainCondition(name, shortened(onOneLine(value), 60))),
                               toQString(fmt::format("{}={}", name, value)));
        }
    }
    condition->setCurrentIndex(std::max(0, condition->findData(toQString(current.condition))));
    const auto makeBox = [](const char* name, const QString& text, bool isChecked) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(isChecked);
        return box;
    };
    QCheckBox* people = makeBox("limitPeople", QObject::tr("Only what people said"), current.onlyPeople);
    QCheckBox* unsure =
        makeBox("limitUnsure", QObject::tr("Only what the machine was unsure of"), current.onlyUnsure);
    QPushButton* cancel = makeButton("cancelLimits", QObject::tr("Cancel"));
    QPushButton* apply = makePrimaryButton("applyLimits", QObject::tr("Use these"));

    QVBoxLayout* column = makeDialog(parent, QObject::tr("Which utterances?"), {460, 280});
    QFormLayout* form = makeForm();
    addField(form, QObject::tr("Said by"), speaker);
    addField(form, QObject::tr("Condition"), condition);
    column->addLayout(form);
    column->addWidget(people);
    column->addWidget(unsure);
    column->addWidget(makeParagraph(QObject::tr("This limits what you label, and the packets that you write. "
                                                "The dialogue before an utterance is still shown whole."),
                                    "caption"));
    column->addStretch();
    column->addLayout(rowOf({nullptr, cancel, apply}));
    auto* dialog = qobject_cast<QDialog*>(column->parentWidget());
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(apply, &QPushButton::clicked, dialog, [=] {
        done({speaker->currentData().toString().toStdString(),
              condition->currentData().toString().toStdString(), people->isChecked(), unsure->isChecked()});
        dialog->accept();
    });
    dialog->open();
}

} // namespace tacit::ui
