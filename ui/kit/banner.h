#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace tacit::ui {

/// A message across a page, with buttons for what to do next. It takes no room while it has none.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Tone : std::uint8_t { Info, Good, Warning, Error };
    struct Remedy {
        QString name;
        QString text;
        std::function<void()> act;
    };

    explicit Banner(const QString& name, QWidget* parent = nullptr);

    /// A banner without remedies can be dismissed.
    void post(Tone tone, const QString& text, const std::vector<Remedy>& remedies = {});
    /// Shows what the work throws as an error. Returns whether it threw nothing.
    bool attempt(const std::function<void()>& work);
    /// Offers the whole list, where the text has only its digest.
    void setDetails(const std::vector<std::string>& messages);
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
};

/// The first few messages, a line each, and how many more there are.
QString digestOf(const std::vector<std::string>& messages);

} // namespace tacit::ui
