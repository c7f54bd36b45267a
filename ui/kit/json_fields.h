#pragma once

#include "base/json.h"
#include "base/setting.h"

#include <QElapsedTimer>
#include <QFormLayout>
#include <QUndoStack>

namespace tacit::ui {

/// Holds a JSON document and makes form fields that edit it, for studies, tours, game settings and model
/// options. Each field reads and writes one place in the document, and takes its object name from that place.
class JsonFields : public QObject {
    Q_OBJECT
public:
    using Place = Json::json_pointer;
    using Choices = std::vector<std::pair<Json, QString>>;
    /// Says whether other fields depend on this one. A change with `OnOthers` emits `reshaped`, so that the
    /// form's owner can build the form again.
    enum class Effect : std::uint8_t { Own, OnOthers };

    /// If a prefix is given, a field's object name is the prefix and its last key, instead of its whole path.
    explicit JsonFields(Json document, QString prefix = {})
        : m_document(std::move(document)), m_prefix(std::move(prefix))
    {
    }

    const Json& document() const { return m_document; }
    /// Replaces the document. Fields made by `line` and `choice` show the new values; others must be made
    /// again.
    void setDocument(Json document);
    /// Returns the value at a place, or null if there is none.
    Json at(const Place& place) const;
    /// Returns the value at a place as text, which is empty if there is no value.
    QString textAt(const Place& place) const;
    /// Setting null removes the key.
    void set(const Place& place, const Json& value, Effect effect = Effect::Own);

    /// Makes every later edit undoable. A run of typing in one box is one step, and so is all that one click
    /// changes.
    QUndoStack& enableUndo();
    /// Replaces the document as one edit, and emits `replacedAt`.
    void replace(const Json& document);

    QWidget* line(const Place& place, const QString& placeholder = {});
    /// A height of zero lets the box grow.
    QWidget* paragraphs(const Place& place, int height);
    /// Makes a box for any number, which may stay empty. What is no number is stored as text, for a check to
    /// refuse.
    QWidget* decimal(const Place& place, const QString& placeholder = {});
    /// Makes a field for an array of texts, which are typed one on each line.
    QWidget* lines(const Place& place, int height = 90);
    /// `usual` is shown while the place has no value. `zero`, if given, is shown instead of the lowest
    /// number.
    QWidget* number(const Place& place, int usual, std::pair<int, int> range, const QString& zero = {});
    QWidget* flag(const Place& place, const QString& text, bool usual, Effect effect = Effect::Own);
    /// Makes a drop-down list. While the place has no value, it shows `usual`, or else the first choice. A
    /// value that is not among the choices is added to them.
    QWidget* choice(const Place& place, Choices choices, Effect effect = Effect::Own, const Json& usual = {});
    /// Makes a drop-down list or a number box, as the setting needs. `usual` is shown while the place has no
    /// value.
    QWidget* setting(const Place& place, const SettingInfo& info, const std::string& usual = {});

    /// How `list` names and frames its items.
    struct ListLook {
        /// What one item is called in headings and buttons, such as "block".
        QString noun;
        /// The style sheet role of each item's frame.
        const char* role = "card";
    };
    /// Makes an editor for an array of objects, with buttons to add, move and remove them. `fill` puts an
    /// item's fields into its frame, and `blank` makes a new item from its number, which is counted from 1.
    QWidget* list(const Place& place, const ListLook& look, const std::function<Json(int number)>& blank,
                  const std::function<void(QVBoxLayout*, const Place&)>& fill);

signals:
    void changed();
    void reshaped();
    void documentReplaced();
    /// An edit at this place was undone or redone, so the form must be made again.
    void replacedAt(const tacit::ui::JsonFields::Place& place);

private:
    class Edit;

    QString nameOfPlace(const Place& place) const;
    void noteEdit(Json before, const Place& place, Effect effect);

    Json m_document;
    QString m_prefix;
    QUndoStack* m_undo = nullptr;
    QElapsedTimer m_sinceEdit;
    /// Whether the event that made the last edit is still being handled.
    bool m_isSameGesture = false;
};

} // namespace tacit::ui
