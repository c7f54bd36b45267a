#include "ui/kit/json_fields.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"

#include <QRegularExpression>
#include <QTimer>
#include <QtWidgets>

namespace tacit::ui {
namespace {

QString shownText(const Json& value)
{
    return toQString(value.is_string() || value.is_null() ? textOf(value) : dumpJson(value));
}

QPlainTextEdit* makeTextField(const QString& name, const QString& text, int height)
{
    auto* edit = new QPlainTextEdit(text);
    edit->setObjectName(name);
    edit->setTabChangesFocus(true);
    if (height > 0) {
        edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        edit->setFixedHeight(height);
    }
    return edit;
}

} // namespace

/// One step of undo, which holds the whole document before and after.
class JsonFields::Edit : public QUndoCommand {
public:
    Edit(JsonFields& fields, Json before, Place place, bool joinsLast, bool isTyping)
        : m_fields(fields), m_before(std::move(before)), m_after(fields.document()),
          m_place(std::move(place)), m_joinsLast(joinsLast), m_isTyping(isTyping)
    {
    }

    int id() const override { return 1; }
    void undo() override { show(m_before); }

    void redo() override
    {
        // The stack also calls this when the edit is first made, and the form is up to date then.
        if (m_fields.document() != m_after) {
            show(m_after);
        }
    }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = static_cast<const Edit&>(*other);
        const bool merges = next.m_joinsLast || (next.m_isTyping && next.m_place == m_place);
        if (merges) {
            m_after = next.m_after;
        }
        return merges;
    }

private:
    void show(const Json& document)
    {
        m_fields.m_document = document;
        m_fields.m_sinceEdit.invalidate();
        emit m_fields.changed();
        emit m_fields.replacedAt(m_place);
    }

    JsonFields& m_fields;
    Json m_before;
    Json m_after;
    Place m_place;
    bool m_joinsLast;
    bool m_isTyping;
};

QUndoStack& JsonFields::enableUndo()
{
    m_undo = new QUndoStack(this);
    return *m_undo;
}

void JsonFields::noteEdit(Json before, const Place& place, Effect effect)
{
    constexpr int longestPauseMs = 3000;
    if (m_undo == nullptr || before == m_document) {
        return;
    }
    const bool isTyping =
        effect == Effect::Own && m_sinceEdit.isValid() && !m_sinceEdit.hasExpired(longestPauseMs);
    m_undo->push(new Edit(*this, std::move(before), place, std::exchange(m_isSameGesture, true), isTyping));
    m_sinceEdit.start();
    QTimer::singleShot(0, this, [this] { m_isSameGesture = false; });
}

void JsonFields::replace(const Json& document)
{
    noteEdit(std::exchange(m_document, document), Place(), Effect::OnOthers);
    emit changed();
    emit replacedAt(Place());
}

Json JsonFields::at(const Place& place) const
{
    return m_document.contains(place) ? m_document.at(place) : Json();
}

QString JsonFields::textAt(const Place& place) const
{
    return shownText(at(place));
}

QString JsonFields::nameOfPlace(const Place& place) const
{
    return m_prefix.isEmpty() ? toQString(place.to_string()) : m_prefix + toQString(place.back());
}

void JsonFields::setDocument(Json document)
{
    m_document = std::move(document);
    emit documentReplaced();
}

void JsonFields::set(const Place& place, const Json& value, Effect effect)
{
    Json before = m_undo != nullptr ? m_document : Json();
    Json& parent = m_document[place.parent_pointer()];
    parent = parent.is_object() ? parent : Json::object();
    if (value.is_null()) {
        parent.erase(place.back());
    } else {
        parent[place.back()] = value;
    }
    // An object that is left empty goes too, so that typing something and deleting it again changes nothing.
    if (const Place holder = place.parent_pointer();
        parent.empty() && !holder.empty() && m_document[holder.parent_pointer()].is_object()) {
        m_document[holder.parent_pointer()].erase(holder.back());
    }
    noteEdit(std::move(before), place, effect);
    emit changed();
    if (effect == Effect::OnOthers) {
        emit reshaped();
    }
}

QWidget* JsonFields::line(const Place& place, const QString& placeholder)
{
    QLineEdit* edit = makeLineEdit(nameOfPlace(place), placeholder);
    edit->setText(textAt(place));
    connect(this, &JsonFields::documentReplaced, edit, [this, place, edit] { edit->setText(textAt(place)); });
    connect(edit, &QLineEdit::textEdited, this, [this, place](const QString& text) {
        set(place, text.isEmpty() ? Json() : Json(text.toStdString()));
    });
    return edit;
}

QWidget* JsonFields::paragraphs(const Place& place, int height)
{
    QPlainTextEdit* edit = makeTextField(nameOfPlace(place), shownText(at(place)), height);
    connect(edit, &QPlainTextEdit::textChanged, this, [this, place, edit] {
        set(place, edit->toPlainText().isEmpty() ? Json() : Json(edit->toPlainText().toStdString()));
    });
    return edit;
}

QWidget* JsonFields::decimal(const Place& place, const QString& placeholder)
{
    QLineEdit* edit = makeLineEdit(nameOfPlace(place), placeholder);
    edit->setText(textAt(place));
    connect(edit, &QLineEdit::textEdited, this, [this, place](const QString& text) {
        // A comma is a decimal comma, unless it could also separate thousands.
        static const QRegularExpression comma(R"(^(-?0),|,(?!\d{3}$))");
        const std::string digits = text.trimmed().replace(comma, "\\1.").toStdString();
        const auto number = parseNumber<double>(digits);
        if (const auto whole = parseNumber<int>(digits)) {
            set(place, *whole);
        } else {
            set(place, number && std::isfinite(*number)
                           ? Json(*number)
                           : (digits.empty() ? Json() : Json(text.toStdString())));
        }
    });
    return edit;
}

