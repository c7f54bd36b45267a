#pragma once

#include "base/json.h"
#include "base/setting.h"

#include <QFormLayout>

namespace tacit::ui {

/// Makes the fields of every form in Tacit: a study's, a game's settings and a model's options. Each field
/// reads and writes one place in a JSON document, and is named after that place.
class JsonFields : public QObject {
    Q_OBJECT
public:
    using Place = Json::json_pointer;
    using Choices = std::vector<std::pair<Json, QString>>;
    /// Whether other fields depend on this one, so that the form is made again when it changes.
    enum class Effect : std::uint8_t { Own, OnOthers };

    /// With a prefix, the field of a key at the top is named by the prefix and that key.
    explicit JsonFields(Json document, QString prefix = {})
        : m_document(std::move(document)), m_prefix(std::move(prefix))
    {
    }

    const Json& document() const { return m_document; }
    /// Lines and choices show the new values. Fields of other kinds must be made again.
    void setDocument(Json document);
    /// Returns null where there is nothing.
    Json at(const Place& place) const;
    /// The same as text, which is empty where there is nothing.
    QString textAt(const Place& place) const;
    /// Null removes what is there.
    void set(const Place& place, const Json& value, Effect effect = Effect::Own);

    QWidget* line(const Place& place, const QString& placeholder = {});
    QWidget* paragraphs(const Place& place, int height);
    /// A list of texts, one on each line.
    QWidget* lines(const Place& place);
    /// `zero` is what 0 is called, if it has a name.
    QWidget* number(const Place& place, int usual, std::pair<int, int> range, const QString& zero = {});
    QWidget* flag(const Place& place, const QString& text, bool usual);
    /// Where there is nothing it shows the usual value, or else the first. A value that is not among them
    /// joins them.
    QWidget* choice(const Place& place, Choices choices, Effect effect = Effect::Own, const Json& usual = {});
    /// A choice or a number, as the setting needs. `usual` is shown where there is nothing.
    QWidget* setting(const Place& place, const SettingInfo& info, const std::string& usual = {});

    struct ListLook {
        /// "block".
        QString noun;
        /// The role of each item's frame.
        const char* role = "card";
    };
    /// A frame for each object of a list, with buttons to move and remove it, and one to add another.
    QWidget* list(const Place& place, const ListLook& look, const std::function<Json(int number)>& blank,
                  const std::function<void(QVBoxLayout*, const Place&)>& fill);

signals:
    void changed();
    void reshaped();
    void documentReplaced();

private:
    QString nameOfPlace(const Place& place) const;

    Json m_document;
    QString m_prefix;
};

} // namespace tacit::ui
