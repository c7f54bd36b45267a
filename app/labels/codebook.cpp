#include "labels/codebook.h"

#include "base/csv.h"
#include "base/data_files.h"
#include "base/digest.h"
#include "base/setting.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "labels/label_table.h"
#include "language/grammar/english.h"
#include <mutex>
#include <set>

namespace tacit {

namespace {

constexpr std::string_view codebookFormat = "tacit-codebook";
constexpr std::size_t mostOwnDimensions = 20;
constexpr std::size_t mostCategories = 50;

Codebook::Entry entryWithKinds(const Dimension& dimension, const JsonNode& node)
{
    Codebook::Entry entry{dimension, node["motto"].text()};
    const auto examples = node.find("examples");
    for (const auto& [kind, meaning] : node["kinds"].members()) {
        entry.categories.push_back({kind, meaning.text(), examples ? examples->textOr(kind) : ""});
    }
    return entry;
}

Codebook::Guide guideFrom(const JsonNode& node)
{
    Codebook::Guide guide;
    std::ranges::transform(node["ground_rules"].items(), std::back_inserter(guide.groundRules),
                           &JsonNode::text);
    std::ranges::transform(allOf<Maxim>(), guide.maxims.begin(), [&](Maxim maxim) {
        return entryWithKinds(maxim, node["maxims"][std::string(nameOf(maxim))]);
    });
    return guide;
}

Json guideJson(const Codebook::Guide& guide)
{
    Json json{{"ground_rules", guide.groundRules}};
    for (const Codebook::Entry& entry : guide.maxims) {
        Json& own = json["maxims"][std::string(entry.dimension.name())];
        own = {{"motto", entry.motto}, {"kinds", Json::object()}};
        for (const auto& [name, meaning, example] : entry.categories) {
            own["kinds"][name] = meaning;
            own["examples"][name] = example;
        }
    }
    return json;
}

/// Tables and ELAN files put these signs between names.
void requirePlainName(std::string_view name, const std::string& what)
{
    constexpr std::size_t longest = 60;
    if (columnKey(name).empty()) {
        throw InputError(what + " needs a name");
    }
    if (name.find_first_of(";:()\n") != std::string_view::npos ||
        name.find(" / ") != std::string_view::npos || countCharacters(name) > longest) {
        throw InputError(fmt::format(
            R"(the name "{}" must be one line of at most 60 characters, without ; : ( ) or " / ")",
            shortened(name, longest)));
    }
}

void requireSoundCategories(const Codebook::Entry& entry)
{
    const bool isMaxim = entry.dimension.maxim().has_value();
    const std::string title = entry.dimension.title();
    const std::string noun = isMaxim ? "kind" : "choice";
    const std::size_t fewest = entry.form == DimensionForm::Several ? 1 : 2;
    if (entry.categories.size() < fewest || entry.categories.size() > mostCategories) {
        throw InputError(fmt::format("{} needs from {} to {} {}s", title, fewest, mostCategories, noun));
    }
    std::set<std::string> taken;
    for (const Codebook::Category& category : entry.categories) {
        requirePlainName(category.name, fmt::format("each {} of {}", noun, title));
        const std::string key =
            entry.form == DimensionForm::Rating ? category.name : columnKey(category.name);
        if (key == "unsure" || (key == "none" && entry.form == DimensionForm::Several)) {
            throw InputError(fmt::format(R"({} needs no {} "{}", since that answer is always offered)", title,
                                         noun, category.name));
        }
        if (!taken.insert(key).second) {
            throw InputError(fmt::format(R"({} has the {} "{}" twice)", title, noun, category.name));
        }
        if (entry.form == DimensionForm::Rating && !parseNumber<int>(category.name)) {
            throw InputError(
                fmt::format(R"({} is a rating, so each choice is a whole number, which "{}" is not)", title,
                            category.name));
        }
        if (isMaxim && category.name.find_first_of(" ,|") != std::string::npos) {
            throw InputError(fmt::format(R"(join the words of the kind "{}" with hyphens)", category.name));
        }
    }
}

void requireSoundDimension(const Codebook::Entry& entry, const Codebook& earlier)
{
    requirePlainName(entry.dimension.name(), "each dimension");
    if (entry.dimension.maxim() || earlier.findOwn(entry.dimension.name()) != nullptr) {
        throw InputError(fmt::format("there is a dimension {} already", entry.dimension.title()));
    }
    if (earlier.own.size() >= mostOwnDimensions) {
        throw InputError("a codebook has at most 20 dimensions of its own");
    }
    requireSoundCategories(entry);
}

Codebook::Entry ownEntryFrom(const JsonNode& node)
{
    Codebook::Entry entry{Dimension::named(node["name"].text()), node.textOr("question"),
                          node["form"].as<DimensionForm>()};
    const auto nameIn = [](const JsonNode& name) {
        return name.json().is_number() ? dumpJson(name.json()) : name.text();
    };
    for (const JsonNode& choice : node["choices"].items()) {
        if (choice.json().is_object()) {
            entry.categories.push_back(
                {nameIn(choice["name"]), choice.textOr("meaning"), choice.textOr("example")});
        } else {
            entry.categories.push_back({nameIn(choice)});
        }
    }
    return entry;
}

/// Workers may still refer to an earlier codebook, so none is ever dropped.
struct CodebooksInUse {
    std::mutex mutex;
    std::deque<Codebook> all;

