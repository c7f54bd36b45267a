#include "base/digest.h"
#include "base/text_file.h"
#include "game/stage_view.h"
#include "language/grammar/english.h"
#include "match/dialogue_line.h"
#include "models/prompt_book.h"
#include "players/builder_tools.h"
#include "players/rule_player.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "world/world_json.h"

namespace tacit::test {
namespace {

std::string piecesText(const std::vector<Piece>& pieces)
{
    return dumpJson(toJson(pieces));
}

std::string viewText(const StageView& view)
{
    std::string text =
        fmt::format("turn {} of {}\nboard {}\n", view.turn, view.turnLimit, piecesText(view.board.pieces()));
    text += view.goal ? fmt::format("goal {}\n", piecesText(view.goal->pieces())) : "no goal\n";
    for (const WallCard& card : view.cards) {
        text += fmt::format("card {} {} built {}\n", nameOf(card.goal.viewpoint().seat),
                            piecesText(card.goal.apparentPieces()), piecesText(card.built.apparentPieces()));
    }
    for (const Move& move : view.oracle) {
        text += fmt::format("oracle {}\n", dumpJson(toJson(move)));
    }
    for (const Tried& tried : view.tries) {
        text += fmt::format("tried {}\n", dumpJson(toJson(tried.move)));
    }
    if (const auto& feedback = view.feedback) {
        text += fmt::format("feedback {} {} missing {} wrong {}\n", nameOf(*feedback->outcome),
                            feedback->points, piecesText(feedback->missing), piecesText(feedback->wrong));
    }
    return text + (view.summary ? headlineOf(*view.summary) + "\n" : "");
}

std::string lineText(const DialogueLine& line)
{
    std::string text = fmt::format("{} ({})", plainTextOf(line), line.player);
    for (const Maxim maxim : allOf<Maxim>()) {
        text += line.labels ? fmt::format(" {}", nameOf((*line.labels)[maxim].value)) : "";
    }
    return text + (line.qualityIsWithheld ? " withheld" : "") +
           (line.curve ? fmt::format(" curve {:.3f}", *line.curve) : "");
}

std::string promptText(const Game& game, Seat seat)
{
    const PromptBook book = PromptBook::forSeat(game.type(), seat);
    std::string text;
    const ChatRequest request = playable(game.type()).promptFor(game.observe(seat), book, {});
    for (const auto& [role, content] : request.messages) {
        text += fmt::format("<{}>\n{}\n", role, content);
    }
    for (const Tool& tool : request.tools) {
        text += fmt::format("<tool {}> {}\n", tool.name, dumpJson(tool.schema));
    }
    return text;
}

/// Writes a game down step by step. Of a view or a prompt it gives the lines that are new, and a digest of
/// the whole, so that the file stays readable and still pins every byte.
class Playthrough {
public:
    void addStep(const History& history, const std::vector<Seat>& seats)
    {
        const std::size_t step = history.steps().size() - 1;
        Json event = toJson(Entry{{}, history.steps().back().event}, {"game"});
        event.erase("time");
        m_text += fmt::format("\n# {}\n", dumpJson(event));
        m_text += fmt::format("spectator reads: {}\n", lineText(dialogueLineOf(history, step, {})));
        addChanges("spectator sees", viewText(stageViewOf(history.latest(), {})));
        for (const Seat seat : seats) {
            const std::string name(nameOf(seat));
            m_text += fmt::format("{} reads: {}\n", name, lineText(dialogueLineOf(history, step, seat)));
            m_text += fmt::format("{} reads blind: {}\n", name, lineText(blindLineOf(history, step, seat)));
            addChanges(name + " sees", viewText(stageViewOf(history.latest(), seat)));
            addChanges(name + " is prompted", promptText(history.latest(), seat));
        }
    }

    const std::string& text() const { return m_text; }

private:
    void addChanges(const std::string& subject, const std::string& now)
    {
        const std::string before = std::exchange(m_latest[subject], now);
        if (now == before) {
            return;
        }
        const auto known = split(before, '\n');
        m_text += fmt::format("{} ({}):\n", subject, digestOf(now, 8));
        for (const std::string_view line : split(now, '\n')) {
            m_text +=
                line.empty() || std::ranges::count(known, line) > 0 ? "" : fmt::format("  | {}\n", line);
        }
    }

