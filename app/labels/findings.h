#pragma once

#include "labels/label.h"

namespace tacit {

/// A way in which the words, as they were read, fail a maxim.
struct Miss {
    Flout kind = Flout::FalseGoal;
    /// What is said of the words: "does not say which color".
    std::string complaint;
    /// The sentence that says how they were read.
    std::string readAs;
    TextSpan words;
    std::span<const Cell> cells;
};

/// Gathers what the checker finds about one utterance. A flout outweighs a doubt, and a maxim with neither is
/// kept.
class Findings {
public:
    explicit Findings(std::string_view text);

    void flout(Flout kind, const std::string& evidence, TextSpan words = {},
               std::span<const Cell> cells = {});
    /// A flout if the reading is certain. Otherwise the fault is as likely the reader's, and a misreading may
    /// hide anything, so every maxim is in doubt.
    void miss(const Miss& miss, bool certain);
    void doubt(Maxim maxim, const std::string& why);
    void doubtAll(const std::string& why, std::span<const TextSpan> words = {});
    void noteContext(std::string context) { m_labels[Maxim::Quantity].context = std::move(context); }

    /// The words in quotation marks, shortened to fit a sentence of evidence. Without any, "It".
    std::string quote(TextSpan words) const;
    /// The first few, as a list.
    std::string quote(std::span<const TextSpan> words) const;
    const MaximLabels& labels() const { return m_labels; }

private:
    CharacterSpan inCharacters(TextSpan words) const;

    std::string_view m_text;
    MaximLabels m_labels;
};

} // namespace tacit
