#pragma once

#include "labels/label.h"

namespace tacit {

/// A way in which the words, as they were read, fail a maxim.
struct Miss {
    Flout kind = Flout::FalseGoal;
    /// The complaint completes a sentence about the quoted words, such as "does not say which color".
    std::string complaint;
    /// A sentence that says how the words were read.
    std::string readAs;
    TextSpan words;
    std::span<const Cell> cells;
};

/// Gathers what the checker finds about one utterance, and turns it into labels. A flout outweighs a doubt,
/// and a maxim with neither is labelled as kept.
class Findings {
public:
    explicit Findings(std::string_view text);

    void flout(Flout kind, const std::string& evidence, TextSpan words = {},
               std::span<const Cell> cells = {});
    /// Records a flout if the reading is certain. Otherwise the reader may be the one at fault, and a
    /// misreading could hide anything, so every maxim is put in doubt.
    void miss(const Miss& miss, bool certain);
    void doubt(Maxim maxim, const std::string& why);
    void doubtAll(const std::string& why, std::span<const TextSpan> words = {});
    void noteContext(std::string context) { m_labels[Maxim::Quantity].context = std::move(context); }

    /// Returns the words in quotation marks, shortened to fit a sentence of evidence. An empty span gives
    /// "It".
    std::string quote(TextSpan words) const;
    /// Quotes the first few spans as a list.
    std::string quote(std::span<const TextSpan> words) const;
    const MaximLabels& labels() const { return m_labels; }

private:
    CharacterSpan inCharacters(TextSpan words) const;

    std::string_view m_text;
    MaximLabels m_labels;
};

} // namespace tacit
