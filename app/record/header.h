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

struct GameId {
    std::string text;

    /// Sorts by time, and is unique across machines.
    static GameId mint(const QDateTime& time);
    std::string utterance(int number) const { return text + ":u" + std::to_string(number); }
    /// The ids of the first `count`.
    std::vector<std::string> utterances(int count) const;
    /// For one of two copies of a game that went on differently, each of which needs labels of its own.
    GameId ofOtherCopy(std::string_view content) const;
    /// The id that such copies once shared. Any other id is its own.
    GameId original() const { return {text.substr(0, text.find("--"))}; }
    auto operator<=>(const GameId&) const = default;
};

enum class PlayerKind : std::uint8_t { Person, Model, Rule, Script, Agent };
constexpr auto namesOf(PlayerKind /*tag*/)
{
    return nameList("person", "model", "rule", "script", "agent");
}

/// Whether its replies come from a service. What is behind an outside agent is not known.
constexpr bool isCalled(PlayerKind kind)
{
    return kind == PlayerKind::Model || kind == PlayerKind::Agent;
}

/// Whether what it does could not be had again for nothing.
constexpr bool isIrreplaceable(PlayerKind kind)
{
    return kind == PlayerKind::Person || isCalled(kind);
}

/// Who sat in a seat. It never holds a key.
struct Occupant {
    PlayerKind kind = PlayerKind::Rule;
    /// As the command line would name it, such as "openai:MODEL@URL".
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

/// "rule player", "person", the model's name, or "script" with its file.
std::string describePlayer(const Occupant& occupant);
/// "D1, D2, D3: rule player · Builder: person".
std::string describeSeating(const std::map<Seat, Occupant>& seats);

/// Where an imported game came from.
struct Origin {
    std::string format;
    /// Without its folder.
    std::string file;
    /// If the source has no times, the transcript's are those of the import.
    bool hasTimes = false;
    /// What the source says of the game beyond Tacit's settings.
    Json conditions = Json::object();
    /// What was missing from the source, or differs from Tacit's reckoning.
    std::vector<std::string> notes;
};

/// Where a game left another, whose events up to there it repeats.
struct Fork {
    /// Empty for a position that rule players set out.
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
    /// How far each script had got.
    std::map<Seat, int> repliesUsed;
    /// If it repeats a study participant's words, their key, so that a withdrawal can find it.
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
    /// From 0, and how many there are.
    int job = 0;
    int jobs = 0;
    Factors cell;
};

/// A game's place in a study.
struct StudyPlace {
    std::string title;
    std::string version;
    /// Both empty where a model plays the study's items.
    std::string participant;
    std::string key;
    int step = 0;
    std::string block;
    /// The participant's seat.
    Seat role = Seat::Speaker;
    bool isPractice = false;
    Factors levels;
};

/// A transcript's first line.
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
    /// The key of the participant whose words it holds, as their own game or a fork of one. Otherwise empty.
    std::string participantKey() const { return study ? study->key : fork.value_or(Fork{}).participantKey; }
    bool hasTimes() const { return !origin || origin->hasTimes; }
    /// The settings, and an imported source's own conditions, each as a key and a value.
    std::vector<std::pair<std::string, std::string>> conditions() const;
};

/// The seating, or for a dialogue where it came from.
std::string describePlayers(const Header& header);
/// The item, with its goals or trials.
Json scenarioOf(const Header& header);
Json toJson(const Header& header);
Header headerFrom(const JsonNode& node);

} // namespace tacit
