#include "ui/workspaces/annotate/label_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QStyle>

namespace tacit::ui {
namespace {

/// The letters that have no other job.
constexpr std::string_view kindKeys = "ASDFGHJLZXCBMQERTYOP";

void deleteWidgetsIn(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        delete item->widget();
    }
}

} // namespace

QString labelText(const Label& label)
{
    return toQString(label.kinds.empty()
                         ? toQString(label.valueText()).replace(u';', ", ").toStdString()
                         : fmt::format("{} ({})", nameOf(label.value), fmt::join(label.kinds, ", ")));
}

LabelPanel::LabelPanel(QWidget* parent)
    : QWidget(parent), m_rowColumn(new QVBoxLayout), m_question(makeParagraph({}, "caption")),
      m_kinds(new QVBoxLayout), m_note(makeLineEdit("note", tr("Note (N)"))),
      m_words(makeButton("words", {})), m_intent(makeButton("intent", {}))
{
    m_note->setAccessibleName(tr("Note"));
    m_words->setToolTip(
        tr("Select words in the utterance with the mouse, or with Shift and the arrow keys."));
    m_intent->setToolTip(tr("Whether the flout was overt, covert or unintended."));
    m_kinds->setSpacing(4);
    QVBoxLayout* column = columnIn(this, 0, 2);
    m_rowColumn->setSpacing(2);
    column->addLayout(m_rowColumn);
    column->addSpacing(6);
    column->addWidget(m_question);
    column->addLayout(m_kinds);
    column->addSpacing(6);
    column->addWidget(m_note);
    column->addSpacing(4);
    column->addLayout(rowOf({m_words, m_intent}, 6));
    m_noteTimer.setSingleShot(true);
    m_noteTimer.setInterval(500);
    connect(m_note, &QLineEdit::textEdited, &m_noteTimer, qOverload<>(&QTimer::start));
    connect(&m_noteTimer, &QTimer::timeout, this, &LabelPanel::flushNote);
    connect(m_note, &QLineEdit::editingFinished, this, &LabelPanel::flushNote);
    connect(m_words, &QPushButton::clicked, this, &LabelPanel::wordsWanted);
    connect(m_intent, &QPushButton::clicked, this, &LabelPanel::nextIntent);
}

QWidget* LabelPanel::makeRow(std::size_t place)
{
    constexpr std::size_t numberKeys = 9;
    const Dimension dimension = m_entries.at(place).dimension;
    const QString title = toQString(dimension.title());
    const Row& row = m_rows.emplace_back(Row{makeFrame("choice"), nullptr, makeElidedLabel("caption")});
    m_rows.back().values = new QButtonGroup(row.frame);
    row.values->setExclusive(false);
    QLabel* name = makeElidedLabel("strong");
    name->setText(place < numberKeys ? QString("%1  %2").arg(place + 1).arg(title) : title);
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(name);
    names->addWidget(row.state);
    QHBoxLayout* line = rowOf({}, 0);
    line->setContentsMargins(8, 3, 4, 3);
    line->addLayout(names, 1);
    const auto addButton = [&](std::string_view word) {
        QToolButton* button = makeToolButton(toQString(fmt::format("{}_{}", dimension.name(), word)), {},
                                             title + " " + toQString(word));
        button->setProperty("role", "verdict");
        button->setText(toQString(capitalised(word)));
        line->addWidget(button);
        return button;
    };
    if (!dimension.maxim()) {
        connect(addButton("choose"), &QToolButton::clicked, this, [this, dimension] { select(dimension); });
    }
    for (const Verdict value : allOf<Verdict>()) {
        if (dimension.maxim() || value == Verdict::Unsure) {
            QToolButton* button = addButton(nameOf(value));
            button->setCheckable(true);
            row.values->addButton(button, static_cast<int>(value));
        }
    }
    row.frame->setLayout(line);
    row.frame->installEventFilter(this);
    connect(row.values, &QButtonGroup::idClicked, this,
            [this, dimension](int id) { setValue(dimension, static_cast<Verdict>(id)); });
    return row.frame;
}

