#include "base/phrases.h"

#include "base/data_files.h"
#include "base/json.h"
#include "base/text_file.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/format.h>

namespace tacit {

namespace {

constexpr std::string_view phrasesFormat = "tacit-phrases";

const QRegularExpression& phraseSlotPattern()
{
    static const QRegularExpression pattern(R"(\{(\w+)\})");
    return pattern;
}

QString phrasesFileOf(const std::string& language)
{
    return shippedDataFolder() + "/resources/phrases/" +
           QLocale::languageToCode(QLocale(toQString(language)).language()) + ".json";
}

const Phrases::Texts& englishPhrases()
{
    static const Phrases::Texts texts = readPhrases(phrasesFileOf("en"));
    return texts;
}

} // namespace

Phrases::Phrases(Texts texts, const QLocale& locale)
    : m_texts(std::make_shared<const Texts>(std::move(texts))), m_locale(locale)
{
}

const Phrases& Phrases::standard()
{
    static const Phrases phrases = shipped("en").with(
        {{"message.hint_instruction", "For example: Stack three red blocks in the middle."},
         {"message.hint_director", "For example: Put a small red piece at my bottom left."}});
    return phrases;
}

Phrases Phrases::shipped(const std::string& language)
{
    const Phrases english(englishPhrases(), QLocale(toQString(language)));
    return english.locale().language() != QLocale::English && isShipped(language)
               ? english.with(readPhrases(phrasesFileOf(language)))
               : english;
}

bool Phrases::isShipped(const std::string& language)
{
    return QFileInfo::exists(phrasesFileOf(language));
}

std::optional<std::string> Phrases::faultIn(const std::string& key, const std::string& text)
{
    const auto english = englishPhrases().find(key);
    if (english == englishPhrases().end()) {
        return "Tacit has no phrase of this name";
    }
    for (const auto& match : phraseSlotPattern().globalMatch(toQString(text))) {
        if (const std::string blank = match.captured().toStdString();
            english->second.find(blank) == std::string::npos) {
            std::vector<std::string> known;
            for (const auto& own : phraseSlotPattern().globalMatch(toQString(english->second))) {
                known.push_back(own.captured().toStdString());
            }
            return fmt::format("Tacit cannot fill in {} here{}", blank,
                               known.empty() ? "" : ": use " + listed(known));
        }
    }
    return std::nullopt;
}

Phrases Phrases::with(const Texts& replacements) const
{
    Texts texts = replacements;
    texts.insert(m_texts->begin(), m_texts->end());
    return {std::move(texts), m_locale};
}

QString Phrases::operator()(std::string_view key, Values values) const
{
    // One pass fills all placeholders, so braces in what a person typed stay as they are.
    const QString phrase = toQString(m_texts->at(std::string(key)));
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : phraseSlotPattern().globalMatch(phrase)) {
        for (const auto& [name, value] : values) {
            if (match.captured(1).toStdString() == name) {
                filled += phrase.mid(copied, match.capturedStart() - copied) + toQString(value.text);
                copied = match.capturedEnd();
            }
        }
    }
    return filled + phrase.mid(copied);
}

std::string Phrases::text(std::string_view key, Values values) const
{
    return (*this)(key, values).toStdString();
}

std::string Phrases::named(std::string_view prefix, std::string_view name) const
{
    const auto found = m_texts->find(fmt::format("{}{}", prefix, name));
    return found == m_texts->end() ? std::string(name) : found->second;
}

Phrases::Texts readPhrases(const QString& path)
{
    const JsonFile document(path, phrasesFormat);
    Phrases::Texts texts;
    for (const auto& [key, text] : document.root()["phrases"].members()) {
        texts[key] = text.text();
    }
    return texts;
}

void savePhrases(const QString& path, const Phrases::Texts& texts)
{
    saveText(path, dumpJson({{"format", phrasesFormat}, {"version", 1}, {"phrases", texts}}, 2) + "\n");
}

} // namespace tacit
