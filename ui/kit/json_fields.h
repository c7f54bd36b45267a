#pragma once

#include "base/json.h"

#include <QFormLayout>

namespace tacit::ui {

/// Form fields that read and write places in one JSON document. A field is named after its place.
class JsonFields : public QObject {
    Q_OBJECT
public:
    using Place = Json::json_pointer;
    using Choices = std::vector<std::pair<Json, QString>>;
    /// Whether other fields depend on this one, so that the form is made again when it changes.
    enum class Effect : std::uint8_t { Own, OnOthers };

    explicit JsonFields(Json document) : m_document(std::move(document)) {}

    const Json& document() const { return m_document; }
    /// Null where there is nothing.
    Json at(const Place& place) const;
    /// Null removes what is there.
    void set(const Place& place, const Json& value, Effect effect = Effect::Own);

    QWidget* line(const Place& place, const QString& placeholder = {});
    QWidget* paragraphs(const Place& place, int height);
    /// A list of texts, one on each line.
    QWidget* lines(const Place& place);
    /// `zero` is what 0 is called, if it has a name.
    QWidget* number(const Place& place, int usual, std::pair<int, int> range, const QString& zero = {});
    QWidget* flag(const Place& place, const QString& text, bool usual);
    /// The first is shown where there is nothing. A value that is not among them joins them.
    QWidget* choice(const Place& place, Choices choices, Effect effect = Effect::Own);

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

private:
    Json m_document;
};

} // namespace tacit::ui
