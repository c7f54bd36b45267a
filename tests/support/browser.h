#pragma once

#include "support/web_client.h"

namespace tacit::test {

/// A real Chromium, worked through chromedriver as a person would. Each has a profile of its own, and can
/// reach only this computer. A step that a person could not take throws, which fails the test.
class Browser {
public:
    enum class Screen : std::uint8_t { Desktop, Phone };

    /// Keys, as WebDriver names them.
    static inline const QString enter = QChar(0xE007);
    static inline const QString left = QChar(0xE012);
    static inline const QString backspace = QChar(0xE003);

    explicit Browser(Screen screen = Screen::Desktop, const QStringList& options = {});
    ~Browser();

    static bool isInstalled();

    void open(const QUrl& address);
    void reload();
    void openTab(const QUrl& address);
    QUrl address();
    /// Runs the body of a function in the page, and returns its result.
    Json run(const std::string& script);
    /// Whether an element that fits the selector is visible and enabled.
    bool shows(const QString& selector);
    /// These wait for such an element.
    QString textOf(const QString& selector);
    void click(const QString& selector);
    void doubleClick(const QString& selector);
    void type(const QString& selector, const QString& keys);
    /// Touches the middle of the element, and moves the finger sideways by so many pixels.
    void touch(const QString& selector, int across = 0);
    void waitForText(const QString& selector, const QString& part);
    /// Returns how many pixels of a board's canvas have a brick's red.
    int redPixelsOf(const QString& id);
    /// Returns the console's errors, which include all that the content security policy has stopped.
    QString errors();
    /// Saves a screenshot if TACIT_SCREENSHOTS names a folder. Throws if the page is wider than the screen.
    void look(const QString& name);

private:
    Json call(const QString& path, const std::optional<Json>& body = Json::object());
    Json find(const QString& selector);
    QString elementPath(const QString& selector);
    void point(const char* kind, const QString& selector, const Json& actions);

    Scratch m_scratch;
    QProcess m_driver;
    WebClient m_client;
    QString m_session;
};

} // namespace tacit::test
