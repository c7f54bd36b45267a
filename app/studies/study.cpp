#include "studies/study.h"

#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/settings_json.h"
#include "base/text_file.h"
#include "experiments/experiment.h"
#include "studies/field_reader.h"
#include "studies/study_text.h"

#include <QDir>

namespace tacit {
namespace {

/// Reads one study from its JSON.
class StudyReader {
public:
    StudyReader(const JsonNode& root, const QString& path, StudyProblems& problems)
        : m_root(root), m_problems(problems), m_fields(problems),
          m_study{.json = root.json(), .folder = QFileInfo(path).absolutePath()}
    {
    }

    Study read()
    {
        m_fields.knownFields(m_root, nameList("format", "version", "title", "seed", "participants", "lists",
                                              "language", "phrases", "markdown", "consent", "consent_boxes",
                                              "optional_consent_boxes", "instructions", "debrief", "tutorial",
                                              "confirmations", "pay", "counterbalance_order",
                                              "reply_delay_seconds", "allowed_failed_checks", "blocks",
                                              "conditions", "questionnaires", "reader", "groups", "hosting"));
        m_fields.attempt([this] {
            m_study.groupRules =
                m_root.find("groups") ? GroupRules::from(m_root["groups"], m_fields) : GroupRules{};
        });
        m_fields.attempt([this] {
            m_study.hosting = m_root.find("hosting") ? Hosting::from(m_root["hosting"], m_fields) : Hosting{};
        });
        m_study.reader = m_fields.text(m_root, "reader");
        m_study.title = m_fields.words(m_root, "title");
        readTexts();
        readLanguage();
        m_fields.attempt([this] { readPay(); });
        m_study.hasTutorial = m_fields.flag(m_root, "tutorial", true);
        m_study.audience.hearsConfirmations = m_fields.flag(m_root, "confirmations");
        m_study.counterbalancesOrder = m_fields.flag(m_root, "counterbalance_order", true);
        m_study.seed = m_fields.integer(m_root, "seed", {1, 0, 999'999'999});
        m_study.participants = m_fields.integer(m_root, "participants", {m_study.participants, 1, 100'000});
        m_study.lists = m_fields.integer(m_root, "lists", {1, 1, 100});
        m_study.replyDelay =
            std::chrono::seconds(m_fields.integer(m_root, "reply_delay_seconds", {0, 0, 600}));
        m_study.allowedFailures = m_fields.integer(m_root, "allowed_failed_checks", {0, 0, 1000});
        m_fields.forEach(m_root, "blocks",
                         [&](const JsonNode& node) { m_study.blocks.push_back(block(node)); });
        m_fields.forEach(m_root, "conditions",
                         [&](const JsonNode& node) { m_study.conditions.push_back(condition(node)); });
        m_fields.forEach(m_root, "questionnaires", [&](const JsonNode& node) {
            m_study.questionnaires.push_back(Questionnaire::from(node, m_fields));
        });
        if (std::ranges::all_of(m_study.blocks, &StudyBlock::isPractice)) {
            m_fields.refuse(m_root, "blocks", "a study needs a block of games that is not practice");
        }
        m_study.pictures.removeDuplicates();
        return m_study;
    }

private:
    /// Notes the pictures of a text that participants read, and returns the text.
    std::string shown(std::string text, const Json::json_pointer& place)
    {
        for (const QString& name : m_study.isMarkdown ? picturesIn(text) : QStringList()) {
            m_problems.attempt(place, [&] {
                readPicture(m_study.folder, name);
                m_study.pictures << name;
            });
        }
        return text;
    }

    void readTexts()
    {
        using Place = Json::json_pointer;
        m_study.isMarkdown = m_fields.flag(m_root, "markdown");
        m_study.consent = shown(m_fields.words(m_root, "consent"), Place("/consent"));
        m_study.instructions = shown(m_fields.text(m_root, "instructions"), Place("/instructions"));
        m_study.debrief = shown(m_fields.words(m_root, "debrief"), Place("/debrief"));
        for (const auto& [key, isOptional] :
             {std::pair{"consent_boxes", false}, {"optional_consent_boxes", true}}) {
            for (const std::string& text : m_fields.texts(m_root, key)) {
                m_study.consentBoxes.push_back({text, isOptional});
            }
        }
    }

    void readLanguage()
    {
        if (const std::string code = m_fields.text(m_root, "language");
            QLocale(toQString(code)).language() != QLocale::C) {
            m_study.language = code;
        } else if (!code.empty()) {
            m_fields.refuse(m_root, "language", "this is no language's code, such as en or de");
        }
        m_fields.attempt([this] {
            for (const auto& [key, node] : membersOf(m_root, "phrases")) {
                if (const auto fault = Phrases::faultIn(key, node.text())) {
                    m_problems.add(node.pointer(), *fault);
                } else {
                    m_study.ownPhrases[key] = node.text();
                }
            }
        });
        m_study.audience.phrases = Phrases::shipped(m_study.language).with(m_study.ownPhrases);
    }

    void readPay()
    {
        const auto node = m_root.find("pay");
        if (!node) {
            return;
        }
        m_fields.knownFields(*node, nameList("currency", "base", "per_point", "max_bonus", "dropout",
                                             "screened_out", "no_partner"));
        if (const Pay pay = Pay::from(*node);
            pay.base > 0 || pay.perPoint > 0 || pay.forDropouts || pay.forScreenedOut || pay.forNoPartner) {
            m_study.pay = pay;
            m_study.pay->currency = m_fields.words(*node, "currency");
        }
    }

    Treatment treatment(const JsonNode& node, const std::string& kind)
    {
        Treatment read{.name = m_fields.name(node, "name", kind),
                       .instructions =
                           shown(m_fields.text(node, "instructions"), node.pointer() / "instructions"),
                       .place = node.pointer()};
        m_fields.attempt([&] {
            for (const auto& member : membersOf(node, "instructions_for")) {
                const std::string text =
                    shown(std::string(trimmed(member.second.text())), member.second.pointer());
                checkAt(member.second, [&] {
                    std::ranges::for_each(seatsOfRole(member.first),
                                          [&](Seat seat) { read.instructionsFor.try_emplace(seat, text); });
                });
            }
        });
        m_fields.attempt([&] {
            for (const auto& [key, value] : membersOf(node, "settings")) {
                read.settings[key] = settingText(value);
            }
        });
        m_fields.attempt([&] {
            for (const auto& member : membersOf(node, "partners")) {
                m_fields.attempt([&] {
                    const std::string player(trimmed(member.second.text()));
                    checkAt(member.second, [&] { read.partners[roleName(member.first)] = player; });
                });
            }
        });
        return read;
    }

    StudyBlock block(const JsonNode& node)
    {
        m_fields.knownFields(node, nameList("name", "game", "preset", "role", "partners", "settings",
                                            "scenarios", "games", "instructions", "instructions_for",
                                            "turn_seconds", "game_minutes", "practice"));
        StudyBlock read{treatment(node, "block")};
        m_fields.attempt([&] { read.game = &playableGameFrom(node["game"]); });
        read.role = Seat::Builder;
        m_fields.attempt([&] { read.role = node["role"].as<Seat>(); });
        m_fields.attempt(
            [&] { read.preset = node.find("preset") ? presetFrom(node["preset"]) : read.preset; });
        read.isPractice = m_fields.flag(node, "practice");
        m_fields.forEach(node, "scenarios",
                         [&](const JsonNode& file) { read.scenarios.push_back(toQString(file.text())); });
        read.games = m_fields.integer(node, "games", {1, 1, 50});
        read.turnSeconds = m_fields.integer(node, "turn_seconds", {0, 0, 3600});
        read.gameMinutes = m_fields.integer(node, "game_minutes", {0, 0, 600});
        return read;
    }

    StudyCondition condition(const JsonNode& node)
    {
        m_fields.knownFields(node, nameList("name", "within", "levels"));
        StudyCondition read{m_fields.name(node, "name", "condition"), m_fields.flag(node, "within")};
        m_fields.forEach(node, "levels", [&](const JsonNode& level) {
            m_fields.knownFields(
                level, nameList("name", "settings", "partners", "instructions", "instructions_for"));
            read.levels.push_back(treatment(level, "level of " + read.name));
        });
        if (read.levels.size() < 2) {
            node.fail("a condition needs two levels or more");
        }
        return read;
    }

    const JsonNode& m_root;
    StudyProblems& m_problems;
    FieldReader m_fields;
    Study m_study;
};

} // namespace

Study Study::from(const Json& json, const QString& path, StudyProblems& problems)
{
    const JsonNode root(json, path);
    Study study = StudyReader(root, path, problems).read();
    if (!frozenPromptsBeside(path).isEmpty()) {
        study.hasFirstReleaseDefaults = fieldOf(json, "version") == 1;
        problems.attempt(Json::json_pointer(), [&] { study.keepPhrasesBeside(path); });
    }
    return study;
}

bool Study::hasGroups() const
{
    const auto seatsOne = [](const Treatment& treatment) {
        return std::ranges::any_of(treatment.partners,
                                   [](const auto& entry) { return entry.second == participantPartner; });
    };
    return std::ranges::any_of(blocks, seatsOne, &StudyBlock::treatment) ||
           std::ranges::any_of(conditions, [&](const StudyCondition& own) {
               return std::ranges::any_of(own.levels, seatsOne);
           });
}

void Study::keepPhrasesBeside(const QString& frozenStudyFile)
{
    if (const QString kept = frozenPhrasesBeside(frozenStudyFile); QFileInfo::exists(kept)) {
        audience.phrases = phrases().with(readPhrases(kept)).with(ownPhrases);
    }
}

QString frozenPhrasesBeside(const QString& frozenStudyFile)
{
    return QFileInfo(frozenStudyFile).dir().filePath("phrases.json");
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

QString wordsOfBox(const ConsentBox& box, const Phrases& phrases)
{
    return box.isOptional ? phrases("consent.optional_box", {{"text", box.text}}) : toQString(box.text);
}

} // namespace tacit
