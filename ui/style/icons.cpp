#include "ui/style/icons.h"

#include "base/text_file.h"
#include "ui/style/theme.h"

#include <QCoreApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace tacit::ui {
namespace {

/// Draws an SVG icon for `themedIcon`. It looks up the color each time it paints, so the icon follows the
/// theme.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, QString colorName)
        : m_name(std::move(name)), m_colorName(std::move(colorName))
    {
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QString checked = state == QIcon::On ? "accent" : m_colorName;
        // An icon that is asked for wider than high leaves the rest as a gap before the text.
        paintIcon(*painter, m_name, QRect(rect.topLeft(), QSize(rect.height(), rect.height())),
                  themeColor(mode == QIcon::Disabled ? "faint" : checked));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_colorName); }

private:
    QString m_name;
    QString m_colorName;
};

} // namespace

QIcon themedIcon(const QString& name, const QString& colorName)
{
    return QIcon(new ThemedIconEngine(name, colorName));
}

void paintIcon(QPainter& painter, const QString& name, const QRectF& rect, const QColor& color)
{
    static QHash<QString, QSvgRenderer*> tinted;
    QSvgRenderer*& icon = tinted[name + color.name()];
    if (icon == nullptr) {
        icon = new QSvgRenderer(
            readBytes(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()), qApp);
    }
    icon->render(&painter, rect);
}

} // namespace tacit::ui
