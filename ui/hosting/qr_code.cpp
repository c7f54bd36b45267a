#include "ui/hosting/qr_code.h"

#include <qrcodegen.hpp>

#include <QPainter>
#include <QUrl>

namespace tacit::ui {

QrCode::QrCode(int side, QWidget* parent) : QWidget(parent)
{
    setFixedSize(side, side);
}

void QrCode::setLink(const QUrl& link)
{
    constexpr int margin = 4;
    const auto code =
        qrcodegen::QrCode::encodeText(link.toEncoded().constData(), qrcodegen::QrCode::Ecc::LOW);
    m_modules = QImage(QSize(1, 1) * (code.getSize() + 2 * margin), QImage::Format_RGB32);
    for (int y = 0; y < m_modules.height(); ++y) {
        for (int x = 0; x < m_modules.width(); ++x) {
            m_modules.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
        }
    }
    setAccessibleName(tr("QR code of %1").arg(link.toString()));
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::white);
    // Every module gets the same whole number of pixels.
    const int scale = width() / std::max(1, m_modules.width());
    QRect area(QPoint(), m_modules.size() * scale);
    area.moveCenter(rect().center());
    painter.drawImage(area, m_modules);
}

} // namespace tacit::ui
