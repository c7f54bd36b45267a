#include "base/text_file.h"
#include "support/browser.h"
#include "support/import_samples.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "web/invitations.h"
#include "web/study_host.h"

namespace tacit::test {

class BrowserTest : public QObject {
    Q_OBJECT

    static inline const QString markup = "<img src=x onerror=\"document.title='run'\"> & <b>red</b>, größer";

    static void say(Browser& browser, const QString& words)
    {
        browser.type("#message:not([readonly])", words + Browser::enter);
    }

    /// Seats the browser in a game against rule players.
    struct Seated {
        Scratch scratch;
        std::shared_ptr<Match> match;
        Invitations invitations;

        Seated(Browser& browser, const char* game, Seat seat,
               const std::vector<std::pair<std::string, std::string>>& settings, Seating others = {})
            : match(start(game, seat, settings, std::move(others), scratch.path())), invitations(match, {})
        {
            match->paceForPeople();
            match->proceed();
            browser.open(invitations.linkTo(seat));
        }

        static std::shared_ptr<Match> start(const char* game, Seat seat,
                                            const std::vector<std::pair<std::string, std::string>>& settings,
                                            Seating seats, const QString& folder)
        {
            seats[seat] = PlayerSpec::person();
            GameRequest request{.game = playableGameNamed(game), .seats = std::move(seats)};
            request.settings.assign(settings.begin(), settings.end());
            request.seed = Seed{4};
            return Match::start(GamePlan(request), 0, folder);
        }
    };

private slots:
    void init()
    {
        if (!Browser::isInstalled()) {
            QSKIP("This needs Chromium and its driver.");
        }
    }

    void aWholeStudyGoesFromConsentToItsCodeThroughEveryMishap()
    {
        Json study = sampleStudy(
            Json::parse(R"json({"tutorial": true, "markdown": true, "consent_boxes": ["I have read it."],
            "consent": "## May we?\n\n<script>document.title='run'</script> [Click](javascript:alert(1))",
            "pay": {"currency": "EUR", "base": 4},
            "questionnaires": [{"title": "About you", "when": "start", "questions": [
                {"id": "age", "kind": "number", "text": "Age?", "min": 18, "max": 99},
                {"id": "tongues", "kind": "multiple", "text": "Languages?", "options": ["Welsh", "Urdu"], "shuffle": true},
                {"id": "mood", "kind": "matrix", "text": "Today I am", "rows": ["calm"], "options": ["no", "yes"]},
                {"id": "sure", "kind": "slider", "text": "Sure?", "min": 0, "max": 10}]}]})json"));
        const HostProcess recruiter(sampleStudy());
        study["hosting"] = {{"redirect", recruiter.address().toString().toStdString() + "?cc={code}"},
                            {"ways_out", {{"completed", {{"code", "C1A2B3"}}}}}};
        study["blocks"][0]["settings"]["trials"] = 2;
        HostProcess host(study);
        const QUrl address = host.address().resolved(QUrl("?PROLIFIC_PID=abc"));
        Browser browser;
        browser.open(address);
        VERIFY_CONTAINS(browser.textOf(".prose"), "<script>document.title='run'</script> Click");
        QVERIFY(!browser.shows("#agree") && !browser.shows("a[href]"));
        browser.click("#consent_1");
        browser.look("consent");
        browser.doubleClick("#agree");
        browser.type("input[name=slot0]", "twenty-ish");
        browser.click("#continue");
        VERIFY_CONTAINS(browser.textOf(".faulty .fault"), "a whole number from 18 to 99");
        browser.type("input[name=slot0]", Browser::backspace.repeated(10) + "27");
        browser.click("input[value=Urdu]");
        browser.click("input[value=yes]");
        browser.reload();
        browser.type("input[type=range]", Browser::left);
        browser.look("questions");
        browser.doubleClick("#continue");
        browser.waitForText(".prose", "Talk.");
        browser.click("#continue");
        browser.type("#board", Browser::left + Browser::left + "+");
        browser.click("#seen_yellow");
        browser.click("#continue");

        browser.type("#message:not([readonly])", markup);
        QVERIFY(browser.run("return document.getElementById('goal').dataset.drawn") == "solid");
        browser.reload();
        browser.openTab(address);
        browser.doubleClick("#send");
        browser.waitForText("#dialogue", markup);
        browser.look("feedback");
        browser.click("#next");
        QCOMPARE(browser.errors(), "");

        browser.type("#message:not([readonly])", "Sent into the void.");
        host.kill();
        browser.click("#send");
        browser.waitForText("#offline", "Nothing is lost");
        browser.look("offline");
        QTest::qWait(3000);
        host.start();
        browser.click("#continue");
        QCOMPARE(browser.textOf("#completionCode"), "C1A2B3");
        browser.look("end");
        QVERIFY(
            browser.run(
                "return document.images.length == 0 && document.title != 'run' && "
                "performance.getEntriesByType('resource').every(e => e.name.startsWith(location.origin))") ==
            true);
        browser.click("#handBack");
        QTRY_COMPARE(browser.address().query(), "cc=C1A2B3");

        const auto said = exportedTable(host.folder(), "utterances");
        QCOMPARE(columnOf(said, "text"), (QStringList{markup, "Sent into the void."}));
        const Transcript game = scanFolder(host.folder()).games.at(0).read();
        const qint64 outage = std::ranges::find_if(game.entries, [](const Entry& own) {
                                  return own.utterance() != nullptr;
                              })->time.msecsTo(game.entries.back().time);
        QVERIFY(said[1]["thinking_ms"].toInt() + said[1]["typing_ms"].toInt() < outage - 3000);
        QCOMPARE(columnOf(exportedTable(host.folder(), "answers"), "answer").join(u'|'), "27||Urdu|yes|4");
        QCOMPARE(exportedTable(host.folder(), "participants").size(), 1);
    }

