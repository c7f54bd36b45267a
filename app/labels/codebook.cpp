#include "labels/codebook.h"

#include "base/data_files.h"
#include "base/text_file.h"
#include "language/grammar/english.h"

namespace tacit {

Codebook Codebook::load(const QString& path)
{
    const Json json = parseJsonFile(path, readText(path));
    return from(JsonNode(json, path));
}

Codebook Codebook::from(const JsonNode& root)
{
    root.requireFormat("tacit-codebook", 1);
    Codebook codebook{.version = root["codebook_version"].text(), .json = root.json()};
    for (const JsonNode& rule : root["ground_rules"].items()) {
        codebook.groundRules.push_back(rule.text());
    }
    for (const Maxim maxim : allOf<Maxim>()) {
        const JsonNode node = root["maxims"][std::string(nameOf(maxim))];
        Entry& entry = codebook.maxims[maxim];
        entry.motto = node["motto"].text();
        for (const auto& [kind, meaning] : node["kinds"].members()) {
            entry.kinds[kind] = meaning.text();
            if (const auto examples = node.find("examples")) {
                entry.examples[kind] = examples->textOr(kind);
            }
        }
    }
    return codebook;
}

const Codebook& Codebook::current()
{
    static const Codebook codebook = load(resourcePath("codebook.json"));
    return codebook;
}

void requireResources()
{
    englishLexicon();
    Codebook::current();
}

} // namespace tacit