bool LabelPanel::eventFilter(QObject* watched, QEvent* event)
{
    const auto row = std::ranges::find(m_rows, watched, [](const Row& own) -> QObject* { return own.frame; });
    if (event->type() == QEvent::MouseButtonPress && row != m_rows.end()) {
        select(m_entries.at(row - m_rows.begin()).dimension);
    }
    return false;
}

void LabelPanel::setEntries(std::vector<Codebook::Entry> entries)
{
    if (entries == m_entries) {
        return;
    }
    m_entries = std::move(entries);
    m_place = 0;
    m_rows.clear();
    deleteWidgetsIn(*m_rowColumn);
    deleteWidgetsIn(*m_kinds);
    for (const Codebook::Entry& own : m_entries) {
        m_rowColumn->addWidget(makeRow(m_rows.size()));
        while (std::cmp_less(m_kinds->count(), own.categories.size())) {
            auto* box = new QCheckBox;
            box->setObjectName(QString("category%1").arg(m_kinds->count() + 1));
            box->setFocusPolicy(Qt::TabFocus);
            connect(box, &QCheckBox::clicked, this,
                    [this, index = m_kinds->count()] { toggleCategory(index); });
            m_kinds->addWidget(box);
        }
    }
}

Label LabelPanel::labelOf(const Dimension& dimension) const
{
    const SomeLabels& from = m_view.own.contains(dimension) ? m_view.own : m_view.offered;
    return from.contains(dimension) ? from.at(dimension) : Label{};
}

void LabelPanel::showView(const AnnotationView& view)
{
    m_view = view;
    refresh();
}

void LabelPanel::select(const Dimension& dimension)
{
    flushNote();
    m_place = std::ranges::find(m_entries, dimension, &Codebook::Entry::dimension) - m_entries.begin();
    refresh();
    emit selected();
}

void LabelPanel::refresh()
{
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const Row& row = m_rows[place];
        const Dimension& dimension = m_entries[place].dimension;
        const bool given = m_view.own.contains(dimension);
        const Label label = labelOf(dimension);
        for (QAbstractButton* button : row.values->buttons()) {
            button->setChecked(given && !label.choices &&
                               row.values->id(button) == static_cast<int>(label.value));
        }
        const QString pending =
            m_view.offered.contains(dimension) ? tr("Enter: %1").arg(labelText(label)) : tr("Needs a label");
        row.state->setText(
            !given ? pending : (label.choices ? labelText(label) : toQString(listed(label.kinds, "and"))));
        row.frame->setProperty("current", place == m_place);
        row.frame->style()->polish(row.frame);
    }
    showDetails();
}

void LabelPanel::showDetails()
{
    const Label own = label();
    const bool isMaxim = dimension().maxim().has_value();
    const QString how =
        entry().form == DimensionForm::Several ? tr("Choose all that apply.") : tr("Choose one.");
    m_question->setText(isMaxim ? tr("If it flouts %1, in what way?").arg(toQString(dimension().title()))
                                : toQString(entry().motto) + " " + how);
    for (std::size_t index = 0; std::cmp_less(index, m_kinds->count()); ++index) {
        auto* box = qobject_cast<QCheckBox*>(m_kinds->itemAt(static_cast<int>(index))->widget());
        box->setVisible(index < entry().categories.size());
        if (index < entry().categories.size()) {
            const auto& [name, meaning, example] = entry().categories[index];
            const QString key = index < kindKeys.size() ? QString(" (%1)").arg(kindKeys[index]) : "";
            const bool needsMeaning = entry().form == DimensionForm::Rating && !meaning.empty();
            box->setText(literally(toQString(
                             shortened(needsMeaning ? fmt::format("{}: {}", name, meaning) : name, 34))) +
                         key);
            box->setToolTip(plainToolTip(toQString(meaning)));
            box->setProperty("single", entry().form != DimensionForm::Several);
            box->style()->polish(box);
            box->setChecked(std::ranges::count(own.choices.value_or(own.kinds), name) > 0);
        }
    }
    m_intent->setVisible(isMaxim);
    if (!m_noteTimer.isActive() && m_note->text() != toQString(own.evidence)) {
        m_note->setText(toQString(own.evidence));
        m_note->setCursorPosition(0);
    }
    m_words->setText(own.words.empty() ? tr("Mark words (W)") : tr("Change words (W)"));
    m_intent->setText((own.intent.empty() ? tr("Intent") : toQString(capitalised(own.intent))) + " (I)");
    m_intent->setEnabled(own.value == Verdict::Flouted);
}

