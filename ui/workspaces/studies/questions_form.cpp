#include "base/loose_json.h"
#include "studies/questionnaire.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/study_forms.h"

#include <QComboBox>

namespace tacit::ui {

namespace {

/// Fills the frame of one question with the boxes that its kind has.
class QuestionForm {
public:
    QuestionForm(QVBoxLayout* card, JsonFields& fields, const JsonFields::Place& place)
        : m_fields(fields), m_place(place)
    {
        addField(formIn(card), QObject::tr("Question"), fields.line(place / "text"));
        const auto forms = twoFormsIn(card);
        m_left = forms[0];
        m_right = forms[1];
        addField(m_left, QObject::tr("Name"), fields.line(place / "id", QObject::tr("For the tables")));
        addField(m_left, QObject::tr("Kind"), makeKindBox());
        const QuestionKind kind =
            fromName<QuestionKind>(textOf(fields.at(place / "kind"))).value_or(QuestionKind::Text);
        addAnswers(kind);
        if (kind != QuestionKind::Multiple && kind != QuestionKind::Matrix) {
            addField(m_left, QObject::tr("Right answer"),
                     fields.line(place / "expected", QObject::tr("Only for an attention check")));
        }
        addScreening(kind);
        m_left->addRow("", fields.flag(place / "optional", QObject::tr("May be skipped"), false));
    }

private:
    QWidget* makeKindBox()
    {
        QWidget* box = m_fields.choice(m_place / "kind",
                                       {{"likert", QObject::tr("Likert scale")},
                                        {"choice", QObject::tr("One choice")},
                                        {"multiple", QObject::tr("Several choices")},
                                        {"number", QObject::tr("Number")},
                                        {"slider", QObject::tr("Slider")},
                                        {"matrix", QObject::tr("Matrix of ratings")},
                                        {"text", QObject::tr("Free text")}},
                                       JsonFields::Effect::OnOthers);
        // The new kind may have no box for these, in which they could be seen or mended.
        QObject::connect(static_cast<QComboBox*>(box), &QComboBox::currentIndexChanged, &m_fields,
                         [&fields = m_fields, place = m_place] {
                             std::ranges::for_each(std::array{"screen_out", "expected"},
                                                   [&](const char* key) { fields.set(place / key, {}); });
                         });
        return box;
    }

    void addEnds()
    {
        addField(m_right, QObject::tr("Low end"), m_fields.line(m_place / "low"));
        addField(m_right, QObject::tr("High end"), m_fields.line(m_place / "high"));
    }

    void addShuffling(const QString& words)
    {
        m_right->addRow("", m_fields.flag(m_place / "shuffle", words, false, JsonFields::Effect::OnOthers));
        if (m_fields.at(m_place / "shuffle") == true) {
            m_right->addRow(
                "", m_fields.flag(m_place / "keep_last", QObject::tr("Keep the last in its place"), false));
        }
    }

    void addAnswers(QuestionKind kind)
    {
        const auto addPoints = [this] {
            addField(m_right, QObject::tr("Points"),
                     m_fields.number(m_place / "points", usualScalePoints, {2, 11}));
        };
        switch (kind) {
        case QuestionKind::Likert:
            addPoints();
            addEnds();
            break;
        case QuestionKind::Choice:
        case QuestionKind::Multiple:
            addField(m_right, QObject::tr("Options"), m_fields.lines(m_place / "options"));
            addShuffling(QObject::tr("Shuffle the options"));
            break;
        case QuestionKind::Number:
        case QuestionKind::Slider:
            addField(m_right, QObject::tr("Lowest"), m_fields.decimal(m_place / "min", "0"));
            addField(m_right, QObject::tr("Highest"),
                     m_fields.decimal(m_place / "max", kind == QuestionKind::Slider ? "100" : ""));
            kind == QuestionKind::Slider
                ? addEnds()
                : m_right->addRow("",
                                  m_fields.flag(m_place / "decimals", QObject::tr("Allow decimals"), false));
            break;
        case QuestionKind::Matrix:
            addField(m_left, QObject::tr("Statements"), m_fields.lines(m_place / "rows", 110));
            addPoints();
            addEnds();
            addField(m_right, QObject::tr("Or named points"), m_fields.lines(m_place / "options", 64),
                     QObject::tr("They take the place of the numbers, and count from 1."));
            addShuffling(QObject::tr("Shuffle the statements"));
            break;
        case QuestionKind::Text:
            break;
        }
    }

    void addScreening(QuestionKind kind)
    {
        const JsonFields::Place rule = m_place / "screen_out";
        const QString help =
            QObject::tr("The study ends for someone who answers so, and their cell is free again.");
        if (kind == QuestionKind::Choice || kind == QuestionKind::Multiple) {
            addField(m_left, QObject::tr("Screen out for"), m_fields.lines(rule / "answers", 58), help);
        } else if (kind != QuestionKind::Text && kind != QuestionKind::Matrix) {
            addField(m_left, QObject::tr("Screen out below"),
                     m_fields.decimal(rule / "below", QObject::tr("Nobody")), help);
            addField(m_right, QObject::tr("Screen out above"),
                     m_fields.decimal(rule / "above", QObject::tr("Nobody")), help);
        }
    }

    JsonFields& m_fields;
    JsonFields::Place m_place;
    QFormLayout* m_left = nullptr;
    QFormLayout* m_right = nullptr;
};

} // namespace

QWidget* makeQuestionsForm(JsonFields& fields)
{
    const auto question = [&fields](int) {
        return Json{{"id", unusedName(fields, "q")}, {"kind", "likert"}};
    };
    return fields.list(
        JsonFields::Place("/questionnaires"), {QObject::tr("questionnaire")},
        [&fields, question](int) {
            return Json{{"title", unusedName(fields, "Questions ")},
                        {"questions", Json::array({question(1)})}};
        },
        [&](QVBoxLayout* card, const JsonFields::Place& place) {
            const auto forms = twoFormsIn(card);
            addField(forms[0], QObject::tr("Title"), fields.line(place / "title"));
            addField(forms[1], QObject::tr("Comes"),
                     fields.choice(place / "when", {{"end", QObject::tr("At the end")},
                                                    {"after-each-block", QObject::tr("After each block")},
                                                    {"start", QObject::tr("At the start")}}));
            card->addWidget(fields.flag(place / "shuffle", QObject::tr("Shuffle the questions"), false));
            card->addWidget(fields.list(place / "questions", {QObject::tr("question"), "toolbar"}, question,
                                        [&](QVBoxLayout* frame, const JsonFields::Place& own) {
                                            const QuestionForm form(frame, fields, own);
                                        }));
        });
}

} // namespace tacit::ui
