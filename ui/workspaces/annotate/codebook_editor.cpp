#include "ui/workspaces/annotate/codebook_editor.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/forms.h"
#include "ui/kit/side_list.h"

namespace tacit::ui {

namespace {

/// Makes a box that writes into `text`, which must outlive it.
QLineEdit* boxFor(const QString& name, const QString& description, std::string& text)
{
    QLineEdit* box = makeLineEdit(name, description);
    box->setAccessibleName(description);
    box->setText(toQString(text));
    box->setCursorPosition(0);
    QObject::connect(box, &QLineEdit::textChanged, box,
                     [&text](const QString& typed) { text = typed.trimmed().toStdString(); });
    return box;
}

/// Like `boxFor`, with room for two lines.
QPlainTextEdit* tallBoxFor(const QString& name, const QString& description, std::string& text)
{
    auto* box = new QPlainTextEdit(toQString(text));
    box->setObjectName(name);
    box->setAccessibleName(description);
    box->setPlaceholderText(description);
    box->setTabChangesFocus(true);
    box->setFixedHeight(58);
    QObject::connect(box, &QPlainTextEdit::textChanged, box,
                     [box, &text] { text = box->toPlainText().simplified().toStdString(); });
    return box;
}

QString titleOfOwn(const Codebook::Entry& entry)
{
    return entry.dimension.name().empty() ? CodebookEditor::tr("New dimension")
                                          : toQString(entry.dimension.title());
}

} // namespace

CodebookEditor::CodebookEditor(QWidget* parent)
    : QDialog(parent), m_banner(new Banner("codebookBanner")), m_list(new QListWidget),
      m_area(makeScrollArea(new QWidget))
{
    setObjectName("codebookEditor");
    setWindowTitle(tr("Codebook"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 640);
    m_list->setObjectName("codebookPages");
    m_list->setAccessibleName(tr("Parts of the codebook"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = makeButton("addDimension", tr("Add a dimension"), "plus-lg");
    QPushButton* cancel = makeButton("cancelCodebook", tr("Cancel"));
    QPushButton* keep = makePrimaryButton("saveCodebook", tr("Save"));
    for (QPushButton* button : {add, cancel, keep}) {
        button->setAutoDefault(false);
    }
    auto* side = new QWidget;
    side->setFixedWidth(220);
    QVBoxLayout* choices = columnIn(side, 0, 8);
    choices->addWidget(m_list, 1);
    choices->addWidget(add);
    QHBoxLayout* foot =
        rowOf({makeParagraph(tr("Labels that were given keep their words and their version of the codebook. "
                                "After a change, a judge starts a new set of labels."),
                             "caption"),
               cancel, keep});
    foot->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this, 16, 10);
    column->addWidget(m_banner);
    column->addLayout(rowOf({side, m_area}, 16), 1);
    column->addLayout(foot);

    connect(m_list, &QListWidget::currentRowChanged, this, &CodebookEditor::showPage);
    connect(add, &QPushButton::clicked, this, &CodebookEditor::addDimension);
    connect(cancel, &QPushButton::clicked, this, &CodebookEditor::reject);
    connect(keep, &QPushButton::clicked, this, &CodebookEditor::save);
    listPages(m_draft.own.empty() ? m_draft.talk.maxims.data() : m_draft.own.data());
}

void CodebookEditor::listPages(const Codebook::Entry* chosen)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_pages.clear();
    const auto addHeading = [&](const QString& text) {
        addSideHeading(*m_list, text);
        m_pages.emplace_back();
    };
    const auto addPage = [&](const QString& text, Page page) {
        addSideEntry(*m_list, text, {});
        m_pages.push_back(page);
    };
    if (!m_draft.own.empty()) {
        addHeading(tr("Your own dimensions"));
    }
    std::ranges::for_each(m_draft.own, [&](Codebook::Entry& entry) {
        addPage(titleOfOwn(entry), {nullptr, &entry});
    });
    for (Codebook::Guide* guide : {&m_draft.talk, &m_draft.games}) {
        addHeading(guide == &m_draft.talk ? tr("Talk with no board") : tr("Block games"));
        std::ranges::for_each(guide->maxims, [&](Codebook::Entry& entry) {
            addPage(toQString(entry.dimension.title()), {nullptr, &entry});
        });
        addPage(tr("Ground rules"), {&guide->groundRules});
    }
    m_list->setCurrentRow(
        static_cast<int>(std::ranges::find(m_pages, chosen, &Page::entry) - m_pages.begin()));
    showPage();
}

bool CodebookEditor::isOwn(const Codebook::Entry& entry) const
{
    return std::ranges::any_of(m_draft.own, [&](const Codebook::Entry& own) { return &own == &entry; });
}

void CodebookEditor::showPage()
{
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 8);
    column->setContentsMargins(0, 0, 8, 0);
    const Page page = m_list->currentRow() < 0 ? Page() : m_pages.at(m_list->currentRow());
    if (page.rules != nullptr) {
        addRules(*column, *page.rules);
    } else if (page.entry != nullptr) {
        addHead(*column, *page.entry);
        addCategories(*column, *page.entry);
    }
    // The old page may hold the button that was pressed.
    m_area->takeWidget()->deleteLater();
    m_area->setWidget(content);
}

void CodebookEditor::addRules(QVBoxLayout& column, std::vector<std::string>& rules)
{
    auto* text = new QPlainTextEdit(toQString(fmt::format("{}", fmt::join(rules, "\n\n"))));
    text->setObjectName("groundRules");
    text->setAccessibleName(tr("Ground rules"));
    connect(text, &QPlainTextEdit::textChanged, this, [text, &rules] {
        rules.clear();
        for (const QString& line : text->toPlainText().split(u'\n')) {
            rules.insert(rules.end(), line.trimmed().isEmpty() ? 0 : 1, line.trimmed().toStdString());
        }
    });
    column.addWidget(makeLabel(tr("Ground rules"), "heading"));
    column.addWidget(
        makeParagraph(tr("Each paragraph is one rule. Annotators and the judge both get them."), "caption"));
    column.addWidget(text, 1);
}

void CodebookEditor::addHead(QVBoxLayout& column, Codebook::Entry& entry)
{
    QFormLayout* form = makeForm();
    if (!isOwn(entry)) {
        column.addWidget(makeLabel(toQString(entry.dimension.title()), "heading"));
        addField(form, tr("In a sentence"),
                 boxFor("motto", tr("What the maxim asks of a speaker"), entry.motto));
        column.addLayout(form);
        return;
    }
    QLineEdit* name = makeLineEdit("dimensionName", tr("Such as dialogue act, or politeness"));
    name->setText(toQString(entry.dimension.title()));
    QComboBox* answer = makeComboBox("dimensionForm");
    answer->addItems({tr("One choice"), tr("Several choices"), tr("A rating")});
    answer->setCurrentIndex(static_cast<int>(entry.form));
    QPushButton* remove = makeButton("removeDimension", tr("Remove"), "trash3");
    remove->setAutoDefault(false);
    addField(form, tr("Name"), name);
    addField(form, tr("Question"),
             boxFor("motto", tr("What annotators and the judge are asked"), entry.motto));
    addField(form, tr("Answer"), answer);
    column.addLayout(rowOf({makeLabel(tr("A dimension of your own"), "heading"), nullptr, remove}));
    column.addLayout(form);

    connect(name, &QLineEdit::textChanged, this, [this, &entry](const QString& typed) {
        entry.dimension = Dimension::named(typed.toStdString());
        m_list->currentItem()->setText(titleOfOwn(entry));
    });
    connect(answer, &QComboBox::currentIndexChanged, this, [this, &entry](int index) {
        entry.form = static_cast<DimensionForm>(index);
        if (entry.form == DimensionForm::Rating &&
            std::ranges::all_of(entry.categories, &std::string::empty, &Codebook::Category::name)) {
            entry.categories = {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}};
        }
        showPage();
        findChildren<QComboBox*>("dimensionForm").last()->setFocus();
    });
    connect(remove, &QPushButton::clicked, this, [this, &entry] {
        m_draft.own.erase(m_draft.own.begin() + (&entry - m_draft.own.data()));
        listPages(m_draft.own.empty() ? m_draft.talk.maxims.data() : m_draft.own.data());
    });
}

