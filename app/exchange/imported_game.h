#pragma once

#include "exchange/source_file.h"
#include "labels/label_table.h"
#include "record/transcript.h"

namespace tacit {

/// A transcript that an importer is putting together.
class ImportedGame {
public:
    /// `content` is the game as its source has it, which decides its id. `started` is null if the source has
    /// no times.
    ImportedGame(std::string_view format, std::string_view content, const Setup& setup,
                 const QDateTime& started = {});

    Header& header() { return m_transcript.header; }
    const Game& game() const { return m_transcript.game; }
    Transcript& transcript() { return m_transcript; }

    /// Sets the time of the entries that are added from here on. A null time changes nothing.
    void setTime(const QDateTime& time);
    /// Throws std::invalid_argument if the event cannot follow the earlier ones, or is over a limit.
    void add(const Event& event);
    void startTurn(std::vector<Seat> speakers = {})
    {
        add(TurnStarted{game().turn() + 1, std::move(speakers)});
    }
    /// Adds an utterance, and fills in its turn and number.
    void say(Utterance utterance);
    /// Ends the turn with whatever change leads to this board.
    void endTurnAt(const Board& after, TurnEnded ended);
    /// Records a model's prompt and reply, as far as the source kept them.
    void addCall(Seat seat, const std::string& prompt, ModelReply reply);
    void note(const std::string& text);

private:
    Transcript m_transcript;
    QDateTime m_time;
};

/// One file to import, with the places where its importer puts the games and the errors.
struct ImportJob : SourceFile {
    /// The importer calls this with each game that it has put together.
    std::function<void(ImportedGame&)> keep;
    /// Parts of the file that are left out, each with its place and cause.
    std::vector<std::string>& errors;
    /// What the user should know of how the file was understood.
    std::vector<std::string>& warnings;
    /// The labels that came with the games.
    std::vector<LabelRow>& labels;

    void warn(const std::string& place, const std::string& text) const
    {
        warnings.emplace_back(InputError(path, place, text).what());
    }

    /// Runs one game's import. A fault is added to `errors`, so that the file's other games are still
    /// imported.
    void attempt(const std::string& place, const std::function<void()>& work) const;
};

/// There is one importer for each format. Each throws InputError if the file as a whole cannot be read.
void importCraftLog(const ImportJob& job);
void importMinecraftDialogues(const ImportJob& job);
void importChatLog(const ImportJob& job);
void importClemEpisode(const ImportJob& job);
void importLabelStudio(const ImportJob& job);
void importPlainTalk(const ImportJob& job);
void importSubtitles(const ImportJob& job);
void importBwimTranscript(const ImportJob& job);
void importSituations(const ImportJob& job);
void importDialogueTable(const ImportJob& job);
bool looksLikeBwimTranscript(std::string_view text);
bool looksLikePlainTalk(std::string_view text);
bool looksLikeSubtitles(std::string_view text);

} // namespace tacit
