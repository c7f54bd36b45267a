#pragma once

#include "base/text.h"
#include "language/realise/flouts.h"
#include "world/piece.h"
#include <map>

namespace tacit {

enum class Verdict : std::uint8_t { Kept, Flouted, Unsure };
constexpr auto namesOf(Verdict /*tag*/)
{
    return nameList("kept", "flouted", "unsure");
}

/// A range of an utterance, as label files hold it. The offsets count code points, not bytes.
struct CharacterSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool operator==(const CharacterSpan&) const = default;
};

/// What a label is about: one of the four maxims, or a dimension of the lab's own, such as "politeness".
/// The maxims sort first.
class Dimension {
public:
    /// Every maxim is a dimension, so it converts without a word.
    Dimension(Maxim maxim = {}) : m_place(static_cast<std::uint8_t>(maxim)) {}
    /// Case and runs of spaces do not matter in the name.
    static Dimension named(std::string_view name);

    std::optional<Maxim> maxim() const
    {
        return m_place < ownPlace ? std::optional(static_cast<Maxim>(m_place)) : std::nullopt;
    }
    std::string_view name() const { return maxim() ? nameOf(*maxim()) : m_ownName; }
    std::string title() const { return capitalised(name()); }
    auto operator<=>(const Dimension&) const = default;

private:
    static constexpr std::uint8_t ownPlace = allOf<Maxim>().size();

    std::uint8_t m_place;
    std::string m_ownName;
};

/// One judgment of one utterance under one dimension.
struct Label {
    Verdict value = Verdict::Unsure;
    /// The kinds of flout, by their names in the codebook.
    std::vector<std::string> kinds;
    std::string evidence;
    std::vector<CharacterSpan> words;
    std::vector<Cell> cells;
    /// Speaker game: whether the goal "upheld" or "cancelled" the value that context suggested.
    std::string context;
    /// An annotator may say whether a flout was "overt", "covert" or "unintended".
    std::string intent;
    /// What was chosen under a dimension of the lab's own. It is absent if the labeller was unsure, and
    /// `value` has no other meaning there.
    std::optional<std::vector<std::string>> choices;

    /// Returns the verdict's name, or the choices with semicolons between, or "none" for no choices.
    std::string valueText() const;
    /// Whether the two say different things. Kinds count only if both name some.
    bool contradicts(const Label& other) const;
    bool operator==(const Label&) const = default;
};

/// A label for each dimension that has one.
using SomeLabels = std::map<Dimension, Label>;

/// Holds the labels of one utterance, one for each maxim.
class MaximLabels {
public:
    Label& operator[](Maxim maxim) { return m_labels.at(static_cast<std::size_t>(maxim)); }
    const Label& operator[](Maxim maxim) const { return m_labels.at(static_cast<std::size_t>(maxim)); }
    /// How many maxims have this value.
    std::ptrdiff_t count(Verdict value) const { return std::ranges::count(m_labels, value, &Label::value); }
    bool operator==(const MaximLabels&) const = default;

private:
    std::array<Label, allOf<Maxim>().size()> m_labels;
};

} // namespace tacit
