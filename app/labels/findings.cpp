#include "labels/findings.h"

namespace tacit {

Maxim maximOf(Flout flout)
{
    if (flout <= Flout::TooMuch) {
        return Maxim::Quantity;
    }
    if (flout <= Flout::FalseBoard) {
        return Maxim::Quality;
    }
    return flout <= Flout::NotYet ? Maxim::Relation : Maxim::Manner;
}

Findings::Findings(std::string_view text) : m_text(text)
{
    for (const Maxim maxim : allOf<Maxim>()) {
        m_labels[maxim].value = Verdict::Kept;
    }
}

void Findings::flout(Flout kind, const std::string& evidence, TextSpan words, std::span<const Cell> cells)
{
    Label& label = m_labels[maximOf(kind)];
    if (label.value != Verdict::Flouted) {
        label.value = Verdict::Flouted;
        label.evidence.clear();
    }
    if (std::ranges::find(label.kinds, nameOf(kind)) == label.kinds.end()) {
        label.kinds.emplace_back(nameOf(kind));
        label.evidence += (label.evidence.empty() ? "" : " ") + evidence;
    }
    if (words.end > words.begin) {
        label.words.push_back(
            {countCharacters(m_text.substr(0, words.begin)), countCharacters(m_text.substr(0, words.end))});
    }
    label.cells.insert(label.cells.end(), cells.begin(), cells.end());
}

void Findings::doubt(Maxim maxim, const std::string& why)
{
    if (m_labels[maxim].value == Verdict::Kept) {
        m_labels[maxim].value = Verdict::Unsure;
        m_labels[maxim].evidence = why;
    }
}

void Findings::doubtAll(const std::string& why)
{
    for (const Maxim maxim : allOf<Maxim>()) {
        doubt(maxim, why);
    }
}

std::string Findings::quote(TextSpan words) const
{
    return "“" + shortened(onOneLine(words.of(m_text)), 70) + "”";
}

} // namespace tacit
