#pragma once

#include <QLocale>
#include <QString>

#include <concepts>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacit {

/// Holds every word that Tacit itself shows to a person in a seat, each under a key such as "page.continue".
/// A study chooses the language and may replace any phrase. The value is cheap to copy.
class Phrases {
public:
    using Texts = std::map<std::string, std::string, std::less<>>;

    /// What fills one placeholder, such as {seat}.
    struct Value {
        Value(std::string own) : text(std::move(own)) {}
        Value(const QString& own) : text(own.toStdString()) {}
        Value(std::integral auto number) : text(std::to_string(number)) {}

        std::string text;
    };
    using Values = std::initializer_list<std::pair<std::string_view, Value>>;

    /// Returns the phrases for play outside a study, which are English and give examples of what to type.
    static const Phrases& standard();
    /// Returns Tacit's own phrases for a language code such as "de", or the English ones if it has none.
    /// Throws InputError.
    static Phrases shipped(const std::string& language);
    static bool isShipped(const std::string& language);
    /// Says why the text cannot take the place of the phrase with this key, if it cannot.
    static std::optional<std::string> faultIn(const std::string& key, const std::string& text);

    Phrases with(const Texts& replacements) const;
    const Texts& all() const { return *m_texts; }
    /// The locale says how numbers, money and dates are written.
    const QLocale& locale() const { return m_locale; }

    /// Returns the phrase with its placeholders filled in. Throws std::out_of_range for an unknown key.
    std::string text(std::string_view key, Values values = {}) const;
    QString operator()(std::string_view key, Values values = {}) const;
    /// Returns the phrase for a name, such as that for "red" under "color.". A name that has none, as in a
    /// game that brings its own, is returned as it is.
    std::string named(std::string_view prefix, std::string_view name) const;

    bool operator==(const Phrases&) const = default;

private:
    Phrases(Texts texts, const QLocale& locale);

    std::shared_ptr<const Texts> m_texts;
    QLocale m_locale;
};

/// Throws InputError.
Phrases::Texts readPhrases(const QString& path);
/// Throws StorageError.
void savePhrases(const QString& path, const Phrases::Texts& texts);

} // namespace tacit
