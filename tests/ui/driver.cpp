#include "ui/driver.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/stage/stage_panels.h"
#include "ui/style/theme.h"

#include "labels/codebook.h"
#include <QtWidgets>

namespace tacit::test {

Driver::Driver()
{
    QDir(userDataFolder()).removeRecursively();
    Codebook::reload();
    ui::Preferences().setGamesFolder(m_scratch.path("games"));
    restart();
}

void Driver::restart()
{
    m_window.reset();
    m_window = std::make_unique<ui::MainWindow>();
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get())) {
        throw std::runtime_error("the window did not open");
    }
}

void Driver::waitUntil(const std::function<bool()>& condition, const char* what)
{
    constexpr int patienceMs = 30'000;
    if (!QTest::qWaitFor(condition, patienceMs)) {
        frontWindow()->grab().save(QDir::temp().filePath("tacit-test-failure.png"));
        throw std::runtime_error(fmt::format("gave up waiting for {}", what));
    }
}

void Driver::settle()
{
    // Layouts and paints follow a turn of the event loop after the change that calls for them.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        waitUntil([this] { return m_window->isSettled(); }, "the window to settle");
    }
}

QWidget* Driver::frontWindow()
{
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto front = std::ranges::find(windows, m_front, &QObject::objectName);
    return m_window->isHidden() && front != windows.end() ? *front : m_window.get();
}

void Driver::switchTo(const QString& windowName)
{
    m_front = windowName;
    frontWindow()->activateWindow();
    waitUntil([this] { return frontWindow()->isActiveWindow(); }, "the window to be active");
}

QWidget* Driver::findVisible(const QString& name)
{
    QList<QWidget*> widgets = frontWindow()->findChildren<QWidget*>(name);
    const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
    return found == widgets.end() ? nullptr : *found;
}

QWidget& Driver::visible(const QString& name)
{
    waitUntil([&] { return shows(name); }, qPrintable(name));
    return *findVisible(name);
}

QString Driver::bannerText(const QString& name)
{
    return get<ui::Banner>(name).text();
}

void Driver::click(const QString& name)
{
    waitUntil([&] { return shows(name) && findVisible(name)->isEnabled(); }, qPrintable(name));
    QTest::mouseClick(findVisible(name), Qt::LeftButton);
}

void Driver::choose(const QString& name, const QString& itemText)
{
    auto& box = get<QComboBox>(name);
    const int wanted = box.findText(itemText, Qt::MatchStartsWith);
    if (wanted < 0) {
        throw std::runtime_error(qPrintable(name + " does not offer " + itemText));
    }
    while (box.currentIndex() != wanted) {
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

void Driver::clickRow(const QString& name, const QString& text)
{
    auto& list = get<QAbstractItemView>(name);
    const QModelIndex row = list.model()
                                ->match(list.model()->index(0, 0), Qt::DisplayRole, text, 1,
                                        Qt::MatchContains | Qt::MatchCaseSensitive)
                                .value(0);
    if (!row.isValid()) {
        throw std::runtime_error(qPrintable(name + " has no row with " + text));
    }
    list.scrollTo(row);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(row).topLeft() + QPoint(12, 8));
}

void Driver::tick(const QString& name, const QStringList& texts)
{
    QMenu* menu = get<QPushButton>(name).menu();
    QTimer::singleShot(0, menu, [&] {
        const auto boxes = menu->findChildren<QCheckBox*>();
        for (const QString& text : texts) {
            QTest::mouseClick(*std::ranges::find_if(
                                  boxes, [&](const QCheckBox* box) { return box->text().contains(text); }),
                              Qt::LeftButton, {}, {8, 8});
        }
        menu->close();
    });
    click(name);
}

void Driver::command(const QString& words)
{
    m_window->activateWindow();
    waitUntil([this] { return m_window->isActiveWindow(); }, "the window to be active");
    press(Qt::Key_K, Qt::ControlModifier);
    fill("commandQuery", words);
    QTest::keyClick(&get("commandQuery"), Qt::Key_Return);
}

void Driver::fill(const QString& name, const QString& text)
{
    QTest::keyClick(&get(name), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&get(name), text);
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(frontWindow()->windowHandle(), key, modifiers);
}

void Driver::waitForTurn()
{
    waitUntil([this] { return session().view().request && !shows("takeOver"); }, "the person's turn");
}

void Driver::say(const QString& text)
{
    waitForTurn();
    if (session().viewer() == Seat::Builder) {
        QTest::mouseClick(get<QPlainTextEdit>("composer").viewport(), Qt::LeftButton);
    }
    QTest::keyClicks(frontWindow()->focusWidget(), text);
    press(Qt::Key_Return);
}

QPoint Driver::squarePoint(Column column)
{
    settle();
    const auto& view = get<ui::SceneView>("board");
    const Cell top = cellAt(column, view.board().heightOf(column));
    return view.camera().project(view.scene().cornerOf(top) + QVector3D(0.5, 0, 0.5)).toPoint();
}

void Driver::hoverSquare(Column column)
{
    QTest::mouseMove(m_window->windowHandle(), get("board").mapTo(m_window.get(), squarePoint(column)));
}

void Driver::clickSquare(Column column, Qt::MouseButton button)
{
    QTest::mouseClick(&get("board"), button, {}, squarePoint(column));
}

void Driver::answerDialog(const QString& answer)
{
    auto* poll = new QTimer(m_window.get());
    QObject::connect(poll, &QTimer::timeout, poll, [this, poll, answer] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr) {
            return;
        }
        poll->stop();
        if (auto* name = dialog->findChild<QLineEdit*>("fileNameEdit")) {
            name->setText(answer);
            QTest::keyClick(name, Qt::Key_Return);
        } else {
            const auto buttons = dialog->findChildren<QPushButton*>();
            QTest::mouseClick(
                *std::ranges::find_if(
                    buttons, [&](const QPushButton* button) { return button->text().contains(answer); }),
                Qt::LeftButton);
        }
        frontWindow()->activateWindow();
    });
    poll->start(20);
}

