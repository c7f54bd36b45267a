#pragma once

#include <QImage>
#include <QWidget>

namespace tacit::ui {

/// Shows a link as a QR code. It is black on white in both themes, since not every camera reads the reverse.
class QrCode : public QWidget {
public:
    explicit QrCode(int side, QWidget* parent = nullptr);

    void setLink(const QUrl& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// It has one pixel for each module, with the blank margin.
    QImage m_modules;
};

} // namespace tacit::ui
