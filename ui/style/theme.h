#pragma once

#include "base/phrases.h"
#include "labels/label.h"

#include "world/seat.h"
#include <QColor>
#include <QFont>
#include <QHash>
#include <QObject>

namespace tacit::ui {

enum class TextSize : std::uint8_t { Caption = 12, Body = 14, Heading = 16 };

/// Holds the application's light or dark colors, which are read from resources/themes. There is one instance,
/// and widgets that paint themselves look up their colors in it.
class Theme : public QObject {
    Q_OBJECT
public:
    static Theme& instance();

    /// Restyles the application.
    void apply(bool dark);
    /// Does the work of `apply` except for setting the style sheet and emitting `changed`. Widgets are
    /// quicker to build before the sheet is set, because Qt then restyles a widget each time it is nested.
    void prepare(bool dark);
    bool isDark() const { return m_dark; }
    /// Returns the color that has this name in the theme files.
    QColor color(const QString& name) const { return m_colors.value(name); }

signals:
    void changed();

private:
    QHash<QString, QColor> m_colors;
    bool m_dark = false;
};

inline QColor themeColor(const QString& name)
{
    return Theme::instance().color(name);
}

QColor maximColor(Maxim maxim);
/// No seat has the color of a brick.
QColor seatColor(Seat seat);
/// Bricks have the same colors in both themes, so that "blue" always means one thing.
QColor brickColor(Color color);
/// Returns the initial that is drawn on a brick, for people who cannot rely on its color.
QString brickLetter(Color color, const Phrases& phrases);
/// Returns a text color that is legible on a brick of this color.
QColor brickInk(Color color);
QColor withAlpha(QColor color, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);
QFont textFont(TextSize size, QFont::Weight weight = QFont::Normal);
/// Returns the font for text that may be scaled, or copied from a PDF.
QFont printFont(TextSize size, QFont::Weight weight = QFont::Normal);

} // namespace tacit::ui
