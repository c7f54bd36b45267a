#include "fuzz/parsers.h"

#include "authoring/scenario.h"
#include "base/quick_json.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "cli/file_check.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "exchange/tables.h"
#include "fuzz/seeds.h"
#include "games/director/craft.h"
#include "games/speaker/bwim.h"
#include "games/speaker/bwim_messages.h"
#include "games/speaker/reward_lines.h"
#include "labels/checker.h"
#include "labels/judge_prompt.h"
#include "labels/reader_reply.h"
#include "labels/statements_json.h"
#include "language/grammar/english.h"
#include "language/grammar/parser.h"
#include "language/statements/readings.h"
#include "library/tags.h"
#include "match/dialogue_line.h"
#include "models/a2a.h"
#include "models/dialect.h"
#include "models/spoken_reply.h"
#include "players/builder_tools.h"
#include "players/structured_replies.h"
#include "report/agreement.h"
#include "report/report.h"
#include "support/fixtures.h"
#include "support/study_samples.h"
#include "support/web_client.h"
#include "web/invitations.h"
#include "web/study_host.h"

namespace tacit::test {
namespace {

void require(bool holds, const char* what)
{
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// The only file of an otherwise empty folder.
QString fileOf(const QString& name, std::string_view bytes)
{
    static const Scratch scratch;
    removePath(scratch.path());
    return scratch.write(name, QByteArray(bytes.data(), std::ssize(bytes)));
}

/// As a reader gets it from a file or a service.
std::string asUtf8(std::string_view bytes)
{
    return toQString(bytes).toStdString();
}

std::vector<Situation> situationsToSpeakIn()
{
    const Board grid = gridBoard(R"([["red",[4,0,4]],["red",[4,1,4]],["blue",[0,0,8]],["blue",[1,0,8]]])");
    const Board table = wallBoard(R"([["green",[0,0,0],[0,0,1]],["red",[0,1,0]],["blue",[2,0,0]]])");
    const Board goal = director::generateGoal(director::Level::Hard, Seed{1}).board;
    const Utterance earlier{.act = SpeechAct::Instruction, .text = "Stack blocks behind the red stack."};
    const auto atTable = [&](Seat seat, SpeechAct act, Frame frame) {
        return Situation{
            .world = World::Walls,
            .seat = seat,
            .act = act,
            .board = table,
            .walls =
                isDirector(seat) ? std::vector<WallView>{{goal, {seat, frame}}} : std::vector<WallView>{},
            .frame = frame,
            .dialogue = {{.seat = Seat::D2, .act = SpeechAct::Message, .text = "Put a red on my left."}}};
    };
    return {{.board = grid, .goal = grid},
            {.board = Board(gridRules.size), .goal = grid},
            {.board = Board(sizeOf(World::Free), grid.pieces())},
            {.act = SpeechAct::Answer,
             .board = grid,
             .goal = grid,
             .dialogue = {earlier},
             .question = "What color?"},
            {.seat = Seat::Builder, .act = SpeechAct::Question, .board = grid, .dialogue = {earlier}},
            {},
            atTable(Seat::D1, SpeechAct::Message, Frame::Physical),
            atTable(Seat::D3, SpeechAct::Message, Frame::Craft),
            atTable(Seat::Builder, SpeechAct::Question, Frame::Physical),
            atTable(Seat::Builder, SpeechAct::Confirmation, Frame::Physical)};
}

void requireSound(const Statements& statements, const Situation& situation)
{
    const Readings read = readingsOf(statements, situation.board);
    double total = 0;
    std::ranges::for_each(read.readings, [&](const Reading& reading) { total += reading.probability; });
    require(read.readings.size() <= maxReadings && total <= 1.000001,
            "the readings are too many or too likely");
    const MaximLabels labels = check(statements, situation);
    for (const Maxim maxim : allOf<Maxim>()) {
        for (const CharacterSpan span : labels[maxim].words) {
            require(span.begin <= span.end && span.end <= countCharacters(situation.text),
                    "evidence lies outside the text");
        }
    }
    const Json stored = toJson(statements);
    require(statementsFrom(JsonNode(stored, "statements")) == statements,
            "the statements change when they are stored");
}

Situation situationFor(char choice)
{
    static const std::vector<Situation> situations = situationsToSpeakIn();
    return situations[static_cast<unsigned char>(choice - '0') % situations.size()];
}

/// The first byte chooses the situation.
bool readUtterance(std::string_view bytes)
{
    if (bytes.empty()) {
        return false;
    }
    Situation situation = situationFor(bytes.front());
    situation.text = asUtf8(bytes.substr(1));
    const Statements statements = labelByGrammar(situation, englishLexicon()).statements;
    requireSound(statements, situation);
    return statements.unread.empty();
}

/// The first byte chooses the situation, and the rest is what a model reader replies.
bool readReaderReply(std::string_view bytes)
{
    if (bytes.empty()) {
        return false;
    }
    Situation situation = situationFor(bytes.front());
    situation.text = "Zwei rote Steine.";
    const auto statements = statementsInReply(asUtf8(bytes.substr(1)), situation.hearing());
    if (statements) {
        requireSound(*statements, situation);
    }
    return statements.has_value();
}

/// Returns whether the game has a place for the action.
bool playAsBuilder(Game game, const tl::expected<Action, std::string>& action)
{
    const auto events = action ? game.eventsFor(*action) : tl::make_unexpected(action.error());
    for (const Event& event : events.value_or(std::vector<Event>{})) {
        game.apply(event);
        entryFrom(JsonNode(toJson(Entry{QDateTime::currentDateTimeUtc(), event}, {"game"}), "a saved event"));
    }
    return events.has_value();
}

Game awaitingBuilder(const GameRequest& request)
{
    Game game(GamePlan(request).headerFor(0).setup);
    for (runToNextSeat(game); game.awaitedSeat() != Seat::Builder; runToNextSeat(game)) {
        act(game, Say{"Put a red block in the middle."});
    }
    return game;
}

bool readReply(std::string_view bytes)
{
    static const Game table = awaitingBuilder({.settings = {{"assist", "explore"}}, .seed = Seed{1}});
    static const Game grid = awaitingBuilder({.game = &speaker::game(), .seed = Seed{1}});
    static const Game lists = awaitingBuilder(
        {.game = &speaker::game(), .settings = {{"reply", "interpretations"}}, .seed = Seed{1}});
    const std::string reply = asUtf8(bytes);
    const auto actionFor = [&](const Game& game) {
        const PlayableGame& type = playable(game.type());
        const auto choice = choiceIn({reply});
        return choice ? type.actionChosen(*choice, game.observe(Seat::Builder))
                      : type.actionIn({reply}, game.observe(Seat::Builder), Attempt::First);
    };
    const auto onGrid = actionFor(grid);
    a2a::textIn(parseJson(reply).value_or(Json()));
    bwim::parseEvaluatorMessage(reply);
    const std::array taken{playAsBuilder(table, actionFor(table)),
                           playAsBuilder(grid, onGrid),
                           playAsBuilder(lists, onGrid),
                           labelsInReply(reply, Codebook::current(), true).has_value(),
                           messageIn(splitSpokenReply(reply)).has_value(),
                           isPass(reply) == true,
                           pickIn(reply).has_value()};
    return std::ranges::count(taken, true) > 0;
}

bool readStream(std::string_view bytes)
{
    constexpr int refused = 400;
    faultInResponse(refused, bytes);
    bool isComplete = false;
    for (const Dialect* dialect :
         {&openAiDialect(), &responsesDialect(), &anthropicDialect(), &ollamaDialect()}) {
        const auto readInPiecesOf = [&](std::size_t size) {
            auto reader = dialect->makeReader();
            for (std::size_t begin = 0; begin < bytes.size(); begin += size) {
                reader->feed(bytes.substr(begin, size));
            }
            reader->finish();
            return reader;
        };
        const auto whole = readInPiecesOf(bytes.size());
        const auto cut = readInPiecesOf(1 + bytes.size() % 7);
        require(whole->reply().withToolCalls() == cut->reply().withToolCalls(),
                "the reply depends on where the network cut it");
        callFrom(JsonNode(parseJsonFile("a saved call", dumpJson(toJson(ModelCall{.reply = whole->reply()}))),
                          "a saved call"));
        isComplete = isComplete || (whole->isComplete() && !whole->fault());
    }
    return isComplete;
}

template <class Read>
auto unlessRefused(const Read& read) -> std::optional<std::invoke_result_t<Read>>
{
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// All that the library, the stage and the exports do with a game that could be read.
void useTranscript(const Transcript& transcript)
{
    const GameLabels none;
    require(parseTranscript(transcript.path, transcript.text()).events() == transcript.events(),
            "the transcript does not survive being saved");
    transcript.forEachUtterance([](const Utterance& said, const Entry&, const Game& before) {
        labelByGrammar(situationOf(said, before), englishLexicon());
    });
    const History history(transcript, none);
    for (std::size_t step = 0; step < history.steps().size(); ++step) {
        history.callsFor(step);
    }
    boardIn(GameListing::of(transcript).board);
    tagsOf(transcript, none);
    replayData(transcript, none);
    elanDocument(transcript, none);
    utteranceLines(transcript, none);
    rewardLines(transcript, {});
    constexpr auto all = allOf<Table>();
    GameFolder folder{{GameListing::of(transcript)}};
    const TidyTables tables(folder, {all.begin(), all.end()});
    std::ranges::for_each(all, [&](Table table) { tables.text(table); });
}

bool readTranscriptFile(std::string_view bytes)
{
    const QString path = fileOf("game" + transcriptSuffix, bytes);
    const auto transcript = unlessRefused([&] { return readTranscript(path); });
    if (transcript) {
        useTranscript(*transcript);
        GameFolder folder = unreadFolder(path);
        reportHtml(reportOn(folder, Thresholds::current()));
    }
    return transcript.has_value();
}

bool readLabels(std::string_view bytes)
{
    const std::string text = asUtf8(bytes);
    const auto file = unlessRefused([&] { return parseLabelFile("labels", text); });
    if (file) {
        GameLabels labels;
        labels.add(*file);
        std::ranges::for_each(file->records, [&](const LabelRecord& record) { labels.isStale(record); });
    }
    std::vector<std::string> errors;
    const auto agreement =
        unlessRefused([&] { return toJson(agreementOf(readLabelTable(fileOf("labels", text), errors))); });
    return file || agreement;
}

bool readScenarioFile(std::string_view bytes)
{
    const QString path = fileOf("scenario", bytes);
    const auto setup = unlessRefused([&] {
        GameRequest request{.scenarios = {path}, .seed = Seed{1}};
        if (std::holds_alternative<speaker::StimulusList>(readScenario(path))) {
            request.game = &speaker::game();
            request.settings = {{"trials", "2"}};
        }
        return GamePlan(request).headerFor(0);
    });
    if (setup) {
        playedByRules(headerFrom(JsonNode(toJson(*setup), "a saved game")).setup);
    }
    return setup.has_value();
}

bool readImport(std::string_view bytes)
{
    const QString path = fileOf("source", bytes);
    const ImportResult result = importFiles({path}, path + "-games");
    for (const QString& added : result.added) {
        useTranscript(readTranscript(added));
    }
    return !result.added.isEmpty();
}

/// Studies, experiments, tours, packets and the other files that `tacit-cli check` knows.
bool readDocument(std::string_view bytes)
{
    if (const auto quick = quickJson(bytes)) {
        require(Json::parse(bytes, nullptr, false) == *quick, "the two JSON parsers disagree");
    }
    return unlessRefused([&] { return cli::checkFile(fileOf("document.json", bytes)); }).has_value();
}

bool readRequests(std::string_view bytes)
{
    const auto requestsIn = [bytes](std::size_t piece) {
        RequestReader reader;
        std::vector<std::string> all;
        for (std::size_t begin = 0; begin < bytes.size(); begin += piece) {
            reader.add(QByteArray::fromStdString(std::string(bytes.substr(begin, piece))));
            auto request = reader.next();
            for (; request && *request; request = reader.next()) {
                require((*request)->body.size() <= mostBodyBytes, "a body is over the limit");
                Reach{}.answersTo((*request)->host);
                all.push_back((*request)->method + (*request)->path.toStdString() + (*request)->body);
            }
            if (!request) {
                break;
            }
        }
        return all;
    };
    const std::vector<std::string> whole = requestsIn(bytes.size());
    require(bytes.size() > mostHeaderBytes || whole == requestsIn(7),
            "the requests depend on how they were cut");
    return !whole.empty();
}

/// Sends the bytes to real hosts, as the body of a newcomer, of a participant, and of each seat whose turn it
/// is.
bool readDeed(std::string_view bytes)
{
    auto deed = parseJson(bytes);
    if (!deed || !deed->is_object()) {
        return false;
    }
    const Scratch scratch;
    bool isTaken = false;
    const auto send = [&](WebClient& client, const char* path, const Json& page) {
        Json own = *deed;
        own.emplace("page", page["id"]);
        own.emplace("request", fieldOf(fieldOf(page, "view"), "request"));
        const int status = client.request(path, own).status;
        // A game that has only just begun asks for a deed to be sent again.
        require(status == 200 || status == 400 || status == 413 || status == 503, "the host failed");
        isTaken = isTaken || status == 200;
    };
    static const CheckedStudy study = [] {
        Json json = sampleStudy();
        json["questionnaires"][0]["when"] = "start";
        return checkedSample(json);
    }();
    if (!deed->contains("action") && !deed->contains("edits")) {
        const StudyHost host(StudyFolder(scratch.path("study")), study, {});
        WebClient client(host.reach().url());
        send(client, "api/join", client.join());
        if (const Json page = client.enrol(); !isLastPage(page)) {
            send(client, "api/act", page);
        }
        require(StudyFolder(scratch.path("study")).roster().errors.empty(), "a record cannot be read");
    }
    for (const auto& [game, seat, setting] : {std::tuple{"speaker", Seat::Speaker, "mode=ask"},
                                              {"speaker", Seat::Builder, "reply=interpretations"},
                                              {"director", Seat::Builder, "assist=explore"}}) {
        const auto parts = split(setting, '=');
        const GameRequest request{.game = playableGameNamed(game),
                                  .settings = {{std::string(parts[0]), std::string(parts[1])}},
                                  .seed = Seed{1},
                                  .seats = {{seat, PlayerSpec::person()}}};
        const std::shared_ptr<Match> match = Match::start(GamePlan(request), 0, scratch.path());
        match->proceed();
        runUntilStill(*match);
        require(match->openRequestOf(seat).has_value(), "the seat has no turn");
        const Invitations invitations(match, {});
        WebClient guest(invitations.reach().url());
        guest.token = invitations.linkTo(seat).fragment().section(u'=', 1).toStdString();
        send(guest, "api/act", guest.page());
        require(guest.request("api/page").status == 200 && match->phase() != Match::Phase::Interrupted,
                "the game cannot go on");
        readTranscript(match->opened().path);
    }
    return isTaken;
}

} // namespace

const std::map<std::string, Parser>& parsers()
{
    static const std::map<std::string, Parser> all{{"utterance", {readUtterance, utteranceSeeds}},
                                                   {"reader", {readReaderReply, readerSeeds}},
                                                   {"reply", {readReply, replySeeds}},
                                                   {"stream", {readStream, streamSeeds}},
                                                   {"transcript", {readTranscriptFile, transcriptSeeds}},
                                                   {"labels", {readLabels, labelSeeds}},
                                                   {"scenario", {readScenarioFile, scenarioSeeds}},
                                                   {"import", {readImport, importSeeds}},
                                                   {"document", {readDocument, documentSeeds}},
                                                   {"request", {readRequests, requestSeeds}},
                                                   {"deed", {readDeed, deedSeeds}}};
    return all;
}

} // namespace tacit::test
