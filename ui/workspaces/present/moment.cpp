#include "ui/workspaces/present/moment.h"

#include "base/text_file.h"
#include "ui/scene/flat_drawing.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/dialogue_model.h"
#include "ui/stage/marks.h"
#include "ui/stage/wall_card.h"
#include "ui/style/theme.h"

#include "match/session.h"
#include "players/plain_words.h"
#include "ui/stage/table_look.h"
#include <QSvgGenerator>
#include <QtWidgets>

namespace tacit::ui {
namespace {

constexpr QRect knowledgeArea(20, 68, 200, 456);
constexpr QRect boardArea(232, 68, 400, 456);
constexpr QRect dialogueArea(648, 68, 292, 456);

/// Without a renderer the board is drawn as flat shapes.
void paintBoard(QPainter& painter, QRect area, Scene scene, const Overlay& overlay, Pose pose,
                Renderer* renderer)
{
    scene.seats = pawnsOf(overlay, pose);
    const QImage picture =
        renderer != nullptr
            ? renderer->render(scene, pose, area.size() * painter.transform().m11(), Finish::Smooth)
            : QImage();
    painter.save();
    painter.translate(area.topLeft());
    painter.setClipRect(QRect({}, area.size()));
    if (picture.isNull()) {
        paintFlat(painter, scene, pose, area.size());
    } else {
        painter.drawImage(QRect({}, area.size()), picture);
    }
    paintOverlay(painter, overlay, scene, pose, area.size());
    painter.restore();
}

void paintKnowledge(QPainter& painter, const SeatView& seen, const Moment& moment, Renderer* renderer)
{
    const StageView& view = seen.stage;
    int top = knowledgeArea.top();
    for (const WallCard& card : view.cards) {
        WallCardWidget widget;
        widget.setCard(card, view.cards.size() == 1, moment.letters);
        widget.resize(knowledgeArea.width(), widget.heightForWidth(knowledgeArea.width()));
        painter.save();
        painter.translate(knowledgeArea.left(), top);
        widget.paint(painter);
        painter.restore();
        top += widget.height() + 4;
    }
    if (view.goal) {
        const QRect area(knowledgeArea.left(), top + (view.cards.empty() ? 0 : 8), knowledgeArea.width(),
                         std::min(220, knowledgeArea.bottom() - top - 8));
        paintBoard(painter, area, sceneOf(*view.goal), {.marks = goalMarks(seen), .letters = moment.letters},
                   moment.pose, renderer);
        painter.setFont(textFont(TextSize::Caption, QFont::DemiBold));
        painter.setPen(themeColor("muted"));
        painter.drawText(area.topLeft() + QPoint(8, 18), QObject::tr("Goal"));
    }
}

/// Paints a dialogue line at the top of the area, and returns its height. With a null painter it only
/// measures.
int paintLine(QPainter* painter, const DialogueLine& line, QRect area)
{
    constexpr int flags = Qt::TextWordWrap;
    const QString text = toQString(shortened(plainTextOf(line), 420));
    const QFont font =
        textFont(TextSize::Body, line.kind == DialogueLine::Kind::Result ? QFont::DemiBold : QFont::Normal);
    const int height = QFontMetrics(font).boundingRect(area, flags, text).height();
    int top = area.top() + height + 4;
    if (painter != nullptr) {
        painter->setFont(font);
        painter->setPen(line.outcome ? outcomeColor(line.outcome) : themeColor("text"));
        painter->drawText(area, flags, text);
    }
    for (const auto& [name, color] : floutsOf(line.labels)) {
        painter != nullptr ? paintChip(*painter, {area.left(), top}, name, color) : void();
        top += chipHeight + 3;
    }
    return top + 8 - area.top();
}

/// Fills the background, and writes which game this is, who played it and where its labels come from.
void paintHeading(QPainter& painter, const Moment& moment, const StageView& view,
                  const std::vector<DialogueLine>& lines)
{
    const Game& game = moment.history.gameAt(moment.position);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect({}, momentSize), themeColor("surface"));
    const auto heading = [&](const QString& text, int baseline, const QFont& font, const char* color) {
        painter.setFont(font);
        painter.setPen(themeColor(color));
        painter.drawText(20, baseline,
                         QFontMetrics(font).elidedText(text, Qt::ElideRight, momentSize.width() - 40));
    };
    heading(
        toQString(fmt::format("{}: {}, {} {}", game.type().title(), game.item(), view.turnName, view.turn)),
        32, textFont(TextSize::Heading, QFont::DemiBold), "text");
    QStringList sources;
    for (const DialogueLine& line : lines) {
        if (line.labels && !sources.contains(sourceName(line.source))) {
            sources << sourceName(line.source);
        }
    }
    heading(toQString(plainPlayers(describePlayers(moment.history.header()))) +
                (sources.isEmpty() ? "" : QObject::tr(" · Maxim labels: %1").arg(sources.join(", "))),
            52, textFont(TextSize::Caption), "muted");
}

/// The words stand elsewhere in the picture, so the seat that speaks is only lit.
Overlay overlayOfMoment(const SeatView& seen, const Moment& moment, const std::vector<DialogueLine>& lines)
{
    const bool endsInResult = !lines.empty() && lines.back().kind == DialogueLine::Kind::Result;
    return tableOverlay(seen, endsInResult ? std::optional(lines.back()) : std::nullopt, moment.letters);
}

void paintCaption(QPainter& painter, const DialogueLine& line, QRect area)
{
    const bool isSpeech = line.kind == DialogueLine::Kind::Speech;
    const QString who =
        isSpeech ? toQString(shortened(line.who, 40)) : (line.outcome ? outcomeName(*line.outcome) : "");
    QFont font = textFont(TextSize::Heading, QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(isSpeech && line.seat ? seatColor(*line.seat) : outcomeColor(line.outcome));
    painter.drawText(area, Qt::AlignTop, who);
    int left = area.left() + QFontMetrics(font).horizontalAdvance(who) + 12;
    for (const auto& [name, color] : floutsOf(line.labels)) {
        paintChip(painter, {left, area.top()}, name, color);
        left += chipWidth(name) + 4;
    }
    area.setTop(area.top() + 24);
    const QString text = toQString(shortened(line.text, 420)).simplified();
    font.setWeight(QFont::Normal);
    font.setPixelSize(22);
    while (font.pixelSize() > 12 &&
           QFontMetrics(font).boundingRect(area, Qt::TextWordWrap, text).height() > area.height()) {
        font.setPixelSize(font.pixelSize() - 2);
    }
    painter.setFont(font);
    painter.setPen(themeColor("text"));
    painter.drawText(area, Qt::TextWordWrap, text);
}

void paintMoment(QPainter& painter, const Moment& moment, Renderer* renderer)
{
    const SeatView seen = viewAt(moment.history, moment.position, moment.eyes);
    const StageView& view = seen.stage;
    const std::vector<DialogueLine> lines = linesOfTurn(moment.history, moment.position, moment.eyes);
    paintHeading(painter, moment, view, lines);
    paintKnowledge(painter, seen, moment, renderer);
    if (view.hasBoard()) {
        Scene scene = sceneOf(view.board);
        addGhosts(scene, refusedGhosts(seen));
        paintBoard(painter, boardArea, scene, overlayOfMoment(seen, moment, lines), moment.pose, renderer);
    }
    // Only the latest lines that fit are painted, but always at least one.
    QRect area = view.hasBoard() ? dialogueArea : dialogueArea.united(knowledgeArea);
    std::size_t first = lines.size();
    for (int room = area.height();
         first > 0 && ((room -= paintLine(nullptr, lines[first - 1], area)) >= 0 || first == lines.size());) {
        --first;
    }
    for (const DialogueLine& line : std::span(lines).subspan(first)) {
        area.setTop(area.top() + paintLine(&painter, line, area));
    }
}

void paintVideoFrame(QPainter& painter, const Moment& moment, Renderer& renderer, float share)
{
    constexpr QRect tableArea(232, 68, 708, 368);
    constexpr QRect captionArea(232, 446, 708, 88);
    const SeatView seen = viewAt(moment.history, moment.position, moment.eyes);
    if (!seen.stage.hasBoard()) {
        paintMoment(painter, moment, &renderer);
        return;
    }
    const std::vector<DialogueLine> lines = linesOfTurn(moment.history, moment.position, moment.eyes);
    paintHeading(painter, moment, seen.stage, lines);
    paintKnowledge(painter, seen, moment, &renderer);
    Scene scene = sceneOf(seen.stage.board);
    Overlay overlay = overlayOfMoment(seen, moment, lines);
    if (share < 1) {
        showDropping(scene,
                     piecesNotIn(seen.stage.board,
                                 viewAt(moment.history, moment.position - 1, moment.eyes).stage.board),
                     share);
        seen.refused ? showShaking(scene, *seen.refused, share) : void();
        overlay.marks.clear();
    } else {
        addGhosts(scene, refusedGhosts(seen));
    }
    paintBoard(painter, tableArea, scene, overlay, moment.pose, &renderer);
    if (!lines.empty()) {
        paintCaption(painter, lines.back(), captionArea);
    }
}

QImage paintedImage(int width, const std::function<void(QPainter&)>& paint)
{
    const double scale = static_cast<double>(width) / momentSize.width();
    QImage image(momentSize * scale, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    return image;
}

} // namespace

std::vector<DialogueLine> linesOfTurn(const History& history, std::size_t position, Viewer eyes)
{
    constexpr std::size_t most = 12;
    std::vector<DialogueLine> lines;
    for (std::size_t step = position; step > 0 && lines.size() < most &&
                                      !std::holds_alternative<TurnStarted>(history.steps()[step - 1].event);
         --step) {
        lines.insert(
            lines.begin(),
            dialogueLineOf(history, step - 1, history.latest().type().isPlayable() ? eyes : std::nullopt));
    }
    return lines;
}

QImage momentImage(const Moment& moment, Renderer& renderer, int width)
{
    return paintedImage(width, [&](QPainter& painter) { paintMoment(painter, moment, &renderer); });
}

QImage videoFrame(const Moment& moment, Renderer& renderer, int width, float share)
{
    return paintedImage(width, [&](QPainter& painter) { paintVideoFrame(painter, moment, renderer, share); });
}

void saveMoment(const Moment& moment, Renderer& renderer, const QString& path, int pngWidth)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(momentSize);
        svg.setViewBox(QRect({}, momentSize));
        svg.setTitle(toQString(moment.history.latest().item()).toHtmlEscaped());
        QPainter painter(&svg);
        paintMoment(painter, moment, nullptr);
    } else if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageLayout({QPageSize(QSizeF(momentSize), QPageSize::Point, {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QPainter painter(&pdf);
        paintMoment(painter, moment, nullptr);
    } else if (!momentImage(moment, renderer, pngWidth).save(&bytes, "PNG")) {
        throw StorageError(path, "the picture could not be made");
    }
    saveText(path, bytes.data().toStdString());
}

} // namespace tacit::ui
