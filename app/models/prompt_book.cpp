#include "models/prompt_book.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/text.h"
#include "base/text_file.h"

#include <fmt/format.h>

#include "record/seat_record.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace tacit {
namespace {

PromptBook::Outlines& outlines()
{
    static PromptBook::Outlines outlines{
        {"judge.txt",
         {{"system", {"codebook"}},
          {"speaker-world", {"board", "goal"}},
          {"director-world", {"frames", "board", "walls"}},
          {"free-world", {"board", "goal"}},
          {"no-board", {}},
          {"no-goal", {}},
          {"talk-system", {"codebook"}},
          {"talk-utterance", {"world", "dialogue", "speaker", "text"}},
          {"dimensions", {"dimensions"}},
          {"choose-one", {}},
          {"choose-several", {}},
          {"utterance", {"world", "dialogue", "question", "move", "seat", "act", "text"}},
          {"reminder", {"problem"}}}},
        {"reader.txt",
         {{"system", {"world"}},
          {"director-world", {}},
          {"grid-world", {"side", "middle", "physics", "level"}},
          {"gravity", {}},
          {"floating", {}},
          {"no-board", {}},
          {"utterance", {"board", "dialogue", "question", "act", "seat", "text"}},
          {"reminder", {"problem"}}}},
    };
    return outlines;
}

std::set<std::string>& borrowableSections()
{
    static std::set<std::string> names{"talk-system", "talk-utterance", "dimensions", "choose-one",
                                       "choose-several"};
    return names;
}

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern(R"(\{\{\s*([^{}]*?)\s*\}\})");
    return pattern;
}

} // namespace

void PromptBook::addOutlines(Outlines more, std::set<std::string> laterSections)
{
    outlines().merge(more);
    borrowableSections().merge(laterSections);
}

bool PromptBook::isKnown(const std::string& fileName)
{
    return outlines().contains(fileName);
}

PromptBook PromptBook::structuredBy(const PromptBook& structured) const
{
    PromptBook book = structured;
    book.m_sections.insert(m_sections.begin(), m_sections.end());
    book.m_isStructured = true;
    return book;
}

bool PromptBook::uses(const std::string& section, const QString& placeholder) const
{
    for (const auto& match : placeholderPattern().globalMatch(toQString(m_sections.at(section)))) {
        if (match.captured(1) == placeholder) {
            return true;
        }
    }
    return false;
}

std::vector<std::string> PromptBook::fileNames()
{
    std::vector<std::string> names;
    for (const auto& [name, outline] : outlines()) {
        names.push_back(name);
    }
    return names;
}

PromptBook PromptBook::forSeat(const GameType& game, Seat seat)
{
    return named(promptFileOf(PlayerKind::Model, game, seat));
}

PromptBook PromptBook::named(const std::string& fileName)
{
    return PromptBook(resourcePath("prompts/" + toQString(fileName)));
}

std::vector<ChatMessage> PromptBook::withReminder(std::vector<ChatMessage> messages, const ModelReply& reply,
                                                  const std::string& problem) const
{
    // Some services refuse an empty message.
    messages.push_back({"assistant", reply.withToolCalls().empty() ? "(no reply)" : reply.withToolCalls()});
    messages.push_back({"user", fill("reminder", {{"problem", problem}})});
    return messages;
}

PromptBook::PromptBook(const QString& path)
{
    static const QRegularExpression heading(R"(^\s*={3,}\s*(\S+)\s*={3,}\s*$)");
    const Outline& outline = outlines().at(QFileInfo(path).fileName().toStdString());
    const std::string text = readText(path);
    m_hash = digestOf(text);
    std::string section;
    std::size_t lineNumber = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++lineNumber;
        if (const auto match = heading.match(toQString(line)); match.hasMatch()) {
            section = match.captured(1).toLower().toStdString();
            if (!outline.contains(section) || !m_sections.emplace(section, "").second) {
                throw InputError(path, atLine(lineNumber),
                                 fmt::format("the section \"{}\" is unknown or repeated", section));
            }
        } else if (!section.empty()) {
            for (const auto& placeholder : placeholderPattern().globalMatch(toQString(line))) {
                const auto& allowed = outline.at(section);
                if (std::ranges::find(allowed, placeholder.captured(1).toStdString()) == allowed.end()) {
                    throw InputError(path, atLine(lineNumber),
                                     fmt::format("{} is not known in this section, which can use {}",
                                                 placeholder.captured().toStdString(),
                                                 allowed.empty() ? "no placeholder" : listed(allowed)));
                }
            }
            m_sections[section].append(line).append("\n");
        }
    }
    const QString shippedPath = shippedDataFolder() + "/resources/prompts/" + QFileInfo(path).fileName();
    std::optional<PromptBook> shipped;
    for (const auto& [name, placeholders] : outline) {
        if (m_sections.contains(name)) {
            continue;
        }
        if (!borrowableSections().contains(name) || path == shippedPath) {
            throw InputError(path, "", fmt::format("the section \"=== {} ===\" is missing", name));
        }
        m_sections[name] = (shipped ? *shipped : shipped.emplace(shippedPath)).m_sections.at(name);
    }
}

std::string PromptBook::fill(const std::string& section, const Values& values) const
{
    const QString text = toQString(m_sections.at(section));
    std::string filled;
    qsizetype position = 0;
    for (const auto& match : placeholderPattern().globalMatch(text)) {
        filled += text.mid(position, match.capturedStart() - position).toStdString();
        filled += values.at(match.captured(1).toStdString());
        position = match.capturedEnd();
    }
    return std::string(trimmed(filled + text.mid(position).toStdString()));
}

} // namespace tacit
