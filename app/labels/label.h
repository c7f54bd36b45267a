#pragma once

#include "base/text.h"
#include "language/realise/flouts.h"
#include "world/piece.h"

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

/// One judgment of one utterance under one maxim.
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
    bool operator==(const Label&) const = default;
};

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
