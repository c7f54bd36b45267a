#include "ui/shell/help.h"

#include "base/text_file.h"
#include "record/header.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/annotate/codebook_panel.h"

#include <QtWidgets>

namespace tacit::ui {

void showCodebook(QWidget* parent)
{
    const Codebook& codebook = Codebook::current();
    QVBoxLayout* column = makeDialog(parent, QObject::tr("Codebook"), {560, 660});
    QComboBox* kind = makeComboBox("codebookKind");
    kind->setAccessibleName(QObject::tr("The kind of talk"));
    kind->addItems({QObject::tr("For block games"), QObject::tr("For talk with no board")});
    auto* panel = new CodebookPanel;
    panel->setCodebook(codebook, true);
    QObject::connect(kind, &QComboBox::currentIndexChanged, panel,
                     [panel, &codebook](int index) { panel->setCodebook(codebook, index == 0); });
    column->addWidget(kind);
    column->addWidget(panel);
    column->parentWidget()->show();
}

void showAbout(QWidget* parent)
{
    QMessageBox::about(
        parent, QObject::tr("About Tacit"),
        QObject::tr(
            "Tacit %1\n\nA lab for studying whether a listener understands what a speaker meant.\n\nIt uses "
            "Qt %2. The manual's page on architecture lists the licences of its dependencies.")
            .arg(toQString(programVersion()), qVersion()));
}

} // namespace tacit::ui