Session& Driver::session()
{
    if (frontWindow() == m_window.get()) {
        return staged().session();
    }
    get("board");
    return *frontWindow()->findChildren<ui::StagePanels*>().back()->session();
}

LocalGame& Driver::staged()
{
    const auto* stage = m_window->findChild<ui::Stage*>();
    waitUntil([stage] { return stage->game() != nullptr; }, "a game on the stage");
    return *stage->game();
}

QStringList Driver::dialogue()
{
    const QAbstractItemModel* model = get<QListView>("dialogue").model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        rows << model->index(row, 0).data(Qt::AccessibleTextRole).toString();
    }
    return rows;
}

std::optional<Color> Driver::colorAt(QWidget& widget, QPointF point)
{
    const QColor pixel = m_window->grab({widget.mapTo(m_window.get(), point.toPoint()), QSize(1, 1)})
                             .toImage()
                             .pixelColor(0, 0);
    if (pixel.hsvSaturationF() < 0.45) {
        return std::nullopt;
    }
    return std::ranges::min(allOf<Color>(), {}, [&](Color color) {
        return std::abs(std::remainder(ui::brickColor(color).hue() - pixel.hue(), 360));
    });
}

std::optional<Color> Driver::colorOfCell(const QString& viewName, Cell cell)
{
    settle();
    auto& view = get<ui::SceneView>(viewName);
    const float facing = qDegreesToRadians(std::round(view.pose().yaw / 90) * 90);
    const QVector3D out(std::sin(facing), 0, std::cos(facing));
    // Toward a corner, clear of any letter or mark.
    const QVector3D onFace =
        view.scene().centreOf(cell) + out / 2 + QVector3D(out.z(), 0.8F, -out.x()) * 0.36F;
    return colorAt(view, view.camera().project(onFace));
}

QString Driver::goalFile(std::string_view pieces) const
{
    return m_scratch.write("goal.json",
                           R"({"format":"tacit-structures","version":1,"structures":[{"id":"test","goal":)" +
                               toQString(pieces).toUtf8() + "}]}");
}

QString Driver::trialFile(std::string_view text, std::string_view start, std::string_view goal) const
{
    const Json item{{"id", "t"},
                    {"kind", "full"},
                    {"text", text},
                    {"start", parseJson(start).value()},
                    {"goal", parseJson(goal).value()}};
    return m_scratch.write(
        "trial.json", QByteArray::fromStdString(dumpJson(
                          {{"format", "tacit-stimuli"}, {"version", 1}, {"items", Json::array({item})}})));
}

void Driver::setUp(const QString& scenario, const std::map<QString, QString>& choices)
{
    click("railHome");
    click("customGame");
    if (!scenario.isEmpty()) {
        answerDialog(scenario);
        click("chooseScenario");
        waitUntil([this] { return m_window->isActiveWindow(); }, "the window to be active again");
    }
    fill("seed", "1");
    for (const auto& [name, value] : choices) {
        if (qobject_cast<QComboBox*>(&get(name)) != nullptr) {
            choose(name, value);
        } else {
            fill(name, value);
        }
    }
    click("start");
}

} // namespace tacit::test
