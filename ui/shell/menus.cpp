#include "authoring/tour.h"
#include "ui/kit/widgets.h"
#include "ui/shell/command_search.h"
#include "ui/shell/help.h"
#include "ui/shell/main_window.h"
#include "ui/style/theme.h"

#include "ui/shell/manual.h"
#include <QtWidgets>

namespace tacit::ui {

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("New game…"), QKeySequence::New, this, &MainWindow::showSetup);
    file->addAction(tr("Open a file…"), QKeySequence::Open, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open"), m_preferences.gamesFolder());
            !path.isEmpty()) {
            open(path);
        }
    });
    file->addAction(tr("Open a folder of games…"), this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Open a folder"), m_preferences.gamesFolder());
            !path.isEmpty()) {
            open(path);
        }
    });
    QMenu* recent = file->addMenu(tr("Open recent"));
    recent->setObjectName("recentFiles");
    const auto listRecent = [this, recent] {
        // The old actions are deleted later, because one of them may have triggered this call.
        std::ranges::for_each(recent->actions(), [recent](QAction* old) {
            recent->removeAction(old);
            old->deleteLater();
        });
        for (const QString& path : m_preferences.recentFiles()) {
            recent->addAction(literally(QDir::toNativeSeparators(path)), this, [this, path] { open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    };
    listRecent();
    connect(&m_preferences, &Preferences::changed, recent, listRecent);
    file->addSeparator();
    file->addAction(tr("Connect a model…"), this, &MainWindow::showConnect);
    file->addAction(tr("Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);

    QMenu* go = menuBar()->addMenu(tr("&Go"));
    for (QAbstractButton* button : m_rail->buttons()) {
        go->addAction(button->text() + "\t" + button->toolTip(), button, &QAbstractButton::click);
    }
    go->addSeparator();
    go->addAction(tr("Search commands…"), QKeySequence("Ctrl+K"), this, [this] { searchCommands(this); });

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("Light or dark"), m_rail, &Rail::switchTheme);
    view->addAction(tr("Letters on bricks"), this,
                    [this] { m_preferences.setLetters(!m_preferences.letters()); });
    // The action is added to the window too, so that its key works while a tour hides the menus.
    addAction(view->addAction(tr("Full screen"), QKeySequence(Qt::Key_F11), this,
                              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Take the tour"), this, [this] { present(Tour::demoPath()); });
    help->addAction(tr("Manual"), QKeySequence(Qt::Key_F1), this,
                    [this] { showManual(this, "tutorial.md"); });
    help->addAction(tr("Keyboard shortcuts"), QKeySequence("Ctrl+/"), this,
                    [this] { showManual(this, "keys.md"); });
    help->addAction(tr("Codebook"), this, [this] {
        try {
            showCodebook(this);
        } catch (const InputError& error) {
            reportOpenFailure(error.what());
        }
    });
    help->addAction(tr("About Tacit"), this, [this] { showAbout(this); });
}

} // namespace tacit::ui
