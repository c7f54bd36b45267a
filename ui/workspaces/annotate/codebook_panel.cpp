#include "ui/workspaces/annotate/codebook_panel.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/marks.h"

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

void CodebookPanel::setCodebook(const Codebook& codebook)
{
    auto* content = new QWidget;
    QVBoxLayout* column = columnIn(content, 0, 4);
    column->setContentsMargins(0, 0, 6, 0);
    for (const auto& [maxim, entry] : codebook.maxims) {
        column->addWidget(m_headings[maxim] =
                              makeParagraph(maximName(maxim) + ". " + toQString(entry.motto), "strong"));
        for (const auto& [kind, meaning] : entry.kinds) {
            column->addWidget(makeLabel(toQString(kind), "section"));
            column->addWidget(makeParagraph(toQString(meaning), "caption"));
            if (const auto example = entry.examples.find(kind);
                example != entry.examples.end() && !example->second.empty()) {
                column->addWidget(makeParagraph(toQString(example->second), "advice"));
            }
        }
        column->addSpacing(12);
    }
    column->addWidget(makeLabel(tr("Ground rules"), "strong"));
    for (const std::string& rule : codebook.groundRules) {
        column->addWidget(makeParagraph("• " + toQString(rule), "caption"));
    }
    column->addStretch();
    m_area->setWidget(content);
}

void CodebookPanel::scrollTo(Maxim maxim)
{
    m_area->verticalScrollBar()->setValue(m_headings.at(maxim)->y());
}

} // namespace tacit::ui
