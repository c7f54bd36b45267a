#pragma once

#include "labels/label.h"

#include <QColor>
#include <QFont>
#include <QHash>
#include <QObject>

namespace tacit::ui {

enum class TextSize : std::uint8_t { Caption = 12, Body = 14, Heading = 16 };

/// The colors of the whole window, from resources/themes.
class Theme : public QObject {
    Q_OBJECT
public:
    static Theme& instance();

    /// Restyles the application.
    void apply(bool dark);
    /// All but the style sheet, under which Qt would style a new widget again each time that it is nested.
    void prepare(bool dark);
    bool isDark() const { return m_dark; }
    /// By its name in the theme files.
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
/// The same in both themes, so that "blue" always means one thing.
QColor brickColor(Color color);
/// The initial that stands for a color where color alone is not enough, and an ink that shows on it.
QString brickLetter(Color color);
QColor brickInk(Color color);
QColor withAlpha(QColor color, double alpha);
QColor mixed(const QColor& from, const QColor& to, double share);
QFont textFont(TextSize size, QFont::Weight weight = QFont::Normal);

} // namespace tacit::ui
