#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/participant/pages.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSlider>
#include <QStyle>

namespace tacit::ui {

namespace {

/// A slider that has no handle until it is touched, so that no starting place suggests an answer.
class AnswerSlider : public QSlider {
public:
    explicit AnswerSlider(std::function<void()> changed)
        : QSlider(Qt::Horizontal), m_changed(std::move(changed))
    {
        setProperty("role", "answer");
        setProperty("unset", true);
    }

    bool isSet() const { return !property("unset").toBool(); }

    void markSet(bool isGiven)
    {
        setProperty("unset", !isGiven);
        style()->unpolish(this);
        style()->polish(this);
        update();
        m_changed();
    }

protected:
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        constexpr int handle = 22;
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                                 width() - handle));
        markSet(true);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        QSlider::keyPressEvent(event);
        if (event->isAccepted()) {
            markSet(true);
        }
    }

    /// Scrolling the page must not change an answer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    std::function<void()> m_changed;
};

/// Shows one question, and holds what the participant has given so far.
class QuestionCard : public QFrame {
public:
    /// `order` is that of the rows, or else of the options.
    QuestionCard(Question question, int number, const std::vector<std::size_t>& order, Phrases phrases,
                 std::function<void()> changed)
        : m_question(std::move(question)), m_phrases(std::move(phrases)), m_changed(std::move(changed)),
          m_column(columnIn(this, 16, 10)), m_fault(makeParagraph({}, "problem")),
          m_values(m_question.valueCount())
    {
        setProperty("role", "card");
        m_column->addWidget(
            makeParagraph(m_phrases(m_question.isOptional ? "question.optional_heading" : "question.heading",
                                    {{"number", number}, {"text", m_question.text}}),
                          "reading"));
        switch (m_question.kind) {
        case QuestionKind::Likert:
        case QuestionKind::Choice:
            addOptions(order);
            break;
        case QuestionKind::Text:
            addFreeText();
            break;
        case QuestionKind::Number:
            addNumber();
            break;
        case QuestionKind::Multiple:
            addTicks(order);
            break;
        case QuestionKind::Matrix:
            addMatrix(order);
            break;
        case QuestionKind::Slider:
            addSlider();
            break;
        }
        m_fault->setObjectName("fault_" + toQString(m_question.id));
        m_fault->hide();
        m_column->addWidget(m_fault);
        addClearButton();
    }

    const std::vector<std::string>& values() const { return m_values; }
    bool isOpen() const { return m_question.isOpen(m_values); }
    bool isFaulty() const { return m_question.faultIn(m_values, m_phrases).has_value(); }

private:
    QString nameOfField(std::initializer_list<std::size_t> indices = {}) const
    {
        QString name = "answer_" + toQString(m_question.id);
        std::ranges::for_each(indices, [&](std::size_t index) { name += QString("_%1").arg(index + 1); });
        return name;
    }

    void give(std::size_t part, std::string value)
    {
        m_values[part] = std::move(value);
        m_fault->setText(toQString(m_question.faultIn(m_values, m_phrases).value_or("")));
        m_fault->setVisible(isFaulty());
        m_changed();
    }

    /// Makes a group of buttons of which one can be chosen. Each button's id is the index of its option.
    QButtonGroup* groupFor(std::size_t part)
    {
        auto* group = new QButtonGroup(this);
        connect(group, &QButtonGroup::idToggled, this, [this, group, part] {
            give(part, group->checkedId() < 0 ? "" : m_question.options[group->checkedId()]);
        });
        m_clearers.emplace_back([group] {
            group->setExclusive(false);
            std::ranges::for_each(group->buttons(),
                                  [](QAbstractButton* button) { button->setChecked(false); });
            group->setExclusive(true);
        });
        return group;
    }

    QLayout* endWords() const
    {
        QLabel* high = makeParagraph(toQString(m_question.high));
        high->setAlignment(Qt::AlignRight);
        return rowOf({makeParagraph(toQString(m_question.low)), high}, 24);
    }

    bool hasEndWords() const { return !(m_question.low + m_question.high).empty(); }