void CodebookEditor::addCategories(QVBoxLayout& column, Codebook::Entry& entry)
{
    const bool isMaxim = !isOwn(entry);
    const bool isRating = entry.form == DimensionForm::Rating;
    column.addSpacing(4);
    column.addWidget(
        makeLabel(isMaxim ? tr("Kinds of flout") : (isRating ? tr("The points of the scale") : tr("Choices")),
                  "strong"));
    for (std::size_t index = 0; index < entry.categories.size(); ++index) {
        Codebook::Category& category = entry.categories[index];
        const QString number = QString::number(index + 1);
        QLineEdit* name =
            boxFor("categoryName" + number, isRating ? tr("A number") : tr("Name"), category.name);
        name->setFixedWidth(isRating ? 90 : 150);
        QToolButton* remove = makeToolButton("removeCategory" + number, "x-lg", tr("Remove this"));
        auto* grid = new QGridLayout;
        grid->setSpacing(4);
        grid->setContentsMargins(0, 0, 0, 4);
        grid->addWidget(name, 0, 0, Qt::AlignTop);
        grid->addWidget(makeLabel(tr("For example"), "muted"), 1, 0, Qt::AlignRight);
        grid->addWidget(tallBoxFor("categoryMeaning" + number, tr("When it applies"), category.meaning), 0,
                        1);
        grid->addWidget(remove, 0, 2, Qt::AlignTop);
        grid->addWidget(boxFor("categoryExample" + number, tr("An example"), category.example), 1, 1);
        column.addLayout(grid);
        connect(remove, &QToolButton::clicked, this, [this, &entry, index] {
            entry.categories.erase(entry.categories.begin() + static_cast<std::ptrdiff_t>(index));
            showPage();
        });
    }
    QPushButton* add = makeButton(
        "addCategory", isMaxim ? tr("Add a kind") : (isRating ? tr("Add a point") : tr("Add a choice")),
        "plus-lg");
    add->setAutoDefault(false);
    column.addLayout(rowOf({add, nullptr}));
    column.addStretch();
    connect(add, &QPushButton::clicked, this, [this, &entry] {
        entry.categories.emplace_back();
        showPage();
        auto* name =
            m_area->widget()->findChild<QLineEdit*>(QString("categoryName%1").arg(entry.categories.size()));
        name->setFocus();
        QTimer::singleShot(0, name, [this, name] { m_area->ensureWidgetVisible(name, 0, 90); });
    });
}

void CodebookEditor::addDimension()
{
    m_draft.own.push_back({Dimension::named(""), {}, DimensionForm::One, {{}, {}}});
    listPages(&m_draft.own.back());
    m_area->widget()->findChild<QLineEdit*>("dimensionName")->setFocus();
}

void CodebookEditor::save()
{
    Codebook tidy = m_draft;
    const auto dropBlanks = [](Codebook::Entry& entry) {
        std::erase(entry.categories, Codebook::Category());
    };
    std::ranges::for_each(tidy.own, dropBlanks);
    std::ranges::for_each(tidy.games.maxims, dropBlanks);
    std::ranges::for_each(tidy.talk.maxims, dropBlanks);
    try {
        if (tidy != Codebook::current()) {
            tidy.saveAsCurrent();
        }
        accept();
    } catch (const std::runtime_error& error) {
        m_banner->post(Banner::Tone::Error, tr("Not saved: %1.").arg(error.what()));
    }
}

void CodebookEditor::reject()
{
    if (m_draft == Codebook::current() ||
        confirm(this, tr("Drop your changes?"), tr("The codebook stays as it was."), tr("Drop them"),
                tr("Go on editing"))) {
        QDialog::reject();
    }
}

} // namespace tacit::ui
