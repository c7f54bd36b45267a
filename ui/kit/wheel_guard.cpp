#include "ui/kit/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>

namespace tacit::ui {

bool WheelGuard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Wheel || (qobject_cast<QComboBox*>(watched) == nullptr &&
                                           qobject_cast<QAbstractSpinBox*>(watched) == nullptr)) {
        return false;
    }
    // An event that is ignored goes on to the parent.
    event->ignore();
    return true;
}

} // namespace tacit::ui
