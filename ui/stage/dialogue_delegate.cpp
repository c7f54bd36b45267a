#include "ui/stage/dialogue_delegate.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/marks.h"
#include "ui/style/theme.h"

#include "players/plain_words.h"
#include <QTextLayout>

namespace tacit::ui {
namespace {

constexpr int sidePadding = 8;
constexpr std::size_t closedCharacters = 700;

/// Stacks a row's parts from the top, and paints them if it has a painter.
class Flow {
public:
    Flow(QPainter* painter, int width) : m_painter(painter), m_width(width - 2 * sidePadding) {}

    int height() const { return m_y; }
    void gap(int pixels) { m_y += pixels; }

    void text(QString text, const QFont& font, const QColor& color, int indent = 0,
              const QList<QTextLayout::FormatRange>& formats = {})
    {
        QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.setFormats(formats);
        layout.beginLayout();
        const int top = m_y;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(m_width - indent);
            line.setPosition({0, static_cast<double>(m_y - top)});
            m_y += qRound(font.pixelSize() * 1.4);
        }
        layout.endLayout();
        if (m_painter != nullptr) {
            m_painter->setPen(color);
            layout.draw(m_painter, QPointF(sidePadding + indent, top));
        }
    }

    /// Adds small text with a bar beside it.
    void aside(const QString& content, const QColor& bar)
    {
        gap(6);
        const int top = m_y;
        text(content, textFont(TextSize::Caption), themeColor("muted"), 10);
        if (m_painter != nullptr) {
            m_painter->fillRect(sidePadding, top, 2, m_y - top - 2, bar);
        }
    }

    void heading(const QString& title)
    {
        const QFont font = textFont(TextSize::Caption, QFont::DemiBold);
        if (m_painter != nullptr) {
            const int left = QFontMetrics(font).horizontalAdvance(title) + 10;
            m_painter->fillRect(sidePadding + left, m_y + 8, m_width - left, 1, themeColor("border"));
        }
        text(title, font, themeColor("muted"));
    }

    void byline(const DialogueLine& line, const QColor& color)
    {
        const QFont bold = textFont(TextSize::Body, QFont::DemiBold);
        const QFont small = textFont(TextSize::Caption);
        if (m_painter != nullptr) {
            const QString who =
                QFontMetrics(bold).elidedText(toQString(line.who), Qt::ElideRight, m_width / 2);
            const int offset = QFontMetrics(bold).horizontalAdvance(who) + 8;
            m_painter->setFont(bold);
            m_painter->setPen(color);
            m_painter->drawText(sidePadding, m_y + 14, who);
            m_painter->setFont(small);
            m_painter->setPen(themeColor("muted"));
            m_painter->drawText(sidePadding + offset, m_y + 14,
                                QFontMetrics(small).elidedText(toQString(plainPlayers(line.player)),
                                                               Qt::ElideMiddle, m_width - offset - 20));
            if (line.labels && line.labels->count(Verdict::Flouted) == 0) {
                paintCleanMark(*m_painter, {sidePadding + m_width - 13.0, m_y + 3.0, 13, 13}, *line.labels,
                               line.qualityIsWithheld);
            }
        }
        gap(21);
    }

    void chips(const DialogueLine& line)
    {
        int x = m_width;
        for (const auto& [name, color] : floutsOf(line.labels)) {
            const QString shown = QFontMetrics(textFont(TextSize::Caption, QFont::Medium))
                                      .elidedText(name, Qt::ElideRight, m_width - chipWidth({}));
            if (x + chipWidth(shown) > m_width) {
                x = 0;
                gap(chipHeight + 4);
            }
            if (m_painter != nullptr) {
                paintChip(*m_painter, {sidePadding + x, m_y - chipHeight}, shown, color);
            }
            x += chipWidth(shown) + 4;
        }
    }

