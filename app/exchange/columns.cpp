#include "exchange/columns.h"

#include "world/seat.h"

namespace tacit {
namespace {

struct TableColumn {
    std::string_view name;
    std::string_view type;
    std::string_view meaning;
};

constexpr TableColumn gameId{"game_id", "text", "The game. Unique across computers."};
constexpr TableColumn turn{"turn", "integer", "The turn or trial, from 1."};
constexpr TableColumn utteranceId{"utterance_id", "text",
                                  "The game's id, \":u\", and the utterance's number."};
constexpr TableColumn progress{"progress", "number",
                               "Director game: the mean of iou, completion and position_accuracy."};
constexpr TableColumn piecesInPlace{"pieces_in_place", "number",
                                    "Director game: the share of the goal's pieces exactly in place."};
constexpr TableColumn wallMatch{"wall_match", "number",
                                "Director game: the share of the 27 wall cells that match."};

constexpr TableColumn participantId{
    "participant_id", "text",
    "A study participant's pseudonym, with the start of their key if two people have the same. In a group's "
    "game it is whoever spoke, or else the member in the seat `role`."};
constexpr TableColumn participantKey{"participant_key", "text",
                                     "Unique across studies and computers, which the pseudonym is not."};
constexpr TableColumn block{"block", "category", "The study's block."};
constexpr TableColumn thinking{"thinking_ms", "integer",
                               "A person's time from getting the floor to the first key or click."};
constexpr TableColumn typing{"typing_ms", "integer", "Their time from there to sending."};

constexpr TableColumn itemKey{
    "item_key", "text",
    "The seed with the turn's item, which names one stimulus across games. Use it as a random effect."};
constexpr TableColumn playerKind{"player_kind", "category",
                                 "person, model, rule, script or agent. Empty if it is not known."};
constexpr TableColumn roleInGroup{"role", "category",
                                  "In a group: the participant's seat in the first game that counts."};
constexpr TableColumn byParticipant{"by_participant", "logical",
                                    "In a study: whether a participant said it."};
constexpr TableColumn versionTaken{"study_version", "text", "The hash of the study as they took it."};

constexpr auto games = std::to_array<TableColumn>({
    gameId,
    {"game", "category", "speaker, director, or dialogue for imported talk."},
    {"item", "text", "The structure, stimulus list or dialogue."},
    {"status", "category", "finished, interrupted or aborted."},
    {"turns", "integer", "Finished turns, which the figures cover."},
    {"score", "integer", "Speaker game: points."},
    {"accuracy", "number", "Speaker game: the share of trials that were exactly right."},
    {"questions", "integer", "Turns in which the builder asked. Empty for a dialogue."},
    progress,
    {"gain", "number", "Director game: progress less the start's."},
    {"solved", "logical", "Director game: whether the goal was reached."},
    {"views_ceiling", "number", "Director game: the progress that the three walls alone allow."},
    piecesInPlace,
    wallMatch,
    {"winnable", "logical", "Director game: whether talk alone could solve it in time."},
    {"seed", "number", "Empty for an imported game."},
    {"started", "time", "In UTC. Empty if an imported source has no times."},
    {"speaker", "text", "The player in the speaker's seat."},
    {"builder", "text", "The player in the builder's seat."},
    {"D1", "text", "The player who is Director 1."},
    {"D2", "text", "The player who is Director 2."},
    {"D3", "text", "The player who is Director 3."},
    {"calls", "integer", "Attempts to call a service."},
    {"failed_calls", "integer", "Those of them that gave no usable reply."},
    {"input_tokens", "number", "Empty unless every charged call reported them."},
    {"output_tokens", "number", "The same, with reasoning."},
    {"cost_usd", "number", "Empty unless the cost of every charged call is known."},
    {"imported_from", "category", "craft, bwim, minecraft, situation or dialogue."},
    {"conditions", "text", "The game's settings, as key=value joined by semicolons."},
    {"experiment", "text", "The title of the experiment or audit that the game belongs to."},
    {"cell", "text", "Its cell there, or its conditions in a study, as factor=level joined by semicolons."},
    {"fork_of", "text", "The game that this one is a fork of."},
    {"fork_turn", "integer", "For a fork or a swap: the first turn that was played anew."},
    participantId,
    participantKey,
    block,
    {"role", "category", "In a study: the participant's seat."},
    {"members", "text", "If a group played it: seat=participant, joined by semicolons."},
    {"stand_ins", "text",
     "The seats in which a stand-in replaced a member who had left, joined by semicolons."},
    {"practice", "logical", "In a study: whether it was a practice game."},
    {"prompts", "text",
     "The hash of each prompt file, and of an edited lexicon, as file=hash joined by semicolons."},
    {"repeated_calls", "integer", "Calls that were made again after a reply was cut short."},
});

constexpr auto turns = std::to_array<TableColumn>({
    gameId,
    turn,
    {"speaker_type", "category", "Speaker game: pragmatic or literal, if the speaker was briefed."},
    {"outcome", "category",
     "correct, incorrect, failed, asked, declined, malformed, or in a dialogue moved."},
    {"asked", "logical", "Whether the builder asked. Empty for a dialogue."},
    {"points", "integer", "Speaker game: the trial's points, with the question's."},
    progress,
    {"iou", "number", "Director game: the overlap of the stacks' sets of codes."},
    {"completion", "number", "Director game: the share of the goal's cells that hold the right code."},
    {"position_accuracy", "number", "Director game: the share of stacks with the goal's set of codes."},
    piecesInPlace,
    wallMatch,
    {"refusal", "category", "Why a failed move was refused."},
    {"unknowable", "logical", "Whether an incorrect move agreed with every wall."},
    {"item", "text", "The trial's stimulus, or the game's item."},
    {"trial_kind", "category", "Briefed speaker: full, contextual or cancelled."},
    {"omits", "category", "Briefed speaker: what the instruction was to leave out."},
    {"confidence", "integer", "Speaker game: the builder's rating, from 1 to 4."},
    {"listed", "integer", "Speaker game: how many interpretations the builder listed."},
    {"inherited", "logical", "Whether a fork took the turn over from its original. Do not count it twice."},
    thinking,
    typing,
    {"timed_out", "logical",
     "Whether the person's time ran out. These three cover the turn's actions, and in a study only the "
     "participant's."},
    {"latency_ms", "integer", "The time that the turn's calls to services took."},
    {"unsent", "text", "What the person had typed when their time ran out. Nobody else saw it."},
    participantId,
    participantKey,
    block,
    itemKey,
    {"role", "category",
     "In a study: the seat of the participant whom the row names, and whose times those above are."},
});

constexpr auto utterances = std::to_array<TableColumn>({
    gameId,
    turn,
    utteranceId,
    {"seat", "category", "speaker, builder, D1, D2 or D3. In a dialogue with no board, the speaker's name."},
    {"text", "text", "The words."},
    {"act", "category", "instruction, question, answer, message or confirmation."},
    {"time", "time", "In UTC. Empty if an imported source has no times."},
    {"speaker", "text", "The speaker's name in an imported dialogue."},
    {"origin", "category", "In a fork: inherited from the original, rewritten for the fork, or played."},
    thinking,
    typing,
    playerKind,
    {"words", "integer", "The length of the text."},
    participantId,
    participantKey,
    block,
    itemKey,
    byParticipant,
    {"question", "logical", "Whether it was sent as a question, or has a question mark."},
    {"repair", "logical",
     "Whether it answers the Builder's question, or is a Director's message after a question or a refused "
     "move."},
    {"alignment", "number",
     "The share of its content words that the partners had used, less that share in other games."},
});

constexpr auto labels = std::to_array<TableColumn>({
    gameId,
    utteranceId,
    {"source", "category",
     "rules (the grammar), reader, judge, designed, human, review or adjudication. Do not pool them."},
    {"annotator", "text", "Who labelled. A machine's name holds its version."},
    {"maxim", "category", "quantity, quality, relation, manner, or the name of one of your own dimensions."},
    {"value", "category",
     "kept, flouted or unsure. For your own dimensions: the choices joined by semicolons, none or unsure. "
     "What is not labelled has no row."},
    {"kinds", "text", "The kinds of flout, joined by semicolons."},
    {"evidence", "text", "A machine's reason, or a person's note."},
    {"context", "category", "Speaker game: whether the goal upheld or cancelled what context suggested."},
    {"words", "text", "Spans of the text as begin-end, in code points from 0, without the end."},
    {"intent", "category", "overt, covert or unintended, if the annotator said."},
    {"blind", "logical", "Whether it was given without a sight of what followed or of other labels."},
    {"stale", "logical", "For a ruling: whether a label under it has changed since."},
    {"codebook", "text", "The codebook's version."},
    {"time", "time", "When it was given, in UTC."},
    participantId,
    participantKey,
    block,
    turn,
    {"seat", "category", "Who said it."},
    playerKind,
    byParticipant,
});

constexpr auto participants = std::to_array<TableColumn>({
    participantId,
    {"cell", "category", "The participant's cell of the design."},
    {"status", "category",
     "finished, interrupted while they may come back, or aborted for someone who dropped out or was screened "
     "out."},
    {"rehearsal", "logical", "Whether it was a rehearsal or a dry run. Leave these out."},
    {"excluded", "logical",
     "Whether they failed too many attention checks, or the experimenter excluded them."},
    {"exclusion", "text", "The reason."},
    {"failed_checks", "integer", "Attention checks that they failed."},
    {"breaks", "integer", "How often they came back after the study had stopped."},
    {"stand_in", "logical", "Whether a rule player sat in their place, with made-up answers."},
    {"study", "text", "The study's title."},
    versionTaken,
    {"consented", "time", "In UTC."},
    participantKey,
    {"screened_out_by", "category", "The question whose answer ended the study for them."},
    {"minutes", "number", "From consent to their last step, without breaks."},
    {"score", "integer",
     "The points of their speaker games and the gain of their Director games in hundredths, without "
     "practice."},
    {"bonus", "number", "What that score earns."},
    {"payment", "number",
     "The base and the bonus if they finished, and otherwise what the study pays those who do not."},
    {"currency", "category", "As the study names it."},
    {"way_out", "category",
     "completed, failed_check, screened_out, dropped_out, no_partner or partner_left. Empty while they may "
     "go on."},
    {"in_browser", "logical", "Whether they took part in a web browser."},
    roleInGroup,
});

constexpr auto answers = std::to_array<TableColumn>({
    participantId,
    {"questionnaire", "category", "Its title."},
    {"block", "category", "The block that it followed, if it followed one."},
    {"conditions", "text", "Those that held then, as factor=level joined by semicolons."},
    {"question_id", "category",
     "As the study names it. Each row of a matrix, and each of several choices, adds _1, _2 and so on."},
    {"kind", "category", "likert, choice, multiple, number, slider, matrix or text."},
    {"question", "text", "The words."},
    {"answer", "text", "Empty if it was skipped."},
    {"rating", "integer", "An answer on a Likert scale or in a matrix, as a number."},
    {"passed", "logical", "For an attention check: whether it was passed."},
    {"page_ms", "number", "The time on the whole questionnaire."},
    {"time", "time", "In UTC."},
    participantKey,
    {"part", "text", "The row of a matrix, or the option among several choices."},
    {"number", "number",
     "A rating, a typed number or a slider's value. Among several choices, 1 if it was ticked and otherwise "
     "0."},
    {"scale_min", "number", "The lowest number that could be given."},
    {"scale_max", "number", "The highest."},
    {"position", "integer", "Where the question stood on its page, from 1."},
    {"part_position", "integer", "Where the row, or the chosen option, stood in its question."},
    roleInGroup,
});

constexpr auto timesOfSeat = std::to_array<TableColumn>({
    {"thinking_ms", "integer", "The thinking time in this turn of the person in this seat."},
    {"typing_ms", "integer", "Their time for typing or building."},
    {"timed_out", "logical", "Whether their time ran out."},
    {"unsent", "text", "What they had typed when it did."},
});

constexpr auto ofSeat = std::to_array<TableColumn>({
    {"temperature", "text", "A model's temperature, or default if it was left to the service."},
    {"effort", "category", "A model's reasoning effort."},
    {"tools", "category", "Whether a model builder was offered tools: on or off."},
    {"answered_as", "text", "Each name that the service gave for the model, joined by semicolons."},
    {"replies", "category", "The form in which a model replied: text or structured."},
});

} // namespace

std::vector<NamedColumn> columnsOf(Table table, const DesignColumns& design)
{
    const std::array<std::span<const TableColumn>, 6> fixed{games,  turns,        utterances,
                                                            labels, participants, answers};
    std::vector<NamedColumn> all;
    for (const auto& [name, type, meaning] : fixed.at(static_cast<std::size_t>(table))) {
        all.push_back({std::string(name), type, std::string(meaning)});
    }
    if (table == Table::Turns) {
        for (const Seat seat : allOf<Seat>()) {
            for (const auto& [name, type, meaning] : timesOfSeat) {
                all.push_back({fmt::format("{}_{}", nameOf(seat), name), type, std::string(meaning)});
            }
        }
    }
    if (table == Table::Games) {
        for (const Seat seat : allOf<Seat>()) {
            for (const auto& [name, type, meaning] : ofSeat) {
                all.push_back({fmt::format("{}_{}", nameOf(seat), name), type, std::string(meaning)});
            }
        }
        all.push_back(
            {"repeat_of", "text",
             "If its job was played twice: the game that reports count in its place. Leave these out."});
    }
    if (table != Table::Participants) {
        all.push_back({std::string(versionTaken.name), versionTaken.type, std::string(versionTaken.meaning)});
    }
    all.push_back({"group", "category",
                   "In a study with groups: the group, which is the unit of the statistics. Answers from "
                   "before the lobby have none."});
    all.push_back({"counted", "logical",
                   "Whether the report's main figures count it. It is 0 for practice, dropouts, excluded "
                   "people, rehearsals beside real data, unfinished games, games with a stand-in and the "
                   "answers after them, repeats, forks and probes."});
    if (table == Table::Participants) {
        std::ranges::copy(design.ofParticipant, std::back_inserter(all));
    }
    for (const std::string& name : table == Table::Utterances ? design.imported : std::set<std::string>()) {
        all.push_back(
            {"column_" + name, "text", "A column or field of the file that the dialogue was imported from."});
    }
    for (const std::string& factor : design.factors) {
        all.push_back(
            {"factor_" + factor, "category", "The level of this factor of an experiment or a study."});
    }
    return all;
}

} // namespace tacit
