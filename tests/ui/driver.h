#pragma once

#include "support/fixtures.h"
#include "support/suite.h"
#include "ui/scene/scene_view.h"
#include "ui/shell/main_window.h"
#include "ui/stage/stage.h"

namespace tacit::test {

/// The real window at 1280x720, worked with clicks and keys as a person would. A step that a person
/// could not take throws, which fails the test.
class Driver {
public:
    Driver();

    ui::MainWindow& window() { return *m_window; }
    const Scratch& scratch() const { return m_scratch; }
    /// The main one, or while a study hides that, the participant's or the one that was switched to.
    QWidget* frontWindow();
    void switchTo(const QString& windowName);
    /// Closes the window and opens a new one on the same folders.
    void restart();

    /// The visible widget of that name, once there is one.
    template <class Widget = QWidget>
    Widget& get(const QString& name)
    {
        return dynamic_cast<Widget&>(visible(name));
    }
    bool shows(const QString& name) { return findVisible(name) != nullptr; }
    QString bannerText(const QString& name);

    void click(const QString& name);
    void choose(const QString& name, const QString& itemText);
    /// Clicks the first row of a list that holds this text.
    void clickRow(const QString& name, const QString& text);
    /// Opens a field of several choices, and toggles the first that holds each text.
    void tick(const QString& name, const QStringList& texts);
    /// Runs the first command that fits these words, through the command search.
    void command(const QString& words);
    void fill(const QString& name, const QString& text);
    /// To whichever widget has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Waits for the person's turn, types into the composer and presses Enter.
    void say(const QString& text);
    void hoverSquare(Column column);
    void clickSquare(Column column, Qt::MouseButton button = Qt::LeftButton);
    /// Answers the next file dialog, or presses this button of the next message box.
    void answerDialog(const QString& answer);

    /// The session that the front window shows.
    Session& session();
    /// The game on the stage of the main window.
    LocalGame& staged();
    const Game& game() { return staged().history().latest(); }
    void waitForTurn();
    void waitUntil(const std::function<bool()>& condition, const char* what);
    void settle();
    /// The text of each row of the dialogue, as a screen reader gets it.
    QStringList dialogue();

    /// The brick color that the window shows at a point of a widget, if it shows one.
    std::optional<Color> colorAt(QWidget& widget, QPointF point);
    /// The same on the face of a cell that looks toward the camera.
    std::optional<Color> colorOfCell(const QString& viewName, Cell cell);

    /// A scenario with one goal, or one fully worded trial that is played twice.
    QString goalFile(std::string_view pieces) const;
    QString trialFile(std::string_view text, std::string_view start, std::string_view goal) const;
    /// Starts a game through the New game form.
    void setUp(const QString& scenario, const std::map<QString, QString>& choices);

private:
    QWidget* findVisible(const QString& name);
    QWidget& visible(const QString& name);
    QPoint squarePoint(Column column);

    QString m_front = "participantWindow";
    Scratch m_scratch;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace tacit::test
