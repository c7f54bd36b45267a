#pragma once

#include "labels/label.h"

namespace tacit {

/// Gathers what the rules find about one utterance. A flout outweighs a doubt, and a maxim with neither is
/// kept.
class Findings {
public:
    explicit Findings(std::string_view text);

    void flout(Flout kind, const std::string& evidence, TextSpan words = {},
               std::span<const Cell> cells = {});
    void doubt(Maxim maxim, const std::string& why);
    void doubtAll(const std::string& why, std::span<const TextSpan> words = {});
    bool hasFlout(Flout kind) const
    {
        return std::ranges::count(m_labels[maximOf(kind)].kinds, nameOf(kind)) > 0;
    }
    void noteContext(std::string context) { m_labels[Maxim::Quantity].context = std::move(context); }

    /// The words in quotation marks, shortened to fit a sentence of evidence.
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
