#include "ui/workspaces/annotate/label_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/marks.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QStyle>

namespace tacit::ui {
namespace {

constexpr std::string_view kindKeys = "ASDFGHJ";

} // namespace

QString labelText(const Label& label)
{
    return toQString(label.kinds.empty()
                         ? std::string(nameOf(label.value))
                         : fmt::format("{} ({})", nameOf(label.value), fmt::join(label.kinds, ", ")));
}

LabelPanel::LabelPanel(QWidget* parent)
    : QWidget(parent), m_kinds(new QVBoxLayout), m_note(makeLineEdit("note", tr("Note (N)"))),
      m_words(makeButton("words", {})), m_intent(makeButton("intent", {}))
{
    m_note->setAccessibleName(tr("Note"));
    m_words->setToolTip(
        tr("Select words in the utterance with the mouse, or with Shift and the arrow keys."));
    m_intent->setToolTip(tr("Whether the flout was overt, covert or unintended."));
    m_kinds->setSpacing(4);
    QVBoxLayout* column = columnIn(this, 0, 2);
    for (const Maxim maxim : allOf<Maxim>()) {
        column->addWidget(makeRow(maxim));
    }
    column->addSpacing(6);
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

QWidget* LabelPanel::makeRow(Maxim maxim)
{
    Row& row = m_rows[maxim] = {makeFrame("choice"), new QButtonGroup(this), makeElidedLabel("caption")};
    row.values->setExclusive(false);
    auto* names = new QVBoxLayout;
    names->setSpacing(0);
    names->addWidget(
        makeLabel(QString("%1  %2").arg(static_cast<int>(maxim) + 1).arg(maximName(maxim)), "strong"));
    names->addWidget(row.state);
    QHBoxLayout* line = rowOf({}, 0);
    line->setContentsMargins(8, 3, 4, 3);
    line->addLayout(names, 1);
    for (const Verdict value : allOf<Verdict>()) {
        QToolButton* button = makeToolButton(toQString(fmt::format("{}_{}", nameOf(maxim), nameOf(value))),
                                             {}, maximName(maxim) + " " + toQString(nameOf(value)));
        button->setProperty("role", "verdict");
        button->setText(toQString(capitalised(nameOf(value))));
        button->setCheckable(true);
        row.values->addButton(button, static_cast<int>(value));
        line->addWidget(button);
    }
    row.frame->setLayout(line);
    connect(row.values, &QButtonGroup::idClicked, this,
            [this, maxim](int id) { setValue(maxim, static_cast<Verdict>(id)); });
    return row.frame;
}

void LabelPanel::setCodebook(const Codebook& codebook)
{
    m_codebook = codebook;
    while (const std::unique_ptr<QLayoutItem> item{m_kinds->takeAt(0)}) {
        delete item->widget();
    }
    for (const auto& [maxim, entry] : codebook.maxims) {
        while (std::cmp_less(m_kinds->count(), entry.kinds.size())) {
            auto* box = new QCheckBox;
            box->setFocusPolicy(Qt::TabFocus);
            connect(box, &QCheckBox::clicked, this, [this, index = m_kinds->count()] { toggleKind(index); });
            m_kinds->addWidget(box);
        }
    }
}

Label LabelPanel::labelOf(Maxim maxim) const
{
    const SomeLabels& from = m_view.own.contains(maxim) ? m_view.own : m_view.offered;
    return from.contains(maxim) ? from.at(maxim) : Label{};
}

void LabelPanel::showView(const AnnotationView& view)
{
    m_view = view;
    refresh();
}

void LabelPanel::selectMaxim(Maxim maxim)
{
    flushNote();
    m_maxim = maxim;
    refresh();
    emit maximSelected();
}

void LabelPanel::refresh()
{
    for (const auto& [maxim, row] : m_rows) {
        const bool given = m_view.own.contains(maxim);
        const Label label = labelOf(maxim);
        for (QAbstractButton* button : row.values->buttons()) {
            button->setChecked(given && row.values->id(button) == static_cast<int>(label.value));
        }
        const QString pending =
            m_view.offered.contains(maxim) ? tr("Enter: %1").arg(labelText(label)) : tr("Needs a label");
        row.state->setText(given ? toQString(listed(label.kinds, "and")) : pending);
        row.frame->setProperty("current", maxim == m_maxim);
        row.frame->style()->polish(row.frame);
    }
    showDetails();
}

void LabelPanel::showDetails()
{
    const Label own = label();
    const auto& kinds = m_codebook.maxims.at(m_maxim).kinds;
    auto kind = kinds.begin();
    for (int index = 0; index < m_kinds->count(); ++index) {
        auto* box = qobject_cast<QCheckBox*>(m_kinds->itemAt(index)->widget());
        box->setVisible(kind != kinds.end());
        if (kind != kinds.end()) {
            const QString key =
                std::cmp_less(index, kindKeys.size()) ? QString(" (%1)").arg(kindKeys[index]) : "";
            box->setText(toQString(kind->first).replace(u'&', "&&") + key);
            box->setToolTip(plainToolTip(toQString(kind->second)));
            box->setChecked(std::ranges::count(own.kinds, kind->first) > 0);
            ++kind;
        }
    }
    if (!m_noteTimer.isActive() && m_note->text() != toQString(own.evidence)) {
        m_note->setText(toQString(own.evidence));
        m_note->setCursorPosition(0);
    }
    m_words->setText(own.words.empty() ? tr("Mark words (W)") : tr("Change words (W)"));
    m_intent->setText((own.intent.empty() ? tr("Intent") : toQString(capitalised(own.intent))) + " (I)");
    m_intent->setEnabled(own.value == Verdict::Flouted);
}

void LabelPanel::setValue(Maxim maxim, Verdict value)
{
    selectMaxim(maxim);
    Label next = label();
    if (next.value != value) {
        // The annotator's own note is kept. An offered label's reason is dropped, as it was for another
        // verdict.
        next = {value, {}, m_view.own.contains(maxim) ? next.evidence : ""};
    }
    emit changed(maxim, next);
}

void LabelPanel::toggleKind(std::size_t index)
{
    const auto& kinds = m_codebook.maxims.at(m_maxim).kinds;
    if (index >= kinds.size()) {
        return;
    }
    flushNote();
    Label next = label();
    next.value = Verdict::Flouted;
    if (const std::string& kind = std::next(kinds.begin(), static_cast<std::ptrdiff_t>(index))->first;
        std::erase(next.kinds, kind) == 0) {
        next.kinds.push_back(kind);
    }
    emit changed(m_maxim, next);
}

void LabelPanel::nextIntent()
{
    constexpr auto intents = nameList("", "overt", "covert", "unintended");
    Label next = label();
    next.intent =
        intents.at((std::ranges::find(intents, next.intent) - intents.begin() + 1) % intents.size());
    if (next.value == Verdict::Flouted) {
        emit changed(m_maxim, next);
    }
}

void LabelPanel::setWords(std::optional<CharacterSpan> span)
{
    Label next = label();
    next.words.assign(span ? 1 : 0, span.value_or(CharacterSpan{}));
    if (next != label()) {
        emit changed(m_maxim, next);
    }
}

void LabelPanel::flushNote()
{
    m_noteTimer.stop();
    Label next = label();
    next.evidence = m_note->text().toStdString();
    if (m_note->isModified() && next != label()) {
        m_note->setModified(false);
        emit changed(m_maxim, next);
    }
}

bool LabelPanel::takeKey(int key)
{
    const auto maxims = allOf<Maxim>();
    const auto place = static_cast<std::size_t>(m_maxim);
    const std::size_t kind = key <= Qt::Key_Z ? kindKeys.find(static_cast<char>(key)) : std::string::npos;
    if (key >= Qt::Key_1 && key <= Qt::Key_4) {
        const Maxim maxim = maxims.at(key - Qt::Key_1);
        const bool flouted = labelOf(maxim).value == Verdict::Flouted;
        // A number key selects its maxim and marks it flouted. It changes the verdict to kept only if the
        // maxim is already selected and the annotator has marked it flouted.
        setValue(maxim, flouted && maxim == m_maxim && m_view.own.contains(maxim) ? Verdict::Kept
                                                                                  : Verdict::Flouted);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        selectMaxim(maxims.at((place + (key == Qt::Key_Up ? maxims.size() - 1 : 1)) % maxims.size()));
    } else if (key == Qt::Key_K || key == Qt::Key_U) {
        setValue(m_maxim, key == Qt::Key_K ? Verdict::Kept : Verdict::Unsure);
    } else if (kind != std::string::npos) {
        toggleKind(kind);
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
