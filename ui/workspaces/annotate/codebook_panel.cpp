#include "ui/workspaces/annotate/codebook_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"

#include <QScrollBar>

namespace tacit::ui {

CodebookPanel::CodebookPanel(QWidget* parent) : QFrame(parent), m_area(makeScrollArea(new QWidget))
{
    setObjectName("codebook");
    setProperty("role", "card");
    m_area->setFocusPolicy(Qt::TabFocus);
    m_area->setAccessibleName(tr("Codebook"));
    QVBoxLayout* column = columnIn(this, 0, 4);
    column->setContentsMargins(12, 12, 2, 8);
    column->addWidget(makeLabel(tr("Codebook"), "heading"));
    column->addWidget(m_area, 1);
}

void CodebookPanel::setCodebook(const Codebook& codebook, bool hasBoard)
{
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 4);
    column->setContentsMargins(0, 0, 6, 0);
    m_headings.clear();
    for (const Codebook::Entry& entry : codebook.entriesFor(hasBoard)) {
        column->addWidget(m_headings[entry.dimension] = makeParagraph(
                              toQString(entry.dimension.title() + ". " + entry.motto), "strong"));
        for (const auto& [name, meaning, example] : entry.categories) {
            for (const auto& [text, role] :
                 {std::pair{name, "section"}, {meaning, "caption"}, {example, "advice"}}) {
                if (!text.empty()) {
                    column->addWidget(makeParagraph(toQString(text), role));
                }
            }
        }
        column->addSpacing(12);
    }
    column->addWidget(makeLabel(tr("Ground rules"), "strong"));
    for (const std::string& rule : codebook.guideFor(hasBoard).groundRules) {
        column->addWidget(makeParagraph("• " + toQString(rule), "caption"));
    }
    column->addStretch();
    m_area->setWidget(content);
}

void CodebookPanel::scrollTo(const Dimension& dimension)
{
    m_area->verticalScrollBar()->setValue(m_headings.at(dimension)->y());
}

} // namespace tacit::ui
