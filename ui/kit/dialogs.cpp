#include "ui/kit/dialogs.h"

#include "ui/kit/widgets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace tacit::ui {

QVBoxLayout* makeDialog(QWidget* parent, const QString& title, QSize size)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->resize(size.boundedTo(parent->size() - QSize(40, 40)));
    return columnIn(dialog, 12, 8);
}

QString fileNameFrom(const std::string& title)
{
    static const QRegularExpression gap("[^\\p{L}\\p{N}]+");
    const QString name =
        QString::fromStdString(title).toLower().split(gap, Qt::SkipEmptyParts).join(u'-').left(60);
    return name.isEmpty() ? "untitled" : name;
}

QString askWhereToSave(QWidget* parent, const QString& suggestion, const QString& suffix)
{
    QFileDialog dialog(parent, QObject::tr("Save"), suggestion + "." + suffix, "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : "";
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             const QString& cancel)
{
    QMessageBox box(QMessageBox::NoIcon, question, question + "\n\n" + detail, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* accept = box.addButton(action, QMessageBox::AcceptRole);
    box.button(QMessageBox::Cancel)->setText(cancel);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == accept;
}

QString askWhereToPutTables(QWidget* parent, const QString& suggestion)
{
    const QString folder =
        QFileDialog::getExistingDirectory(parent, QObject::tr("Export into a folder"), suggestion);
    const bool keeps = !folder.isEmpty() && QFileInfo::exists(folder + "/games.csv") &&
                       !confirm(parent, QObject::tr("Replace the tables and the R scripts in this folder?"),
                                QDir::toNativeSeparators(folder), QObject::tr("Replace"));
    return keeps ? QString() : folder;
}

} // namespace tacit::ui
