#pragma once

#include "base/json.h"
#include "game/game.h"

#include <QDateTime>

#include <map>

namespace tacit {

inline constexpr int transcriptVersion = 1;
/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::int64_t maxSeed = (std::int64_t{1} << 53) - 1;

std::string_view programVersion();

/// Identifies one game. The ids of its utterances and the names of its label files start with this id.
struct GameId {
    std::string text;

    /// Makes a new id. Ids sort by time, and are unique across computers.
    static GameId mint(const QDateTime& time);
    std::string utterance(int number) const { return text + ":u" + std::to_string(number); }
    /// Returns the ids of the game's first `count` utterances.
    std::vector<std::string> utterances(int count) const;
    /// Derives an id from a copy's content. Copies of a game that went on differently each need an id of
    /// their own, so that their labels are kept apart.
    GameId ofOtherCopy(std::string_view content) const;
    /// Returns the id that `ofOtherCopy` started from. An ordinary id is returned unchanged.
    GameId original() const { return {text.substr(0, text.find("--"))}; }
    auto operator<=>(const GameId&) const = default;
};

enum class PlayerKind : std::uint8_t { Person, Model, Rule, Script, Agent };
constexpr auto namesOf(PlayerKind /*tag*/)
{
    return nameList("person", "model", "rule", "script", "agent");
}

/// Whether this kind of player gets its replies by calling a service: a model or an outside agent.
constexpr bool isCalled(PlayerKind kind)
{
    return kind == PlayerKind::Model || kind == PlayerKind::Agent;
}

/// Whether this kind of player's actions would cost time or money to get again, unlike a rule player's.
constexpr bool isIrreplaceable(PlayerKind kind)
{
    return kind == PlayerKind::Person || isCalled(kind);
}

/// Records which player sat in a seat. It never holds an API key.
struct Occupant {
    PlayerKind kind = PlayerKind::Rule;
    /// The player as the command line would name it, such as "openai:MODEL@URL".
    std::string player;
    /// The model's name, the rule policy or the script's file name.
    std::string name;
    /// The saved profile that it came from, if any.
    std::string profile;
    /// The manner of speaking that the game gave a model. It is empty if there was none.
    std::string persona;
    /// A model's or an agent's options when the game began. Null for other players.
    Json options;
    bool operator==(const Occupant&) const = default;
};

/// Describes a player for the user: "rule player", "person", the model's name, or "script" with its file.
std::string describePlayer(const Occupant& occupant);
/// Describes who sat where, such as "D1, D2, D3: rule player · Builder: person".
std::string describeSeating(const std::map<Seat, Occupant>& seats);

/// Where an imported game came from.
struct Origin {
    std::string format;
    /// The name of the imported file, without its folder.
    std::string file;
    /// If the source has no times, the transcript's are those of the import.
    bool hasTimes = false;
    /// What the source says of the game beyond Tacit's settings.
    Json conditions = Json::object();
    /// What was missing from the source, or differs from Tacit's reckoning.
    std::vector<std::string> notes;
};

/// Says how a forked game branched off its parent. The fork repeats the parent's events up to that point.
struct Fork {
    /// The parent's id is empty if rule players set out the starting position.
    GameId parent;
    /// How many events, and how many utterances among them, are the parent's.
    int events = 0;
    int utterances = 0;
    /// The first turn that is not wholly the parent's.
    int turn = 0;
    /// Whether the next utterance was written for the fork, and not by the seat's player.
    bool rewritten = false;
    /// What differs from the parent, in words.
    std::string change;
    /// How many replies each seat's script had given before the fork.
    std::map<Seat, int> repliesUsed;
    /// If the fork repeats a study participant's words, this is their key, so that a withdrawal can find the
    /// fork.
    std::string participantKey;
};

/// Each factor of a design, with its level.
using Factors = std::map<std::string, std::string>;

Factors factorsFrom(const JsonNode& node);

/// A game's place in an experiment or an audit.
struct Assignment {
    std::string title;
    /// A digest of the whole design.
    std::string design;
    /// This game's index among the design's games, counted from 0, and the number of those games.
    int job = 0;
    int jobs = 0;
    Factors cell;
};

/// A participant, and the seat that they have in a game.
struct SeatedParticipant {
    /// The pseudonym and the key are both empty once the participant has withdrawn.
    std::string participant;
    std::string key;
    Seat seat = Seat::Speaker;
    /// If a stand-in took their seat, this is how many utterances the game had by then.
    std::optional<int> replacedAfter;
};

/// A game's place in a study.
struct StudyPlace {
    std::string title;
    std::string version;
    /// The participant's pseudonym and key. Both are empty if a model plays the study's items.
    std::string participant;
    std::string key;
    int step = 0;
    std::string block;
    /// The participant's seat.
    Seat role = Seat::Speaker;
    bool isPractice = false;
    Factors levels;
    /// The participant's group, if the study forms groups.
    std::string group;
    /// Everyone who plays, if a group plays the game together. The fields above are then about one of them.
    std::vector<SeatedParticipant> members;

    /// Returns the members, or else the one participant, or nobody if a model plays the study's items.
    std::vector<SeatedParticipant> people() const;
    /// Returns the participant who said the utterance, unless one of their partners did.
    std::optional<SeatedParticipant> speakerOf(const Utterance& utterance) const;
    bool hasParticipantIn(Seat seat) const;
    int standIns() const;
    /// Returns what counts as one in the statistics: the group's name, or else the participant's key.
    const std::string& unit() const { return group.empty() ? key : group; }
    const char* nameOfUnit() const { return group.empty() ? "participant" : "group"; }
    /// Makes the first member who is still there the one whom `participant`, `key` and `role` are about.
    void chooseLead();
};

/// A transcript's first line. It holds the setup that the game starts from, the players, and where the game
/// came from.
struct Header {
    GameId id;
    QDateTime started;
    /// The game's place in its batch, from 0, which orders games that started together.
    int index = 0;
    std::string program{programVersion()};
    Setup setup;
    std::map<Seat, Occupant> seats;
    /// The SHA-256 of each prompt file, where a seat uses them.
    std::map<std::string, std::string> prompts;
    std::optional<Origin> origin;
    std::optional<Fork> fork;
    std::optional<Assignment> experiment;
    std::optional<StudyPlace> study;

    const GameType& game() const { return setup.type(); }
    Seed seed() const { return setup.seed(); }
    std::vector<Seat> seatsOf(PlayerKind kind) const;
    /// Directors who stand in for a person, and so get the floor in every turn although speakers are drawn.
    std::vector<Seat> seatsHeardAsPeople() const;
    /// Returns the key of the participant whose words the game holds, as their own game or a fork of one. It
    /// is empty for any other game.
    std::string participantKey() const { return study ? study->key : fork.value_or(Fork{}).participantKey; }
    /// Whether participants played it in their study. A game that goes on with a stand-in is a fork, and
    /// counts.
    bool isPlayedByParticipants() const
    {
        return study && !study->key.empty() && (!fork || study->standIns() > 0);
    }
    bool hasTimes() const { return !origin || origin->hasTimes; }
    /// The settings, and an imported source's own conditions, each as a key and a value.
    std::vector<std::pair<std::string, std::string>> conditions() const;
};

/// Describes the seating, or names the source file of an imported dialogue that has no seats.
std::string describePlayers(const Header& header);
/// Returns the scenario that the game was played on, with its goals or trials, as JSON.
Json scenarioOf(const Header& header);
Json toJson(const Header& header);
Header headerFrom(const JsonNode& node);

} // namespace tacit
