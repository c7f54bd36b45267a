#include "studies/study.h"

#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/settings_json.h"
#include "base/text_file.h"
#include "experiments/experiment.h"

#include <QDir>

namespace tacit {
namespace {

/// Reads one field at a time, so that a fault in one does not hide those in the others.
class StudyReader {
public:
    explicit StudyReader(std::vector<std::string>& problems) : m_problems(problems) {}

    Study study(const JsonNode& root)
    {
        Study read{root.json()};
        knownFields(root, nameList("format", "version", "title", "seed", "participants", "lists", "consent",
                                   "instructions", "debrief", "tutorial", "counterbalance_order",
                                   "reply_delay_seconds", "allowed_failed_checks", "blocks", "conditions",
                                   "questionnaires", "reader"));
        attempt([&] { read.reader = trimmed(root.textOr("reader")); });
        attempt([&] { read.title = words(root["title"]); });
        attempt([&] { read.consent = words(root["consent"]); });
        attempt([&] { read.instructions = root.textOr("instructions"); });
        attempt([&] { read.debrief = words(root["debrief"]); });
        attempt([&] { read.hasTutorial = root.flagOr("tutorial", true); });
        attempt([&] { read.counterbalancesOrder = root.flagOr("counterbalance_order", true); });
        read.seed = number(root, "seed", {1, 0, 999'999'999});
        read.participants = number(root, "participants", {Study{}.participants, 1, 100'000});
        read.lists = number(root, "lists", {1, 1, 100});
        read.replyDelay = std::chrono::seconds(number(root, "reply_delay_seconds", {0, 0, 600}));
        read.allowedFailures = number(root, "allowed_failed_checks", {0, 0, 1000});
        forEach(root, "blocks", [&](const JsonNode& node) { read.blocks.push_back(block(node)); });
        forEach(root, "conditions",
                [&](const JsonNode& node) { read.conditions.push_back(condition(node)); });
        forEach(root, "questionnaires",
                [&](const JsonNode& node) { read.questionnaires.push_back(questionnaire(node)); });
        if (std::ranges::all_of(read.blocks, &StudyBlock::isPractice)) {
            attempt([&] { root.fail("a study needs a block of games that is not practice"); });
        }
        return read;
    }

private:
    struct Bounds {
        int usual;
        int lowest;
        int highest;
    };

    void attempt(const std::function<void()>& read)
    {
        try {
            read();
        } catch (const InputError& error) {
            if (std::ranges::count(m_problems, std::string(error.what())) == 0) {
                m_problems.emplace_back(error.what());
            }
        }
    }

    void forEach(const JsonNode& parent, const std::string& key,
                 const std::function<void(const JsonNode&)>& read)
    {
        attempt([&] {
            std::ranges::for_each(parent.itemsOr(key),
                                  [&](const JsonNode& node) { attempt([&] { read(node); }); });
        });
    }

    void knownFields(const JsonNode& node, std::span<const std::string_view> fields)
    {
        for (const auto& member : node.members()) {
            if (std::ranges::count(fields, member.first) == 0) {
                attempt([&] { member.second.fail("this field is not known: use " + listed(fields)); });
            }
        }
    }

    static std::string words(const JsonNode& node)
    {
        if (trimmed(node.text()).empty()) {
            node.fail("this cannot be empty");
        }
        return std::string(trimmed(node.text()));
    }

    /// Reads a name, which must be unique among those of its `kind`, because the exported tables identify
    /// things by name.
    std::string name(const JsonNode& node, const char* key, const std::string& kind)
    {
        std::string read;
        attempt([&] {
            read = words(node[key]);
            if (!m_names.emplace(kind, read).second) {
                node[key].fail(fmt::format("\"{}\" is used twice", read));
            }
        });
        return read;
    }

    int number(const JsonNode& parent, const std::string& key, Bounds bounds)
    {
        attempt([&] {
            if (const auto node = parent.find(key)) {
                bounds.usual = node->integer(bounds.lowest, bounds.highest);
            }
        });
        return bounds.usual;
    }

    Treatment treatment(const JsonNode& node, const std::string& kind)
    {
        Treatment read{name(node, "name", kind)};
        attempt([&] { read.instructions = trimmed(node.textOr("instructions")); });
        attempt([&] {
            for (const auto& [key, value] : membersOf(node, "settings")) {
                read.settings[key] = settingText(value);
            }
        });
        attempt([&] {
            for (const auto& member : membersOf(node, "partners")) {
                attempt([&] {
                    checkAt(member.second,
                            [&] { read.partners[roleName(member.first)] = trimmed(member.second.text()); });
                });
            }
        });
        return read;
    }

    StudyBlock block(const JsonNode& node)
    {
        knownFields(node, nameList("name", "game", "preset", "role", "partners", "settings", "scenarios",
                                   "games", "instructions", "turn_seconds", "game_minutes", "practice"));
        StudyBlock read{treatment(node, "block")};
        attempt([&] { read.game = &playableGameFrom(node["game"]); });
        read.role = Seat::Builder;
        attempt([&] { read.role = node["role"].as<Seat>(); });
        attempt([&] { read.preset = node.find("preset") ? presetFrom(node["preset"]) : read.preset; });
        attempt([&] { read.isPractice = node.flagOr("practice"); });
        forEach(node, "scenarios",
                [&](const JsonNode& file) { read.scenarios.push_back(toQString(file.text())); });
        read.games = number(node, "games", {1, 1, 50});
        read.turnSeconds = number(node, "turn_seconds", {0, 0, 3600});
        read.gameMinutes = number(node, "game_minutes", {0, 0, 600});
        return read;
    }

    StudyCondition condition(const JsonNode& node)
    {
        knownFields(node, nameList("name", "within", "levels"));
        StudyCondition read{name(node, "name", "condition")};
        attempt([&] { read.isWithin = node.flagOr("within"); });
        forEach(node, "levels", [&](const JsonNode& level) {
            knownFields(level, nameList("name", "settings", "partners", "instructions"));
            read.levels.push_back(treatment(level, "level of " + read.name));
        });
        if (read.levels.size() < 2) {
            node.fail("a condition needs two levels or more");
        }
        return read;
    }

    Question question(const JsonNode& node)
    {
        knownFields(
            node, nameList("id", "kind", "text", "options", "points", "low", "high", "optional", "expected"));
        Question read{name(node, "id", "question")};
        attempt([&] { read.text = words(node["text"]); });
        read.kind = node["kind"].as<QuestionKind>();
        read.isOptional = node.flagOr("optional");
        if (read.kind == QuestionKind::Likert) {
            read.low = node.textOr("low");
            read.high = node.textOr("high");
            for (int point = number(node, "points", {usualScalePoints, 2, 11}); point > 0; --point) {
                read.options.insert(read.options.begin(), std::to_string(point));
            }
        } else if (read.kind == QuestionKind::Choice) {
            std::ranges::transform(node.itemsOr("options"), std::back_inserter(read.options), words);
            if (std::set(read.options.begin(), read.options.end()).size() <
                std::max<std::size_t>(2, read.options.size())) {
                node.fail("a choice needs two options or more, all different");
            }
        }
        if (const auto expected = node.find("expected")) {
            read.expected = settingText(*expected);
            if (!read.expected.empty() && !read.accepts(read.expected)) {
                expected->fail("the expected answer is not among the options");
            }
        }
        return read;
    }

    Questionnaire questionnaire(const JsonNode& node)
    {
        knownFields(node, nameList("title", "when", "questions"));
        Questionnaire read{name(node, "title", "questionnaire")};
        attempt([&] { read.when = node.find("when") ? node["when"].as<QuestionnaireTime>() : read.when; });
        forEach(node, "questions", [&](const JsonNode& own) { read.questions.push_back(question(own)); });
        if (node.itemsOr("questions").empty()) {
            node.fail("a questionnaire needs a question");
        }
        return read;
    }

    std::vector<std::string>& m_problems;
    std::set<std::pair<std::string, std::string>> m_names;
};

} // namespace

bool Question::accepts(const std::string& value) const
{
    if (trimmed(value).empty()) {
        return isOptional;
    }
    return kind == QuestionKind::Text ? countCharacters(value) <= maxUtteranceCharacters
                                      : std::ranges::count(options, value) > 0;
}

Answer Question::answered(const std::string& value) const
{
    return {id, kind, text, std::string(trimmed(value)),
            expected.empty() ? std::nullopt
                             : std::optional(lowercased(trimmed(value)) == lowercased(expected))};
}

Study Study::from(const Json& json, const QString& path, std::vector<std::string>& problems)
{
    Study study = StudyReader(problems).study(JsonNode(json, path));
    study.hasFirstReleaseDefaults = !frozenPromptsBeside(path).isEmpty() && fieldOf(json, "version") == 1;
    return study;
}

void changePaths(Json& study, const std::function<QString(const QString&)>& change)
{
    if (!study.is_structured()) {
        return;
    }
    for (const auto& item : study.items()) {
        const bool namesFiles = item.key() == "scenarios" || item.key() == "partners";
        if (!namesFiles || !item.value().is_structured()) {
            changePaths(item.value(), change);
            continue;
        }
        const QString prefix = item.key() == "partners" ? "script:" : "";
        for (Json& entry : item.value()) {
            if (const QString text = entry.is_string() ? toQString(entry.get<std::string>()) : "";
                !text.isEmpty() && text.startsWith(prefix)) {
                entry = QString(prefix + change(text.mid(prefix.size()))).toStdString();
            }
        }
    }
}

Json readStudyJson(const QString& path)
{
    Json json = parseJsonFile(path, readText(path));
    JsonNode(json, path).requireFormat(studyFormat, studyVersion);
    changePaths(json, [folder = QFileInfo(path).absoluteDir()](const QString& file) {
        return QDir::cleanPath(folder.absoluteFilePath(file));
    });
    return json;
}

QString frozenPromptsBeside(const QString& studyPath)
{
    const QFileInfo file(studyPath);
    return file.fileName() == QFileInfo(frozenStudyPath({})).fileName() ? file.dir().filePath("prompts")
                                                                        : QString();
}

QStringList shippedStudies()
{
    return shippedScenarios("studies");
}

} // namespace tacit
