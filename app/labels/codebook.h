#pragma once

#include "base/json.h"
#include "labels/label.h"

namespace tacit {

/// How a dimension of the lab's own is answered. A rating is one choice among whole numbers.
enum class DimensionForm : std::uint8_t { One, Several, Rating };
constexpr auto namesOf(DimensionForm /*tag*/)
{
    return nameList("one", "several", "rating");
}

/// Defines what each maxim, each kind of flout and each of the lab's own dimensions means. It is read from
/// codebook.json, and guides both human annotators and the model judge.
struct Codebook {
    /// A maxim's kind of flout, or one choice of another dimension.
    struct Category {
        std::string name;
        std::string meaning;
        std::string example;

        bool operator==(const Category&) const = default;
    };

    /// The definition of one dimension.
    struct Entry {
        Dimension dimension;
        /// A maxim's motto, or the question that another dimension asks.
        std::string motto;
        DimensionForm form = DimensionForm::Several;
        std::vector<Category> categories;

        /// Case, spaces, hyphens and underscores do not matter in the name. Returns null if there is none.
        const Category* find(std::string_view name) const;
        /// Returns the label that makes these choices, spelled and ordered as here, or says why there is
        /// none.
        tl::expected<Label, std::string> choose(const std::vector<std::string>& names) const;
        bool operator==(const Entry&) const = default;
    };

    /// How the maxims apply to one kind of talk.
    struct Guide {
        std::vector<std::string> groundRules;
        std::array<Entry, allOf<Maxim>().size()> maxims;

        const Entry& operator[](Maxim maxim) const { return maxims.at(static_cast<std::size_t>(maxim)); }
        bool operator==(const Guide&) const = default;
    };

    std::string version;
    Guide games;
    /// The guide for talk that has no board.
    Guide talk;
    /// The lab's own dimensions, which apply to both.
    std::vector<Entry> own;

    const Guide& guideFor(bool hasBoard) const { return hasBoard ? games : talk; }
    /// Returns the maxims and then the lab's own dimensions.
    std::vector<Entry> entriesFor(bool hasBoard) const;
    std::vector<Dimension> dimensions() const;
    /// Finds one of the lab's own dimensions by a name that is spelled as loosely as a column's.
    const Entry* findOwn(std::string_view name) const;
    bool operator==(const Codebook&) const = default;

    /// A file without a guide for talk gets Tacit's own. Throws InputError.
    static Codebook load(const QString& path);
    /// Without a guide for talk, that of the games stands for it. Throws InputError.
    static Codebook from(const JsonNode& root);
    /// Returns the codebook in use, which is read on the first call. The reference is good for ever.
    static const Codebook& current();
    /// Reads the codebook in use again. Throws InputError.
    static void reload();
    /// Saves this as the user's codebook under a version of its own, and puts it to use. Every version is
    /// kept, since labels name theirs. Throws InputError or StorageError.
    void saveAsCurrent() const;
};

Json toJson(const Codebook& codebook);

/// Loads the lexicon and the codebook, which users may edit. Call it before long work, so that a broken file
/// stops the work at once and not at its first utterance. Throws InputError.
void requireResources();

} // namespace tacit
