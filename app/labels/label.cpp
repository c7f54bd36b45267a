#include "labels/label.h"

#include "base/text_file.h"
#include <set>

namespace tacit {

Dimension Dimension::named(std::string_view name)
{
    if (const auto maxim = fromName<Maxim>(name)) {
        return *maxim;
    }
    Dimension own;
    own.m_place = ownPlace;
    own.m_ownName = toQString(name).simplified().toLower().toStdString();
    const auto maxim = fromName<Maxim>(own.m_ownName);
    return maxim ? Dimension(*maxim) : own;
}

std::string Label::valueText() const
{
    if (!choices) {
        return std::string(nameOf(value));
    }
    return choices->empty() ? "none" : fmt::format("{}", fmt::join(*choices, ";"));
}

bool Label::contradicts(const Label& other) const
{
    const auto setOf = [](const std::vector<std::string>& names) {
        std::set<QString> folded;
        std::ranges::for_each(names,
                              [&](const std::string& name) { folded.insert(toQString(name).toLower()); });
        return folded;
    };
    if (choices && other.choices) {
        return setOf(*choices) != setOf(*other.choices);
    }
    return value != other.value || choices != other.choices ||
           (!kinds.empty() && !other.kinds.empty() && setOf(kinds) != setOf(other.kinds));
}

} // namespace tacit