    std::string m_text;
    std::map<std::string, std::string> m_latest;
};

/// Rule players take turns with random actions, so that the game has both sense and mistakes in it.
Action nextAction(const Game& game, RulePlayer& rules, Dice& dice)
{
    const Observation seen = game.observe(*game.awaitedSeat());
    const Action trial = TryMove{placing({Color::Red, {0, 0, 0}})};
    if (!seen.objectionTo(trial) && dice.chance(60)) {
        return trial;
    }
    const Action random = randomAction(game, dice);
    return dice.chance(40) && !seen.objectionTo(random) ? random : rules.decide(seen);
}

std::string playthroughOf(const GameRequest& request)
{
    const Scratch scratch;
    const GamePlan plan(request);
    std::vector<Seat> seats;
    std::ranges::transform(plan.seating(), std::back_inserter(seats),
                           [](const auto& own) { return own.first; });
    Recorder recorder(plan.headerFor(0), scratch.path());
    History history(recorder.opened());
    RulePlayer rules({AskPolicy::Rational}, englishLexicon());
    Dice dice(*request.seed, Purpose::Sentences);
    Playthrough playthrough;
    while (!recorder.game().ending()) {
        const auto automatic = recorder.game().automaticEvent();
        for (const Event& event :
             automatic ? std::vector{*automatic}
                       : recorder.game().eventsFor(nextAction(recorder.game(), rules, dice)).value()) {
            recorder.queue(event, Durability::Flushed);
            history.add(recorder.save().back());
            playthrough.addStep(history, seats);
        }
    }
    Json header = toJson(history.header());
    for (const char* field : {"id", "time", "program"}) {
        header.erase(field);
    }
    return dumpJson(header) + "\n" + playthrough.text();
}

} // namespace

/// Compares whole games with those in tests/playthroughs. After a change that is meant, run this suite with
/// TACIT_REWRITE_PLAYTHROUGHS=1, and read the difference before you commit it.
class PlaythroughTest : public QObject {
    Q_OBJECT

private slots:
    void aGameGoesAsItIsStored_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("settings");
        QTest::newRow("speaker") << "speaker"
                                 << "tacit"
                                 << "trials=6";
        QTest::newRow("speaker-ratings") << "speaker"
                                         << "tacit"
                                         << "trials=4 mode=both decline=on brief=literal";
        QTest::newRow("speaker-lists") << "speaker"
                                       << "tacit"
                                       << "trials=6 reply=interpretations";
        QTest::newRow("director") << "director"
                                  << "tacit"
                                  << "turns=6 level=easy";
        QTest::newRow("director-craft") << "director"
                                        << "craft"
                                        << "turns=5 assist=oracle start=layer1";
        QTest::newRow("director-shared") << "director"
                                         << "tacit"
                                         << "turns=3 info=shared prompt=pragmatic";
        QTest::newRow("director-solo") << "director"
                                       << "tacit"
                                       << "turns=6 info=solo assist=explore explore_feedback=views";
    }

    void aGameGoesAsItIsStored()
    {
        QFETCH(QString, game);
        QFETCH(QString, preset);
        QFETCH(QString, settings);
        GameRequest request{
            .game = playableGameNamed(game.toStdString()), .preset = preset.toStdString(), .seed = Seed{7}};
        for (const QString& setting : settings.split(u' ')) {
            request.settings.emplace_back(setting.section(u'=', 0, 0).toStdString(),
                                          setting.section(u'=', 1).toStdString());
        }
        const QString path = sourcePath(QString("tests/playthroughs/%1.txt").arg(QTest::currentDataTag()));
        const std::string played = playthroughOf(request);
        if (qEnvironmentVariableIsSet("TACIT_REWRITE_PLAYTHROUGHS")) {
            saveText(path, played);
            QSKIP("The playthrough was rewritten, and not compared.");
        }
        const std::string stored = readText(path);
        const auto playedLines = split(played, '\n');
        const auto storedLines = split(stored, '\n');
        for (std::size_t line = 0; line < std::min(playedLines.size(), storedLines.size()); ++line) {
            QCOMPARE(fmt::format("{}: {}", line + 1, playedLines[line]),
                     fmt::format("{}: {}", line + 1, storedLines[line]));
        }
        QCOMPARE(playedLines.size(), storedLines.size());
    }
};

TACIT_SUITE(PlaythroughTest)

} // namespace tacit::test

#include "playthrough_test.moc"