void LabelPanel::setValue(const Dimension& dimension, Verdict value)
{
    select(dimension);
    Label next = label();
    if (next.value != value || next.choices) {
        // The annotator's own note is kept. An offered label's reason is dropped, as it was for another
        // verdict.
        next = {value, {}, m_view.own.contains(dimension) ? next.evidence : ""};
    }
    emit changed(dimension, next);
}

void LabelPanel::toggleCategory(std::size_t index)
{
    if (index >= entry().categories.size()) {
        return;
    }
    flushNote();
    Label next = label();
    const std::string& name = entry().categories[index].name;
    std::vector<std::string> names = entry().form == DimensionForm::Several
                                         ? next.choices.value_or(next.kinds)
                                         : std::vector<std::string>();
    if (std::erase(names, name) == 0) {
        names.push_back(name);
    }
    if (dimension().maxim()) {
        next.value = Verdict::Flouted;
        next.kinds = names;
    } else {
        // A choice that has left the codebook cannot be seen, and so goes.
        std::erase_if(names, [this](const std::string& own) { return entry().find(own) == nullptr; });
        next.choices = entry().choose(names)->choices;
        next.evidence = m_view.own.contains(dimension()) ? next.evidence : "";
    }
    emit changed(dimension(), next);
}

void LabelPanel::takeNumber(std::size_t place)
{
    const Dimension wanted = m_entries.at(place).dimension;
    if (!wanted.maxim()) {
        select(wanted);
        return;
    }
    // A number key selects its maxim and marks it flouted. It changes the verdict to kept only if the
    // maxim is already selected and the annotator has marked it flouted.
    const bool undoes = place == m_place && m_view.own.contains(wanted) && label().value == Verdict::Flouted;
    setValue(wanted, undoes ? Verdict::Kept : Verdict::Flouted);
}

void LabelPanel::nextIntent()
{
    constexpr auto intents = nameList("", "overt", "covert", "unintended");
    Label next = label();
    next.intent =
        intents.at((std::ranges::find(intents, next.intent) - intents.begin() + 1) % intents.size());
    if (next.value == Verdict::Flouted) {
        emit changed(dimension(), next);
    }
}

void LabelPanel::setWords(std::optional<CharacterSpan> span)
{
    Label next = label();
    next.words.assign(span ? 1 : 0, span.value_or(CharacterSpan{}));
    if (next != label()) {
        emit changed(dimension(), next);
    }
}

void LabelPanel::flushNote()
{
    m_noteTimer.stop();
    Label next = label();
    next.evidence = m_note->text().toStdString();
    if (m_note->isModified() && next != label()) {
        m_note->setModified(false);
        emit changed(dimension(), next);
    }
}

bool LabelPanel::takeKey(int key)
{
    const std::size_t count = m_entries.size();
    const std::size_t kind = key <= Qt::Key_Z ? kindKeys.find(static_cast<char>(key)) : std::string::npos;
    if (key >= Qt::Key_1 && key <= Qt::Key_9 && std::cmp_less(key - Qt::Key_1, count)) {
        takeNumber(key - Qt::Key_1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        select(m_entries.at((m_place + (key == Qt::Key_Up ? count - 1 : 1)) % count).dimension);
    } else if (key == Qt::Key_U || (key == Qt::Key_K && dimension().maxim())) {
        setValue(dimension(), key == Qt::Key_K ? Verdict::Kept : Verdict::Unsure);
    } else if (kind != std::string::npos) {
        toggleCategory(kind);
    } else if (key == Qt::Key_N) {
        m_note->setFocus();
    } else if (key == Qt::Key_I || key == Qt::Key_W) {
        (key == Qt::Key_I ? m_intent : m_words)->click();
    } else {
        return false;
    }
    return true;
}

} // namespace tacit::ui
