#include "ui/workspaces/studies/problem_marks.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QStyle>

namespace tacit::ui {

namespace {

/// Returns the form that has this widget as a field, with the field's row.
std::pair<QFormLayout*, int> rowHolding(QWidget& field)
{
    for (QFormLayout* form : field.parentWidget()->findChildren<QFormLayout*>()) {
        int row = -1;
        QFormLayout::ItemRole role{};
        form->getWidgetPosition(&field, &row, &role);
        if (row >= 0) {
            return {form, row};
        }
    }
    return {nullptr, -1};
}

void setFaulty(QWidget& box, bool isFaulty)
{
    box.setProperty("faulty", isFaulty);
    box.style()->unpolish(&box);
    box.style()->polish(&box);
}

void putUnder(QWidget& box, QLabel* note)
{
    if (auto* card = qobject_cast<QVBoxLayout*>(box.layout())) {
        card->insertWidget(std::min(1, card->count() - 1), note);
        return;
    }
    // A box with a button beside it is inside the form's field.
    for (QWidget* field : {&box, box.parentWidget()}) {
        if (const auto [form, row] = rowHolding(*field); form != nullptr) {
            form->insertRow(row + 1, QString(), note);
            return;
        }
    }
    box.parentWidget()->layout()->addWidget(note);
}

} // namespace

QWidget* boxAt(const QWidget& form, Json::json_pointer place)
{
    for (; !place.empty(); place = place.parent_pointer()) {
        if (auto* box = form.findChild<QWidget*>(toQString(place.to_string()))) {
            return box;
        }
    }
    return nullptr;
}

void markProblems(QWidget& form, const std::vector<StudyProblem>& problems)
{
    for (QLabel* note : form.findChildren<QLabel*>(QRegularExpression("^problem/"))) {
        if (const auto [holder, row] = rowHolding(*note); holder != nullptr) {
            holder->removeRow(row);
        } else {
            delete note;
        }
    }
    for (QWidget* box : form.findChildren<QWidget*>()) {
        if (box->property("faulty").toBool()) {
            setFaulty(*box, false);
        }
    }
    for (const StudyProblem& problem : problems) {
        if (QWidget* box = boxAt(form, problem.place)) {
            QLabel* note = makeParagraph(toQString(capitalised(problem.cause)) + ".", "problem");
            note->setObjectName("problem" + box->objectName());
            note->setAlignment(Qt::AlignTop);
            setFaulty(*box, true);
            putUnder(*box, note);
        }
    }
}

} // namespace tacit::ui
