#include "ui/style/theme.h"

#include "base/json.h"
#include "base/text_file.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>

namespace tacit::ui {

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

void Theme::prepare(bool dark)
{
    if (m_colors.isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPixelSize(static_cast<int>(TextSize::Body));
        QApplication::setFont(font);
    }
    m_dark = dark;
    const QString path = dark ? ":/themes/dark.json" : ":/themes/light.json";
    const Json json = parseJsonFile(path, readText(path));
    for (const auto& [name, value] : JsonNode(json, path).members()) {
        m_colors[toQString(name)] = QColor(toQString(value.text()));
    }
    QPalette palette(color("surface"), color("window"));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, color("text"));
    }
    palette.setColor(QPalette::Base, color("surface"));
    palette.setColor(QPalette::PlaceholderText, color("muted"));
    palette.setColor(QPalette::Link, color("accent"));
    palette.setColor(QPalette::Highlight, color("accent"));
    palette.setColor(QPalette::HighlightedText, color("onAccent"));
    QApplication::setPalette(palette);
}

void Theme::apply(bool dark)
{
    prepare(dark);
    QString sheet = toQString(readText(":/themes/widgets.qss"));
    for (const QString& name : m_colors.keys()) {
        sheet.replace(QRegularExpression("@" + name + "\\b"), m_colors[name].name(QColor::HexArgb));
    }
    qApp->setStyleSheet(sheet);
    emit changed();
}

QColor maximColor(Maxim maxim)
{
    return themeColor(toQString(nameOf(maxim)));
}

QColor seatColor(Seat seat)
{
    return themeColor("seat" + toQString(capitalised(nameOf(seat))));
}

QColor brickColor(Color color)
{
    constexpr std::array<QRgb, 6> colors{0xDE3A3E, 0x2F72E0, 0x2DA557, 0xF6D030, 0x9150D6, 0xF5862A};
    return {colors.at(static_cast<std::size_t>(color))};
}

QString brickLetter(Color color, const Phrases& phrases)
{
    return toQString(phrases.named("letter.", nameOf(color)));
}

QColor brickInk(Color color)
{
    return color == Color::Yellow || color == Color::Orange ? QColor(0x2A2100) : QColor(Qt::white);
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto blend = [share](float a, float b) { return static_cast<float>(a + (b - a) * share); };
    return QColor::fromRgbF(blend(from.redF(), to.redF()), blend(from.greenF(), to.greenF()),
                            blend(from.blueF(), to.blueF()), from.alphaF());
}

QFont textFont(TextSize size, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(static_cast<int>(size));
    font.setWeight(weight);
    return font;
}

QFont printFont(TextSize size, QFont::Weight weight)
{
    QFont font = textFont(size, weight);
    // Hinting would space the letters unevenly at another scale. Shaping swaps signs such as "=" for glyphs
    // that a PDF reader cannot turn back into text.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

} // namespace tacit::ui
