#pragma once

#include "match/dialogue_line.h"
#include "match/game_plan.h"
#include "record/participant.h"
#include "studies/hosting.h"
#include "studies/questionnaire.h"
#include "studies/study_problem.h"

namespace tacit {

inline constexpr std::string_view studyFormat = "tacit-study";
/// The versions differ only in a frozen copy: one of version 1 keeps the defaults of the first release.
inline constexpr int studyVersion = 2;
/// The partner who is played by hand, from a second window.
inline const std::string experimenterPartner = "experimenter";
/// The partner in a shipped study whose model the researcher has yet to choose. Rehearsals get a rule player.
inline const std::string unchosenPartner = "choose-a-model";
/// The partner who is another participant.
inline const std::string participantPartner = "participant";

/// The instructions, settings and partners of a block, or the changes that one level of a condition makes to
/// them.
struct Treatment {
    std::string name;
    std::string instructions;
    /// What only the participant in that seat reads, after the instructions.
    std::map<Seat, std::string> instructionsFor;
    Factors settings;
    /// Maps each role to the text that names its player.
    Factors partners;
    /// Where the block or the level stands in the study's file.
    Json::json_pointer place;
};

/// A series of games with the same settings, in which the participant has the seat `role`.
struct StudyBlock {
    Treatment treatment;
    const PlayableGame* game = playableGames().front();
    std::string preset{defaultPreset};
    Seat role = Seat::Speaker;
    /// Each of the study's lists plays one of these files, in rotation. Without any, items are generated.
    QStringList scenarios;
    int games = 1;
    /// These limit the participant's own time, for one action and for one game. Zero means no limit.
    int turnSeconds = 0;
    int gameMinutes = 0;
    bool isPractice = false;
};

/// Something that a study varies. With `isWithin` each participant meets every level, and otherwise only one.
struct StudyCondition {
    std::string name;
    bool isWithin = false;
    std::vector<Treatment> levels;
};

/// The contents of a study file. Only their form has been checked: `CheckedStudy` makes sure that the study
/// can be run.
struct Study {
    /// The file's JSON, with its paths made absolute.
    Json json;
    std::string title;
    std::string consent;
    std::string instructions;
    std::string debrief;
    /// Whether the texts are Markdown, and not plain.
    bool isMarkdown = false;
    /// The folder of the study's file, and the pictures in it that the texts show.
    QString folder;
    QStringList pictures;
    std::vector<ConsentBox> consentBoxes;
    std::optional<Pay> pay;
    /// A code such as "de".
    std::string language = "en";
    /// The phrases that the study words in its own way. `audience` has them in place.
    Phrases::Texts ownPhrases;
    Audience audience;
    /// The model that reads each utterance beside the game. Empty for none.
    std::string reader;
    std::int64_t seed = 1;
    int participants = 12;
    int lists = 1;
    bool hasTutorial = true;
    bool counterbalancesOrder = true;
    std::chrono::milliseconds replyDelay{0};
    int allowedFailures = 0;
    bool hasFirstReleaseDefaults = false;
    GroupRules groupRules;
    Hosting hosting;
    std::vector<StudyBlock> blocks;
    std::vector<StudyCondition> conditions;
    std::vector<Questionnaire> questionnaires;

    const Phrases& phrases() const { return audience.phrases; }
    /// Whether participants are each other's partners anywhere in the study.
    bool hasGroups() const;
    bool isEnglish() const { return phrases().locale().language() == QLocale::English; }
    /// Returns the language's name in English, such as "German".
    std::string languageName() const
    {
        return QLocale::languageToString(phrases().locale().language()).toStdString();
    }
    /// Takes Tacit's own phrases from the copy that is kept beside this frozen study, if there is one, so
    /// that a newer Tacit does not change what a version's participants read. Throws InputError.
    void keepPhrasesBeside(const QString& frozenStudyFile);

    /// Reads as much of the study as it can, and adds every fault of form to `problems`. `path` is the
    /// study's file.
    static Study from(const Json& json, const QString& path, StudyProblems& problems);
};

/// A study file's JSON, with the paths in it made absolute. Throws InputError only if it is no study.
Json readStudyJson(const QString& path);
/// Replaces the path of each scenario and script that a study's JSON names.
void changePaths(Json& study, const std::function<QString(const QString&)>& change);

/// The folder of prompts that belongs to a frozen copy of a study. Empty for any other study file.
QString frozenPromptsBeside(const QString& studyPath);

/// The file in which a frozen copy of a study keeps Tacit's own phrases.
QString frozenPhrasesBeside(const QString& frozenStudyFile);

/// The files of the studies that come with Tacit.
QStringList shippedStudies();

QString wordsOfBox(const ConsentBox& box, const Phrases& phrases);

} // namespace tacit
