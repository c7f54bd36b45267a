#pragma once

#include "labels/label.h"

namespace tacit {

/// The kinds of flout that the rules can find.
enum class Flout : std::uint8_t {
    TooLittle,
    TooMuch,
    FalseGoal,
    FalseBoard,
    OffTask,
    AlreadyDone,
    NotYet,
    Ambiguous,
    Prolix
};
constexpr auto namesOf(Flout /*tag*/)
{
    return nameList("too-little", "too-much", "false-goal", "false-board", "off-task", "already-done",
                    "not-yet", "ambiguous", "prolix");
}
Maxim maximOf(Flout flout);

/// Gathers what the rules find about one utterance. A flout outweighs a doubt, and a maxim with neither is
/// kept.
class Findings {
public:
    explicit Findings(std::string_view text);

    void flout(Flout kind, const std::string& evidence, TextSpan words = {},
               std::span<const Cell> cells = {});
    void doubt(Maxim maxim, const std::string& why);
    void doubtAll(const std::string& why);
    void noteContext(std::string context) { m_labels[Maxim::Quantity].context = std::move(context); }

    /// The words in quotation marks, shortened to fit a sentence of evidence.
    std::string quote(TextSpan words) const;
    const MaximLabels& labels() const { return m_labels; }

private:
    std::string_view m_text;
    MaximLabels m_labels;
};

} // namespace tacit