    void fourBrowsersSitAtTheDirectorsTable()
    {
        const Scratch scratch;
        const StudyHost host(
            StudyFolder(scratch.path()),
            checkedSample(tableStudy({{"instructions", ""}, {"questionnaires", Json::array()}})), {});
        std::array<Browser, 4> browsers{Browser(), Browser(Browser::Screen::Phone),
                                        Browser(Browser::Screen::Phone, {"--force-dark-mode"}),
                                        Browser(Browser::Screen::Desktop, {"--disable-3d-apis"})};
        for (Browser& browser : browsers) {
            browser.open(host.reach().url());
            browser.click("#agree");
            if (&browser == &browsers[1]) {
                browser.waitForText("#lobbyTime", "at most");
                browser.look("lobby");
            }
        }
        std::map<QString, Browser*> seats;
        for (Browser& browser : browsers) {
            seats[browser.textOf("#role").section(u' ', -1)] = &browser;
        }
        QCOMPARE(seats.size(), 4U);
        Browser& builder = *seats.at("Builder");
        QVERIFY(!builder.shows(".wall") && seats.at("D2")->shows(".wall"));
        // Each Director looks from their own side, so that left on the screen is their left.
        QVERIFY(seats.at("D2")->shows("#viewD3"));
        std::ranges::for_each(seats, [](const auto& own) { own.second->redPixelsOf("board"); });
        std::set<QString> sides;
        std::ranges::for_each(seats, [&](const auto& own) {
            sides.insert(
                toQString(dumpJson(own.second->run("return document.getElementById('board').dataset.yaw"))));
        });
        QCOMPARE(sides.size(), 4U);
        for (int turn = 1; turn <= 2; ++turn) {
            for (int spoken = 0; spoken < 3; ++spoken) {
                auto floor = seats.end();
                const auto findFloor = [&] {
                    floor = std::ranges::find_if(
                        seats, [](const auto& own) { return own.second->shows("#message:not([readonly])"); });
                    return floor != seats.end();
                };
                QVERIFY(QTest::qWaitFor(findFloor, 30'000));
                say(*floor->second, QString("%1 wants a red piece in turn %2.").arg(floor->first).arg(turn));
                builder.waitForText("#dialogue",
                                    QString("%1 wants a red piece in turn %2.").arg(floor->first).arg(turn));
            }
            builder.click("#red");
            builder.type("#board", turn == 1 ? "  " : Browser::left + Browser::left + " ");
            builder.waitForText("#buildHint", "Press Submit");
            for (std::size_t index = 0; turn == 2 && index < browsers.size(); ++index) {
                browsers.at(index).look(QString("table%1").arg(index));
                QVERIFY(browsers.at(index).redPixelsOf("board") > 100);
            }
            builder.click("#submit");
        }
        QVERIFY(browsers[3].run("return document.getElementById('board').dataset.drawn") == "flat");
        for (Browser& browser : browsers) {
            browser.click("#continue");
            browser.waitForText("main", "That was all.");
            QCOMPARE(browser.errors(), "");
        }
        const auto said = exportedTable(scratch.path(), "utterances");
        QCOMPARE(said.size(), 6);
        const QStringList speakers = columnOf(said, "participant_id");
        QCOMPARE(QSet(speakers.begin(), speakers.end()).size(), 3);
    }

    void aBuilderOnAPhoneBuildsByTouchAndKeepsTheDraft()
    {
        Browser phone(Browser::Screen::Phone);
        const Seated seated(phone, "speaker", Seat::Builder, {{"trials", "1"}, {"mode", "confidence"}});
        phone.touch("#red");
        const int before = phone.redPixelsOf("board");
        phone.touch("#board");
        phone.touch("#undo");
        QTRY_VERIFY(!phone.shows("#undo"));
        phone.touch("#board", 80);
        QVERIFY(!phone.shows("#undo"));
        phone.touch("#viewAbove");
        phone.touch("#board");
        QTRY_VERIFY(phone.shows("#undo"));
        phone.reload();
        QTRY_VERIFY_WITH_TIMEOUT(phone.shows("#undo"), 30'000);
        QVERIFY(phone.redPixelsOf("board") > before);
        QVERIFY(!phone.shows("#submit"));
        phone.click("#confidence option:last-child");
        phone.run("scrollTo(0, 0)");
        phone.look("builder");
        phone.touch("#submit");
        phone.waitForText("#notice", "This game is over.");
        const Game& game = seated.match->game();
        QCOMPARE(game.results().back().confidence, 4);
        QVERIFY(std::ranges::any_of(game.board().pieces(), [](const Piece& piece) {
            return piece.color() == Color::Red && piece.first().column() == Column{4, 4};
        }));
        QCOMPARE(phone.errors(), "");
    }

    void aSpeakerPicksFromAListThatABuilderMade()
    {
        Browser builder;
        Browser speaker(Browser::Screen::Phone);
        const Seated seated(builder, "speaker", Seat::Builder,
                            {{"trials", "1"}, {"reply", "interpretations"}},
                            {{Seat::Speaker, PlayerSpec::person()}});
        speaker.open(seated.invitations.linkTo(Seat::Speaker));
        speaker.textOf("#message:not([readonly])");
        speaker.run("scrollTo(0, 0)");
        speaker.look("speaker");
        say(speaker, "Put one in the middle.");
        builder.click("#blue");
        builder.click("#board");
        builder.click("#keep");
        builder.waitForText("#buildHint", "1 listed so far");
        builder.type("#board", "g  ");
        builder.textOf("#undo");
        builder.look("list");
        builder.click("#submit");
        speaker.textOf("#pick2");
        speaker.look("pick");
        speaker.click("#pick2");
        builder.waitForText("#dialogue", "The speaker picked 2.");
        QCOMPARE(builder.errors() + speaker.errors(), "");
    }

    void theExperimenterWatchesAHostWithoutAWindow()
    {
        qputenv("TACIT_PASSPHRASE", "open sesame, please");
        const HostProcess host(pairStudy());
        qunsetenv("TACIT_PASSPHRASE");
        WebClient participant(host.address());
        participant.enrol();
        Browser browser;
        browser.open(host.address().resolved(QUrl("watch")));
        browser.type("#passphrase", "x" + Browser::enter);
        browser.waitForText("#summary", "not the passphrase");
        browser.type("#passphrase", Browser::backspace + "open sesame, please" + Browser::enter);
        browser.waitForText("#standings", "Instructions");
        participant.goTo("wait");
        browser.waitForText("#standings", "In the lobby");
        browser.look("watch");
    }
};

TACIT_SUITE(BrowserTest)

} // namespace tacit::test

#include "browser_test.moc"