    void result(const DialogueLine& line, const Phrases& phrases)
    {
        if (m_painter != nullptr) {
            paintOutcomeMark(*m_painter, {sidePadding + 5.0, m_y + 7.5}, line.outcome, 4);
        }
        const QString name = line.outcome ? outcomeName(*line.outcome, phrases) + ". " : "";
        QTextCharFormat strong;
        strong.setFontWeight(QFont::DemiBold);
        strong.setForeground(outcomeColor(line.outcome));
        text(name + toQString(line.text), textFont(TextSize::Caption), themeColor("muted"), 17,
             {{0, static_cast<int>(name.size()), strong}});
    }

private:
    QPainter* m_painter;
    int m_width;
    int m_y = 0;
};

/// Tints the words that each flout rests on, and underlines those that could not be read.
QList<QTextLayout::FormatRange> floutedWords(const DialogueLine& line, const QString& shown)
{
    QList<QTextLayout::FormatRange> ranges;
    const auto offsetOf = [&](std::size_t character) { return utf16Offset(shown, character); };
    for (const Maxim maxim : allOf<Maxim>()) {
        QTextCharFormat tint;
        const bool flouted = (*line.labels)[maxim].value == Verdict::Flouted;
        tint.setBackground(withAlpha(maximColor(maxim), flouted ? 0.2 : 0));
        tint.setUnderlineStyle(flouted ? QTextCharFormat::SingleUnderline : QTextCharFormat::DashUnderline);
        tint.setUnderlineColor(flouted ? maximColor(maxim) : themeColor("muted"));
        for (const CharacterSpan span : (*line.labels)[maxim].words) {
            ranges.push_back({offsetOf(span.begin), offsetOf(span.end) - offsetOf(span.begin), tint});
        }
    }
    return ranges;
}

/// Returns the part of the text that fits a row: its start, or its end while it is still arriving.
QString partShown(std::string_view text, bool open, bool pending)
{
    if (!pending) {
        return toQString(shortened(text, open ? maxUtteranceCharacters : closedCharacters));
    }
    constexpr std::size_t mostBytes = 4 * closedCharacters + 4;
    const QString tail = toQString(text.substr(text.size() - std::min(text.size(), mostBytes)));
    return tail.size() > qsizetype{closedCharacters} ? "…" + tail.right(closedCharacters) : tail;
}

void layOutSpeech(Flow& flow, const DialogueLine& line, bool open, bool pending, const DialogueModel& model)
{
    flow.byline(line, line.seat ? seatColor(*line.seat) : themeColor("text"));
    const QString text = partShown(line.text, open, pending);
    if (pending && text.isEmpty()) {
        flow.text(DialogueModel::tr("Thinking…"), textFont(TextSize::Body), themeColor("muted"));
    } else {
        flow.text(pending ? text + " ▍" : text, textFont(TextSize::Body), themeColor("text"), 0,
                  open && line.labels ? floutedWords(line, text) : QList<QTextLayout::FormatRange>{});
    }
    if (line.labels) {
        flow.chips(line);
        if (open) {
            flow.aside(evidenceText(line) + "\n" +
                           toQString(capitalised(sourceName(line.source).toStdString())) + ".",
                       themeColor("accent"));
        }
    } else if (!pending && model.showsLabels()) {
        flow.text(DialogueModel::tr("Not labelled"), textFont(TextSize::Caption), themeColor("muted"));
    }
    if (open && !line.otherLabels.empty()) {
        flow.aside(otherSourcesText(line), themeColor("faint"));
    }
}

} // namespace

DialogueDelegate::DialogueDelegate(const DialogueModel& model, QListView* view)
    : QStyledItemDelegate(view), m_model(model), m_view(view)
{
    connect(&model, &QAbstractItemModel::modelReset, this, [this] { m_closedHeights.clear(); });
    connect(&model, &QAbstractItemModel::dataChanged, this, [this](const QModelIndex& index) {
        if (std::cmp_less(index.row(), m_closedHeights.size())) {
            m_closedHeights[index.row()] = 0;
        }
        emit sizeHintChanged(index);
    });
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { emit sizeHintChanged({}); });
}

void DialogueDelegate::setShowsReasoning(bool shows)
{
    m_showsReasoning = shows;
    m_closedHeights.clear();
    emit sizeHintChanged({});
}

bool DialogueDelegate::isOpen(const QModelIndex& index) const
{
    return m_view->selectionModel()->isSelected(index);
}

int DialogueDelegate::layOut(QPainter* painter, const QModelIndex& index, int width) const
{
    const DialogueLine& line = m_model.lineAt(index.row());
    if (line.isBlank()) {
        return 0;
    }
    const bool pending = m_model.isPending(index.row());
    const int padding = line.kind == DialogueLine::Kind::Speech ? 7 : 5;
    Flow flow(painter, width);
    flow.gap(padding);
    switch (line.kind) {
    case DialogueLine::Kind::Heading:
        flow.gap(3);
        flow.heading(toQString(line.text));
        break;
    case DialogueLine::Kind::Speech:
        layOutSpeech(flow, line, isOpen(index), pending, m_model);
        break;
    case DialogueLine::Kind::Note:
        flow.text(toQString(line.text), textFont(TextSize::Caption), themeColor("muted"));
        break;
    case DialogueLine::Kind::Result:
        flow.result(line, m_model.session().phrases());
        break;
    }
    if (m_showsReasoning && !line.reasoning.empty()) {
        flow.aside(tr("Private: %1").arg(partShown(line.reasoning, isOpen(index), pending)),
                   themeColor("faint"));
    }
    return flow.height() + padding;
}

void DialogueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                             const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (isOpen(index)) {
        painter->setPen(m_view->hasFocus() ? QPen(themeColor("accent")) : QPen(Qt::NoPen));
        painter->setBrush(withAlpha(themeColor("accentSoft"), 0.65));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }
    painter->setOpacity(m_model.isAhead(index.row()) ? 0.38 : 1);
    painter->translate(option.rect.topLeft());
    layOut(painter, index, m_view->viewport()->width());
    painter->restore();
}

QSize DialogueDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const
{
    const int width = m_view->viewport()->width();
    if (isOpen(index) || m_model.isPending(index.row())) {
        return {width, layOut(nullptr, index, width)};
    }
    if (std::exchange(m_measuredWidth, width) != width) {
        m_closedHeights.clear();
    }
    m_closedHeights.resize(m_model.lines().size());
    int& height = m_closedHeights.at(index.row());
    height = height > 0 ? height : layOut(nullptr, index, width);
    return {width, height};
}

} // namespace tacit::ui
