#include "exchange/column_guess.h"

#include "base/text.h"
#include "base/text_file.h"
#include "labels/label_table.h"
#include <QRegularExpression>
#include <set>

namespace tacit {

namespace {

/// An empty name ends a rank. The columns of the first rank that a table has are rivals, and later ranks do
/// not count.
constexpr auto speakerNames =
    nameList("speaker", "", "speaker_name", "", "speaker_id", "speaker_label", "spk", "spkr", "", "seat", "",
             "role", "interlocutor", "nickname", "nick", "author", "sender", "who", "from", "username",
             "character", "sprecher", "sprecherin", "locuteur", "hablante", "spreker", "", "author_name",
             "sender_name", "author_id", "sender_id", "participant", "user", "name", "person", "party",
             "actor", "caller", "", "participant_id", "user_id");
constexpr auto textNames =
    nameList("text", "", "message", "body", "content", "utterance", "transcript", "transcription",
             "utterance_text", "message_text", "msg", "utt", "sentence", "speech", "nachricht", "äußerung",
             "texte", "texto", "mensaje", "tekst", "", "said", "contents");
constexpr auto dialogueNames =
    nameList("dialogue_id", "", "dialogue", "", "conversation_id", "", "conversation", "", "game_id", "",
             "dialog_id", "dialog", "conv_id", "convo_id", "transcript_id", "ticket_id", "ticket", "chat_id",
             "thread_id", "call_id", "interview_id", "meeting_id", "root", "gespräch", "", "session_id",
             "session", "chat", "thread", "room", "room_id", "case_id", "interview", "meeting", "dyad",
             "dyad_id", "pair", "pair_id", "episode_id");
constexpr auto timeNames =
    nameList("timestamp", "", "time", "", "datetime", "created_at", "sent_at", "created", "sent", "ts",
             "timestamp_ms", "create_time", "zeit", "zeitstempel", "", "start_time", "begin_time", "start",
             "begin", "onset", "", "date");
constexpr auto orderNames =
    nameList("utterance_index", "utterance_number", "utterance_no", "message_index", "message_number",
             "sequence", "seq", "line", "line_number", "line_no", "turn", "turn_id", "turn_number", "turn_no",
             "turn_index", "round", "utterance_id");

std::vector<std::string> bestNamed(const CsvTable& table, std::span<const std::string_view> ranks,
                                   const std::map<ColumnRole, std::string>& taken)
{
    std::vector<std::string> found;
    for (const std::string_view wanted : ranks) {
        if (wanted.empty() && !found.empty()) {
            break;
        }
        for (const std::string& name : table.names()) {
            // A name that the header repeats has had its column's number added.
            const std::string key = columnKey(name.substr(0, name.rfind(" (column ")));
            const auto isFilled = [&](const CsvRow& row) { return !table.cell(row, name).empty(); };
            if (!wanted.empty() && key == columnKey(wanted) &&
                std::ranges::count(taken | std::views::values, name) == 0 &&
                (table.rows().empty() || std::ranges::any_of(table.rows(), isFilled))) {
                found.push_back(name);
            }
        }
    }
    return found;
}

/// Whether the column could tell dialogues apart: most of its values have several speakers, and it either
/// is called an id or keeps each value in one run of rows.
bool couldNameDialogues(const CsvTable& table, const std::string& column, const std::string& speaker,
                        bool isCalledId)
{
    std::map<std::string, std::set<std::string>> speakers;
    std::size_t runs = 0;
    std::string last;
    for (const CsvRow& row : table.rows()) {
        const std::string value = table.cell(row, column);
        if (!value.empty()) {
            runs += static_cast<std::size_t>(std::exchange(last, value) != value);
        }
        speakers[last].insert(table.cell(row, speaker));
    }
    const std::size_t shared =
        std::ranges::count_if(speakers, [](const auto& own) { return own.second.size() > 1; });
    return speakers.size() > 1 && 2 * shared >= speakers.size() && (isCalledId || runs == speakers.size());
}

void guessDialogueFromValues(const CsvTable& table, ColumnGuess& guess)
{
    static const QRegularExpression id(R"((?:[\W_](?i:id|no|nr|number)|[a-z]I[Dd]|^(?i:id))\.?$)");
    std::vector<std::string> fitting;
    for (const std::string& name : table.names()) {
        const bool isOther = std::ranges::count(guess.names | std::views::values, name) > 0 ||
                             std::ranges::count(orderNames, columnKey(name), columnKey) > 0 ||
                             name == annotatorColumnOf(table) || knownDimension(name);
        if (!isOther &&
            couldNameDialogues(table, name, guess[ColumnRole::Speaker], toQString(name).contains(id))) {
            fitting.push_back(name);
        }
    }
    if (!fitting.empty()) {
        guess.doubts[ColumnRole::Dialogue] =
            fmt::format("The column {} may tell several dialogues apart.", listed(fitting));
    }
}

} // namespace

std::span<const std::string_view> usualNamesOf(ColumnRole role)
{
    static const auto lists = [] {
        std::vector<std::vector<std::string_view>> all;
        for (const auto ranks : std::initializer_list<std::span<const std::string_view>>{
                 speakerNames, textNames, dialogueNames, timeNames}) {
            std::ranges::remove_copy(ranks, std::back_inserter(all.emplace_back()), std::string_view());
        }
        return all;
    }();
    return lists.at(static_cast<std::size_t>(role));
}

std::string orderColumnOf(const CsvTable& table)
{
    return table.firstOf(orderNames);
}

ColumnGuess ColumnGuess::of(const CsvTable& table, const ColumnChoice& choice)
{
    const std::array<std::span<const std::string_view>, 4> ranks{speakerNames, textNames, dialogueNames,
                                                                 timeNames};
    constexpr auto meanings = nameList("who speaks", "the words", "the dialogue", "the time");
    const auto isNeeded = [](ColumnRole role) {
        return role == ColumnRole::Speaker || role == ColumnRole::Text;
    };
    ColumnGuess guess;
    for (const auto& [role, name] : choice.names) {
        const std::string found = name.empty() ? "" : table.firstOf(std::array{std::string_view(name)});
        if (found.empty() && (!name.empty() || isNeeded(role))) {
            guess.doubts[role] = name.empty() ? fmt::format("A column must give {}.",
                                                            meanings.at(static_cast<std::size_t>(role)))
                                              : fmt::format("There is no column \"{}\".", name);
        } else if (!found.empty() && std::ranges::count(guess.names | std::views::values, found) > 0) {
            guess.doubts[role] = fmt::format("The column {} is chosen twice.", found);
        }
        guess.names[role] = found;
    }
    for (const ColumnRole role : allOf<ColumnRole>()) {
        if (choice.names.contains(role)) {
            continue;
        }
        const std::string_view meaning = meanings.at(static_cast<std::size_t>(role));
        const std::vector<std::string> rivals =
            bestNamed(table, ranks.at(static_cast<std::size_t>(role)), guess.names);
        guess.names[role] = rivals.size() == 1 ? rivals.front() : "";
        if (rivals.size() > 1) {
            guess.doubts[role] = fmt::format("Either {} could give {}.", listed(rivals), meaning);
        } else if (rivals.empty() && isNeeded(role)) {
            guess.doubts[role] = fmt::format("No column's name says that it gives {}.", meaning);
        }
    }
    if (!choice.names.contains(ColumnRole::Dialogue) && guess[ColumnRole::Dialogue].empty() &&
        guess.doubts.empty()) {
        guessDialogueFromValues(table, guess);
    }
    return guess;
}

} // namespace tacit
