#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace tacit::ui {

/// A strip across a page that shows one message, with buttons for what to do next. Pages report progress and
/// errors in it. It is hidden while it has no message.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Tone : std::uint8_t { Info, Good, Warning, Error };
    /// A button on the banner. `name` is its object name, and a click calls `act`.
    struct Remedy {
        QString name;
        QString text;
        std::function<void()> act;
    };

    explicit Banner(const QString& name, QWidget* parent = nullptr);

    /// Replaces the message. If there are no remedies, the banner gets a close button.
    void post(Tone tone, const QString& text, const std::vector<Remedy>& remedies = {});
    /// Runs `work`, and shows any std::runtime_error that it throws. Returns whether it threw nothing.
    bool attempt(const std::function<void()>& work);
    /// Adds a "Show all" button if there are more messages than `digestOf` shows. Call it after `post`.
    void setDetails(const std::vector<std::string>& messages);
    /// A banner that cannot be closed stays until the next `post` or `dismiss`.
    void setClosable(bool closable) { m_isClosable = closable; }
    void dismiss();
    void focusRemedy();
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Info;
    std::vector<Remedy> m_acts;
    QLabel* m_text;
    QHBoxLayout* m_remedies;
    QToolButton* m_more;
    QToolButton* m_close;
    QString m_details;
    bool m_isClosable = true;
};

/// Returns the first few messages, one on each line, and says how many more there are.
QString digestOf(const std::vector<std::string>& messages);

} // namespace tacit::ui