    void addOptions(const std::vector<std::size_t>& order)
    {
        const bool isScale = m_question.isScale();
        QButtonGroup* group = groupFor(0);
        auto* options = new QBoxLayout(isScale ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        options->setSpacing(6);
        for (const std::size_t index : order) {
            QPushButton* button =
                makeButton(nameOfField({index}), literally(toQString(m_question.options[index])));
            button->setCheckable(true);
            button->setProperty("role", isScale ? "scale" : "option");
            button->setAccessibleDescription(toQString(m_question.text));
            group->addButton(button, static_cast<int>(index));
            options->addWidget(button);
        }
        m_column->addLayout(options);
        if (isScale && hasEndWords()) {
            m_column->addLayout(endWords());
        }
    }

    void addTicks(const std::vector<std::size_t>& order)
    {
        m_column->addWidget(makeParagraph(m_phrases("question.tick_any"), "caption"));
        for (const std::size_t index : order) {
            connect(addTickBox(m_column, nameOfField({index}), toQString(m_question.options[index])),
                    &QCheckBox::toggled, this,
                    [this, index](bool isTicked) { give(index, isTicked ? m_question.options[index] : ""); });
        }
    }

    void addMatrix(const std::vector<std::size_t>& order)
    {
        const auto points = static_cast<int>(m_question.options.size());
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(4);
        grid->setVerticalSpacing(10);
        grid->setColumnStretch(0, 3 * points / 5 + 1);
        if (hasEndWords()) {
            grid->addLayout(endWords(), 0, 1, 1, points);
        }
        for (int point = 0; point < points; ++point) {
            QLabel* heading = makeParagraph(toQString(m_question.options[point]), "caption");
            heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
            grid->addWidget(heading, 1, point + 1);
            grid->setColumnStretch(point + 1, 1);
        }
        for (const std::size_t index : order) {
            const int row = grid->rowCount();
            const QString statement = toQString(m_question.rows[index]);
            QButtonGroup* group = groupFor(index);
            grid->addWidget(makeFrame("rule"), row, 0, 1, points + 1);
            grid->addWidget(makeParagraph(statement, ""), row + 1, 0);
            for (int point = 0; point < points; ++point) {
                auto* button = new QRadioButton;
                button->setObjectName(nameOfField({index, static_cast<std::size_t>(point)}));
                button->setAccessibleName(statement + ": " + toQString(m_question.options[point]));
                button->setAutoExclusive(false);
                button->setFixedWidth(22);
                group->addButton(button, point);
                grid->addWidget(button, row + 1, point + 1, Qt::AlignCenter);
            }
        }
        m_column->addLayout(grid);
    }

    void addField(QWidget* field)
    {
        field->setObjectName(nameOfField());
        field->setAccessibleName(toQString(m_question.text));
        // Qt's own menu has words that a study cannot choose.
        field->setContextMenuPolicy(Qt::NoContextMenu);
        m_column->addWidget(field);
    }

    void addFreeText()
    {
        auto* edit = new QPlainTextEdit;
        edit->setTabChangesFocus(true);
        edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        edit->setFixedHeight(90);
        addField(edit);
        connect(edit, &QPlainTextEdit::textChanged, this,
                [this, edit] { give(0, edit->toPlainText().toStdString()); });
    }

    void addNumber()
    {
        auto* edit = new QLineEdit;
        edit->setFixedWidth(140);
        addField(edit);
        connect(edit, &QLineEdit::textChanged, this,
                [this](const QString& text) { give(0, text.toStdString()); });
    }

    void addSlider()
    {
        QLabel* shown = makeLabel(m_phrases("question.slider"), "muted");
        shown->setAlignment(Qt::AlignCenter);
        m_slider = new AnswerSlider([this, shown] {
            give(0, m_slider->isSet() ? std::to_string(m_slider->value()) : "");
            shown->setText(m_slider->isSet() ? toQString(m_values[0]) : m_phrases("question.slider"));
        });
        m_slider->setRange(static_cast<int>(m_question.lowest), static_cast<int>(m_question.highest));
        m_slider->setValue(std::midpoint(m_slider->minimum(), m_slider->maximum()));
        m_column->addWidget(shown);
        addField(m_slider);
        if (hasEndWords()) {
            m_column->addLayout(endWords());
        }
        m_clearers.emplace_back([this] { m_slider->markSet(false); });
    }

    /// A chosen button cannot be clicked off, so someone who would rather not say needs another way back.
    void addClearButton()
    {
        if (!m_question.isOptional || m_clearers.empty()) {
            return;
        }
        QPushButton* clear =
            makeButton("clear_" + toQString(m_question.id), literally(m_phrases("question.clear")));
        connect(clear, &QPushButton::clicked, this, [this] {
            std::ranges::for_each(m_clearers, [](const auto& clearer) { clearer(); });
            m_values.assign(m_values.size(), "");
            m_changed();
        });
        m_column->addWidget(clear, 0, Qt::AlignRight);
    }

    Question m_question;
    Phrases m_phrases;
    std::function<void()> m_changed;
    QVBoxLayout* m_column;
    QLabel* m_fault;
    AnswerSlider* m_slider = nullptr;
    std::vector<std::string> m_values;
    std::vector<std::function<void()>> m_clearers;
};

} // namespace

QWidget* makeQuestionnairePage(const Questionnaire& questionnaire, const PageOrder& order,
                               const Phrases& phrases,
                               const std::function<void(const std::vector<std::string>&)>& send)
{
    QVBoxLayout* column = readingColumn(toQString(questionnaire.title));
    QLabel* missing = makeLabel({}, "muted");
    QPushButton* button = makePrimaryButton("sendAnswers", literally(phrases("page.continue")));
    // The cards are kept in the order of the design, and shown in the participant's own.
    const auto cards = std::make_shared<std::vector<const QuestionCard*>>(questionnaire.questions.size());
    const auto changed = [=, shown = order.questions] {
        const auto first = std::ranges::find_if(shown, [&](std::size_t index) {
            return (*cards)[index]->isOpen() || (*cards)[index]->isFaulty();
        });
        button->setEnabled(first == shown.end());
        missing->setText(first == shown.end()
                             ? ""
                             : phrases((*cards)[*first]->isOpen() ? "question.open" : "question.faulty",
                                       {{"number", first - shown.begin() + 1}}));
    };
    int number = 0;
    for (const std::size_t index : order.questions) {
        auto* card =
            new QuestionCard(questionnaire.questions[index], ++number, order.parts[index], phrases, changed);
        (*cards)[index] = card;
        column->addWidget(card);
    }
    changed();
    QObject::connect(button, &QPushButton::clicked, button, [send, cards] {
        std::vector<std::string> values;
        std::ranges::for_each(*cards, [&](const QuestionCard* card) {
            std::ranges::copy(card->values(), std::back_inserter(values));
        });
        send(values);
    });
    column->addLayout(rowOf({nullptr, missing, button}, 12));
    return pageOf(column);
}

} // namespace tacit::ui
