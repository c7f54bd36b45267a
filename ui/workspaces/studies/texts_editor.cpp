#include "ui/workspaces/studies/texts_editor.h"

#include "base/loose_json.h"
#include "base/text_file.h"
#include "studies/study_text.h"
#include "ui/kit/banner.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/studies/participant/text_view.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>

namespace tacit::ui {

namespace {

/// Returns the place and the name of each text that a participant may read.
std::vector<std::pair<JsonFields::Place, QString>> textsOfStudy(const Json& study)
{
    const JsonFields::Place root;
    std::vector<std::pair<JsonFields::Place, QString>> texts{
        {root / "consent", TextsEditor::tr("Consent")},
        {root / "instructions", TextsEditor::tr("Instructions")},
        {root / "debrief", TextsEditor::tr("Debrief")}};
    const auto addEach = [&](const JsonFields::Place& list, const QString& name) {
        for (std::size_t index = 0; study.contains(list) && index < itemsOf(study.at(list)).size(); ++index) {
            if (const Json& item = study.at(list / index); item.is_object()) {
                texts.emplace_back(list / index / "instructions", name.arg(toQString(textOf(item, "name"))));
            }
        }
    };
    addEach(root / "blocks", TextsEditor::tr("Before the block “%1”"));
    for (std::size_t index = 0; index < itemsOf(fieldOf(study, "conditions")).size(); ++index) {
        addEach(root / "conditions" / index / "levels", TextsEditor::tr("Added for the level “%1”"));
    }
    return texts;
}

} // namespace

TextsEditor::TextsEditor(JsonFields& fields, QString folder, const JsonFields::Place& shown)
    : m_fields(fields), m_folder(std::move(folder)), m_banner(new Banner("textsBanner")),
      m_preview(new TextView(TextView::Fit::Preview))
{
    QWidget* chooser = makeChooser(shown);
    m_source = static_cast<QPlainTextEdit*>(fields.paragraphs(m_place, 0));
    m_source->setAccessibleName(tr("The text"));
    m_preview->setObjectName("textPreview");
    m_preview->setAccessibleName(tr("What participants see"));
    auto* source = new QWidget;
    columnIn(source, 0, 4)->addWidget(m_source, 1);
    QHBoxLayout* halves = rowOf({source, m_preview}, 10);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);

    QVBoxLayout* column = columnIn(this, 0, 8);
    column->addLayout(rowOf({chooser, makeTools(), nullptr,
                             fields.flag(JsonFields::Place("/markdown"), tr("Format with Markdown"), false,
                                         JsonFields::Effect::OnOthers)},
                            12));
    column->addWidget(m_banner);
    column->addLayout(halves, 1);
    if (m_place == JsonFields::Place("/consent")) {
        const auto [left, right] = twoFormsIn(column);
        addField(left, tr("Boxes to tick"), fields.lines(JsonFields::Place("/consent_boxes"), 76),
                 tr("Nobody can take part without ticking each of these."));
        addField(right, tr("Optional boxes"), fields.lines(JsonFields::Place("/optional_consent_boxes"), 76),
                 tr("The participants table says who ticked them."));
    }
    connect(m_source, &QPlainTextEdit::textChanged, this, &TextsEditor::refresh);
    refresh();
}

QWidget* TextsEditor::makeChooser(const JsonFields::Place& shown)
{
    const auto texts = textsOfStudy(m_fields.document());
    QComboBox* box = makeComboBox("studyText");
    box->setAccessibleName(tr("The text to edit"));
    box->setFixedWidth(280);
    for (const auto& [place, name] : texts) {
        box->addItem(name);
        if (place == shown) {
            m_place = place;
            box->setCurrentIndex(box->count() - 1);
        }
    }
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, texts](int index) { emit textChosen(texts.at(index).first); });
    return box;
}

QWidget* TextsEditor::makeTools()
{
    auto* tools = new QWidget;
    tools->setLayout(rowOf({}, 2));
    const auto addTool = [&](const char* name, const QString& text, const std::function<void()>& act) {
        QToolButton* button = makeToolButton(name, {}, text);
        button->setText(text);
        connect(button, &QToolButton::clicked, this, [this, act] {
            act();
            m_source->setFocus();
        });
        tools->layout()->addWidget(button);
    };
    addTool("textHeading", tr("Heading"), [this] { beginLine("## "); });
    addTool("textBold", tr("Bold"), [this] { surround("**"); });
    addTool("textItalic", tr("Italic"), [this] { surround("*"); });
    addTool("textList", tr("List"), [this] { beginLine("- "); });
    addTool("textPicture", tr("Picture…"), [this] { insertPicture(); });
    tools->setEnabled(m_fields.at(JsonFields::Place("/markdown")) == true);
    return tools;
}

void TextsEditor::refresh()
{
    const int scrolled = m_preview->verticalScrollBar()->value();
    m_preview->showText(m_source->toPlainText().toStdString(),
                        m_fields.at(JsonFields::Place("/markdown")) == true, m_folder);
    m_preview->verticalScrollBar()->setValue(scrolled);
}

void TextsEditor::surround(const QString& marks)
{
    QTextCursor cursor = m_source->textCursor();
    cursor.insertText(marks + cursor.selectedText() + marks);
    cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, static_cast<int>(marks.size()));
    m_source->setTextCursor(cursor);
}

void TextsEditor::beginLine(const QString& marks)
{
    QTextCursor cursor = m_source->textCursor();
    cursor.movePosition(QTextCursor::StartOfBlock);
    cursor.insertText(marks);
}

void TextsEditor::insertPicture()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a picture"), {},
                                                      tr("Pictures (*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG)"));
    if (!path.isEmpty()) {
        m_banner->dismiss();
        m_banner->attempt([&] {
            const QString words = QFileInfo(path).completeBaseName().remove(u'[').remove(u']');
            m_source->insertPlainText(QString("\n\n![%1](%2)\n\n").arg(words, addPicture(m_folder, path)));
        });
    }
}

} // namespace tacit::ui
