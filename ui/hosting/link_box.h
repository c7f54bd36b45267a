#pragma once

#include <QLineEdit>

class QPushButton;

namespace tacit::ui {

/// Shows a link that can be selected, but not changed.
class LinkBox : public QLineEdit {
    Q_OBJECT
public:
    LinkBox(const QString& name, const QString& description);

    void setLink(const QUrl& link);
    /// Makes a button that copies the link, and says so for a moment.
    QPushButton* makeCopyButton(const QString& words);
};

} // namespace tacit::ui