    static CodebooksInUse& instance()
    {
        static CodebooksInUse codebooks;
        return codebooks;
    }
};

} // namespace

const Codebook::Category* Codebook::Entry::find(std::string_view name) const
{
    // A rating's minus sign is no hyphen.
    const auto keyOf = [this](std::string_view text) {
        const auto number = form == DimensionForm::Rating ? parseNumber<double>(trimmed(text)) : std::nullopt;
        return number ? fmt::format("{}", *number + 0.0) : columnKey(categoryOf(text));
    };
    const auto found =
        std::ranges::find(categories, keyOf(name), [&](const Category& own) { return keyOf(own.name); });
    return found == categories.end() ? nullptr : &*found;
}

tl::expected<Label, std::string> Codebook::Entry::choose(const std::vector<std::string>& names) const
{
    const std::string only = names.size() == 1 ? columnKey(names.front()) : "";
    if (only == nameOf(Verdict::Unsure)) {
        return Label{};
    }
    std::set<const Category*> chosen;
    for (const std::string& name :
         only == "none" && form == DimensionForm::Several ? std::span<const std::string>() : names) {
        if (*chosen.insert(find(name)).first == nullptr) {
            std::vector<std::string> known;
            std::ranges::transform(categories, std::back_inserter(known), &Category::name);
            return tl::make_unexpected(fmt::format(R"({} is {}, and not "{}")", dimension.title(),
                                                   listed(known), shortened(name, 40)));
        }
    }
    if (form != DimensionForm::Several && chosen.size() != 1) {
        return tl::make_unexpected(dimension.title() + " takes exactly one choice");
    }
    Label label{.choices = std::vector<std::string>()};
    std::ranges::transform(chosen, std::back_inserter(*label.choices), &Category::name);
    return label;
}

std::vector<Codebook::Entry> Codebook::entriesFor(bool hasBoard) const
{
    std::vector<Entry> entries(guideFor(hasBoard).maxims.begin(), guideFor(hasBoard).maxims.end());
    entries.insert(entries.end(), own.begin(), own.end());
    return entries;
}

std::vector<Dimension> Codebook::dimensions() const
{
    std::vector<Dimension> all;
    std::ranges::copy(allOf<Maxim>(), std::back_inserter(all));
    std::ranges::transform(own, std::back_inserter(all), &Entry::dimension);
    return all;
}

const Codebook::Entry* Codebook::findOwn(std::string_view name) const
{
    const auto found = std::ranges::find(
        own, columnKey(name), [](const Entry& entry) { return columnKey(entry.dimension.name()); });
    return found == own.end() ? nullptr : &*found;
}

Codebook Codebook::load(const QString& path)
{
    const JsonFile file(path, codebookFormat);
    Codebook codebook = from(file.root());
    if (!file.root().find("talk")) {
        const JsonFile shipped(shippedDataFolder() + "/resources/codebook.json", codebookFormat);
        codebook.talk = guideFrom(shipped.root()["talk"]);
    }
    return codebook;
}

Codebook Codebook::from(const JsonNode& root)
{
    root.requireFormat(codebookFormat, 1);
    Codebook codebook{root["codebook_version"].text(), guideFrom(root),
                      guideFrom(root.find("talk").value_or(root))};
    // A fifth maxim is a dimension on which any of its kinds can be chosen.
    for (const auto& [name, node] : root["maxims"].members()) {
        if (!Dimension::named(name).maxim() && node.json().contains("kinds")) {
            codebook.own.push_back(entryWithKinds(Dimension::named(name), node));
        }
    }
    for (const JsonNode& node : root.itemsOr("dimensions")) {
        Entry entry = ownEntryFrom(node);
        checkAt(node, [&] { requireSoundDimension(entry, codebook); });
        codebook.own.push_back(std::move(entry));
    }
    return codebook;
}

const Codebook& Codebook::current()
{
    auto& [mutex, all] = CodebooksInUse::instance();
    const std::scoped_lock lock(mutex);
    return all.empty() ? all.emplace_back(load(resourcePath("codebook.json"))) : all.back();
}

void Codebook::reload()
{
    auto& [mutex, all] = CodebooksInUse::instance();
    const std::scoped_lock lock(mutex);
    all.push_back(load(resourcePath("codebook.json")));
}

void Codebook::saveAsCurrent() const
{
    Codebook saved{"", games, talk};
    std::ranges::for_each(games.maxims, requireSoundCategories);
    std::ranges::for_each(talk.maxims, requireSoundCategories);
    for (const Entry& entry : own) {
        requireSoundDimension(entry, saved);
        saved.own.push_back(entry);
    }
    saved.version = "lab-" + digestOf(dumpJson(toJson(saved)), 6);

    const QString folder = userDataFolder();
    const std::string text = dumpJson(toJson(saved), 2) + "\n";
    if (const QString path = folder + "/codebook.json"; QFileInfo::exists(path)) {
        const std::string earlier = readText(path);
        const std::string version = load(path).version;
        // A file that was edited by hand has no copy yet.
        const QString copy = QString("%1/codebooks/%2.json").arg(folder, toQString(version));
        if (!QFileInfo::exists(copy) || readText(copy) != earlier) {
            saveText(QString("%1/codebooks/edited-%2.json").arg(folder, toQString(digestOf(earlier, 6))),
                     earlier);
        }
    }
    saveText(QString("%1/codebooks/%2.json").arg(folder, toQString(saved.version)), text);
    saveText(folder + "/codebook.json", text);
    reload();
}

Json toJson(const Codebook& codebook)
{
    Json json = guideJson(codebook.games);
    json.update({{"format", codebookFormat},
                 {"version", 1},
                 {"codebook_version", codebook.version},
                 {"talk", guideJson(codebook.talk)},
                 {"dimensions", Json::array()}});
    for (const Codebook::Entry& entry : codebook.own) {
        Json choices = Json::array();
        for (const auto& [name, meaning, example] : entry.categories) {
            choices.push_back({{"name", name}, {"meaning", meaning}, {"example", example}});
        }
        json["dimensions"].push_back({{"name", entry.dimension.name()},
                                      {"question", entry.motto},
                                      {"form", nameOf(entry.form)},
                                      {"choices", choices}});
    }
    return json;
}

void requireResources()
{
    englishLexicon();
    Codebook::current();
}

} // namespace tacit