QWidget* JsonFields::lines(const Place& place, int height)
{
    const Json held = at(place);
    QStringList texts;
    std::transform(itemsOf(held).begin(), itemsOf(held).end(), std::back_inserter(texts), shownText);
    QPlainTextEdit* edit = makeTextField(nameOfPlace(place), texts.join(u'\n'), height);
    edit->setPlaceholderText(tr("One on each line"));
    connect(edit, &QPlainTextEdit::textChanged, this, [this, place, edit] {
        Json all = Json::array();
        for (const QString& text : edit->toPlainText().split(u'\n')) {
            if (!text.trimmed().isEmpty()) {
                all.push_back(text.trimmed().toStdString());
            }
        }
        set(place, all.empty() ? Json() : all);
    });
    return edit;
}

QWidget* JsonFields::number(const Place& place, int usual, std::pair<int, int> range, const QString& zero)
{
    QSpinBox* box = makeSpinBox(nameOfPlace(place), range.first, range.second,
                                parseNumber<int>(shownText(at(place)).toStdString()).value_or(usual));
    box->setSpecialValueText(zero);
    connect(box, &QSpinBox::valueChanged, this, [this, place](int value) { set(place, value); });
    return box;
}

QWidget* JsonFields::flag(const Place& place, const QString& text, bool usual, Effect effect)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(nameOfPlace(place));
    box->setChecked(at(place).is_boolean() ? at(place).get<bool>() : usual);
    connect(box, &QCheckBox::toggled, this,
            [this, place, effect](bool checked) { set(place, checked, effect); });
    return box;
}

QWidget* JsonFields::choice(const Place& place, Choices choices, Effect effect, const Json& usual)
{
    const auto value = [this, place, usual] { return at(place).is_null() ? usual : at(place); };
    const auto indexIn = [value](const Choices& all) {
        const QString held = shownText(value());
        return held.isEmpty() ? 0
                              : static_cast<int>(
                                    std::ranges::find(
                                        all, held, [](const auto& entry) { return shownText(entry.first); }) -
                                    all.begin());
    };
    if (indexIn(choices) == std::ssize(choices)) {
        choices.emplace_back(value(), shownText(value()));
    }
    QComboBox* box = makeComboBox(nameOfPlace(place));
    std::ranges::for_each(choices, [box](const auto& entry) { box->addItem(entry.second); });
    box->setCurrentIndex(indexIn(choices));
    connect(box, &QComboBox::currentIndexChanged, this,
            [=, this](int index) { set(place, choices.at(index).first, effect); });
    connect(this, &JsonFields::documentReplaced, box, [=] {
        const QSignalBlocker quiet(box);
        box->setCurrentIndex(indexIn(choices));
    });
    return box;
}

QWidget* JsonFields::setting(const Place& place, const SettingInfo& info, const std::string& usual)
{
    if (info.choices.empty()) {
        return number(place, parseNumber<int>(usual).value_or(0), {info.lowest, info.highest});
    }
    Choices choices;
    for (const std::string& value : info.choices) {
        choices.emplace_back(value, toQString(capitalised(info.wordsFor(value))));
    }
    return choice(place, choices, Effect::Own, usual);
}

QWidget* JsonFields::list(const Place& place, const ListLook& look,
                          const std::function<Json(int number)>& blank,
                          const std::function<void(QVBoxLayout*, const Place&)>& fill)
{
    auto* whole = new QWidget;
    whole->setObjectName(nameOfPlace(place));
    QVBoxLayout* column = columnIn(whole, 0, 10);
    const auto change = [this, place](const std::function<void(Json&)>& edit) {
        return [this, place, edit] {
            Json items = itemsOf(at(place));
            items = items.is_array() ? items : Json::array();
            edit(items);
            set(place, items, Effect::OnOthers);
        };
    };
    const std::size_t count = itemsOf(at(place)).size();
    for (std::size_t index = 0; index < count; ++index) {
        QToolButton* up = makeToolButton("up" + nameOfPlace(place / index), "arrow-up",
                                         tr("Move this %1 up").arg(look.noun));
        QToolButton* remove = makeToolButton("remove" + nameOfPlace(place / index), "trash3",
                                             tr("Remove this %1").arg(look.noun));
        up->setEnabled(index > 0);
        connect(up, &QToolButton::clicked, this,
                change([index](Json& items) { std::swap(items[index], items[index - 1]); }));
        connect(remove, &QToolButton::clicked, this,
                [=, this, erase = change([index](Json& items) { items.erase(index); })] {
                    if (m_undo != nullptr ||
                        confirm(whole, tr("Remove this %1?").arg(look.noun),
                                tr("What you have filled in for it is lost."), tr("Remove"))) {
                        erase();
                    }
                });
        QVBoxLayout* frame = columnIn(makeFrame(look.role), 12, 6);
        frame->parentWidget()->setObjectName(nameOfPlace(place / index));
        frame->addLayout(rowOf(
            {makeLabel(QString("%1 %2").arg(toQString(capitalised(look.noun.toStdString()))).arg(index + 1),
                       "strong"),
             nullptr, up, remove},
            2));
        if (at(place / index).is_object()) {
            fill(frame, place / index);
        }
        column->addWidget(frame->parentWidget());
    }
    QPushButton* add = makeButton("add" + nameOfPlace(place), tr("Add a %1").arg(look.noun), "plus-lg");
    connect(add, &QPushButton::clicked, this,
            change([blank](Json& items) { items.push_back(blank(static_cast<int>(items.size()) + 1)); }));
    column->addWidget(add, 0, Qt::AlignLeft);
    return whole;
}

} // namespace tacit::ui
