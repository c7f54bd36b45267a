#pragma once

#include <QObject>

namespace tacit::ui {

/// Makes the mouse wheel scroll the page under a choice box or a number box, and never change its value. It
/// is an event filter for the whole application, so that no form can go without it.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace tacit::ui
