#include "ui/hosting/link_box.h"

#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {

LinkBox::LinkBox(const QString& name, const QString& description)
{
    setObjectName(name);
    setAccessibleName(description);
    setReadOnly(true);
}

void LinkBox::setLink(const QUrl& link)
{
    if (const QString words = link.toString(QUrl::FullyEncoded); words != text()) {
        setText(words);
        setCursorPosition(0);
    }
}

QPushButton* LinkBox::makeCopyButton(const QString& words)
{
    QPushButton* button = makeButton("copy_" + objectName(), words);
    connect(button, &QPushButton::clicked, this, [this, button, words] {
        QGuiApplication::clipboard()->setText(text());
        button->setMinimumWidth(button->width());
        button->setText(tr("Copied"));
        QTimer::singleShot(1500, button, [button, words] { button->setText(words); });
    });
    return button;
}

} // namespace tacit::ui
