#include "labels/findings.h"

#include <fmt/format.h>

namespace tacit {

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
        label.words.clear();
    }
    if (std::ranges::count(label.kinds, nameOf(kind)) == 0) {
        label.kinds.emplace_back(nameOf(kind));
        label.evidence += (label.evidence.empty() ? "" : " ") + evidence;
    }
    if (words.end > words.begin) {
        label.words.push_back(inCharacters(words));
    }
    label.cells.insert(label.cells.end(), cells.begin(), cells.end());
}

void Findings::miss(const Miss& miss, bool certain)
{
    if (certain) {
        const std::string evidence = fmt::format("{} {}. {}", quote(miss.words), miss.complaint, miss.readAs);
        flout(miss.kind, std::string(trimmed(evidence)), miss.words, miss.cells);
    } else {
        doubtAll(fmt::format("{} could not be read with certainty.", quote(miss.words)));
    }
}

void Findings::doubt(Maxim maxim, const std::string& why)
{
    if (m_labels[maxim].value == Verdict::Kept) {
        m_labels[maxim].value = Verdict::Unsure;
        m_labels[maxim].evidence = why;
    }
}

void Findings::doubtAll(const std::string& why, std::span<const TextSpan> words)
{
    constexpr std::size_t mostSpans = 20;
    for (const Maxim maxim : allOf<Maxim>()) {
        if (m_labels[maxim].value == Verdict::Kept) {
            std::ranges::transform(words.first(std::min(words.size(), mostSpans)),
                                   std::back_inserter(m_labels[maxim].words),
                                   [this](TextSpan span) { return inCharacters(span); });
        }
        doubt(maxim, why);
    }
}

CharacterSpan Findings::inCharacters(TextSpan words) const
{
    return {countCharacters(m_text.substr(0, words.begin)), countCharacters(m_text.substr(0, words.end))};
}

std::string Findings::quote(std::span<const TextSpan> words) const
{
    constexpr std::size_t shown = 4;
    std::vector<std::string> quoted;
    std::ranges::transform(words.first(std::min(words.size(), shown)), std::back_inserter(quoted),
                           [this](TextSpan span) { return quote(span); });
    if (words.size() > shown) {
        quoted.emplace_back("more");
    }
    return listed(quoted, "and");
}

std::string Findings::quote(TextSpan words) const
{
    if (words.end <= words.begin || words.end > m_text.size()) {
        return "It";
    }
    return "“" + shortened(onOneLine(words.of(m_text)), 70) + "”";
}

} // namespace tacit
