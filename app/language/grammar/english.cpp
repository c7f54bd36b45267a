#include "language/grammar/english.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/text_file.h"

namespace tacit {
namespace {

struct LoadedLexicon {
    Lexicon lexicon;
    std::string digest;
    bool isEdited = false;
};

const LoadedLexicon& loadedLexicon()
{
    static const LoadedLexicon loaded = [] {
        const QString path = resourcePath("lexicon/english.txt");
        const std::string text = readText(path);
        auto parsed = Lexicon::parse(text);
        if (!parsed) {
            throw InputError(path, atLine(parsed.error().line), parsed.error().cause);
        }
        std::string entries;
        for (const std::string_view line : split(text, '\n')) {
            const std::string entry = onOneLine(trimmed(line));
            entries += entry.empty() || entry.starts_with('#') ? "" : entry + "\n";
        }
        return LoadedLexicon{std::move(*parsed), digestOf(entries, 6), !path.startsWith(shippedDataFolder())};
    }();
    return loaded;
}

} // namespace

const Lexicon& englishLexicon()
{
    return loadedLexicon().lexicon;
}

const std::string& lexiconDigest()
{
    return loadedLexicon().digest;
}

bool isLexiconEdited()
{
    return loadedLexicon().isEdited;
}

} // namespace tacit
