#pragma once

#include "studies/study_problem.h"

#include <set>
#include <span>

namespace tacit {

/// Reads the fields of a study's file one at a time, so that a fault in one does not hide those in the
/// others.
class FieldReader {
public:
    struct Bounds {
        int usual;
        int lowest;
        int highest;
    };

    explicit FieldReader(StudyProblems& problems) : m_problems(problems) {}

    /// Runs `read`, and notes the JsonError that it may throw.
    void attempt(const std::function<void()>& read);
    /// Notes a problem with a field, which may be absent.
    void refuse(const JsonNode& parent, const std::string& key, const std::string& cause)
    {
        m_problems.add(parent.pointer() / key, cause);
    }
    void forEach(const JsonNode& parent, const std::string& key,
                 const std::function<void(const JsonNode&)>& read);
    void knownFields(const JsonNode& node, std::span<const std::string_view> fields);

    /// Reads a text that must not be empty.
    std::string words(const JsonNode& parent, const std::string& key);
    std::string text(const JsonNode& parent, const std::string& key);
    /// Reads a list of texts, which must all differ.
    std::vector<std::string> texts(const JsonNode& parent, const std::string& key);
    /// Reads a name, which must be unique among those of its `kind`, because the exported tables identify
    /// things by name.
    std::string name(const JsonNode& parent, const std::string& key, const std::string& kind);
    /// Takes a name of that kind. Returns false if it was taken already.
    bool claim(const std::string& kind, const std::string& name)
    {
        return m_names.emplace(kind, name).second;
    }
    int integer(const JsonNode& parent, const std::string& key, Bounds bounds);
    std::optional<double> number(const JsonNode& parent, const std::string& key);
    bool flag(const JsonNode& parent, const std::string& key, bool usual = false);

private:
    StudyProblems& m_problems;
    std::set<std::pair<std::string, std::string>> m_names;
};

} // namespace tacit
