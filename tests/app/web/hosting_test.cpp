#include "base/text_file.h"
#include "models/profiles.h"

#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "support/web_crowd.h"
#include "web/study_host.h"

#include <QDirIterator>

namespace tacit::test {

class HostingTest : public QObject {
    Q_OBJECT

    struct Hosted {
        Scratch scratch;
        CheckedStudy study;
        std::optional<StudyHost> host;
        std::deque<WebClient> clients;

        explicit Hosted(const Json& json) : study(checkedSample(json))
        {
            host.emplace(folder(), study, Reach{});
        }
        StudyFolder folder() const { return StudyFolder(scratch.path()); }
        WebClient& visitor(const std::string& id = {})
        {
            return clients.emplace_back(host->reach().url(), id.empty() ? "" : "PROLIFIC_PID=" + id);
        }
        WebClient& inLobby(const std::string& id = {})
        {
            WebClient& client = visitor(id);
            client.enrol();
            client.act({{"do", "continue"}, {"ms", 1}});
            return client;
        }
        /// Returns the speaker and the builder, in their first trial.
        std::pair<WebClient&, WebClient&> pair(const std::string& stem = {})
        {
            WebClient& first = inLobby(stem.empty() ? "" : stem + "1");
            WebClient& second = inLobby(stem.empty() ? "" : stem + "2");
            playTogether({&first, &second}, fromTurn(1));
            const bool isSpeaker = first.page()["view"]["seat"] == "speaker";
            return {isSpeaker ? first : second, isSpeaker ? second : first};
        }
        void restart()
        {
            const Reach reach = host->reach();
            host.reset();
            host.emplace(folder(), study, reach);
        }
        QString column(const char* table, const char* name) const
        {
            return columnOf(exportedTable(scratch.path(), table), name).join(u'|');
        }
        QStringList filesWith(const QByteArray& bytes) const
        {
            QStringList names;
            for (QDirIterator files(scratch.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();) {
                if (readBytes(files.next()).contains(bytes)) {
                    names << files.fileName();
                }
            }
            return names;
        }
    };

    static Json withCodes(Json study)
    {
        study["hosting"]["redirect"] = "https://recruiter.example/done?cc={code}";
        for (const WayOut way : allOf<WayOut>()) {
            study["hosting"]["ways_out"][std::string(nameOf(way))]["code"] = "C " + std::string(nameOf(way));
        }
        return study;
    }

    static QString textOfPage(const Json& page) { return toQString(dumpJson(page)); }

private slots:
    void theTimesAreTheBrowsers()
    {
        Hosted own(pairStudy());
        const auto [speaker, builder] = own.pair();
        playTogether({&speaker, &builder}, isLastPage);
        QCOMPARE(own.column("utterances", "thinking_ms"), "700|700");
        QCOMPARE(own.column("turns", "typing_ms"), "4200|4200");
        QCOMPARE(own.column("answers", "page_ms"), "1234|1234");
        QCOMPARE(own.column("participants", "in_browser"), "1|1");
        QCOMPARE(exportedTable(own.scratch.path(), "labels").size(), 8);
    }

    void aBrowserGetsNothingThatItsSeatMayNotKnow()
    {
        const MockService service([](const MockService::Request&) {
            return MockService::streamOf(
                "<think>private thought</think><message>Put a red piece at my bottom left.</message>");
        });
        Json json = tableStudy(Json::parse(
            R"({"title": "secret title", "conditions": [{"name": "secret_factor", "levels": [{"name": "secret_one"}, {"name": "secret_two"}]}],
            "questionnaires": [{"title": "Last", "questions": [{"id": "secret_id", "kind": "text", "text": "Say it.", "expected": "secret_answer"}]}]})"));
        json["blocks"][0]["name"] = "secret_block";
        json["blocks"][0]["partners"]["D3"] = "openai:secret-model@" + service.root().toStdString();
        json["blocks"][0]["instructions_for"] = {{"builder", "for the builder alone"}};
        Hosted own(withCodes(json));
        const std::vector<WebClient*> all{&own.inLobby(), &own.inLobby(), &own.inLobby()};
        playTogether(all, [](const Json& page) { return page["kind"] == "questions"; });
        QVERIFY(!service.requests().empty());
        const Transcript game = scanFolder(own.scratch.path()).games.at(0).read();
        for (WebClient* client : all) {
            std::set<std::string> cards;
            std::string seat;
            for (const QByteArray& line : client->traffic.split('\n')) {
                if (const Json view = fieldOf(parseJson(line.toStdString()).value_or(Json()), "view");
                    !view.is_null()) {
                    seat = view["seat"];
                    QVERIFY(view["stage"]["goal"].is_null() && !view["stage"].contains("summary"));
                    std::ranges::for_each(view["stage"]["cards"],
                                          [&](const Json& card) { cards.insert(textOf(card, "seat")); });
                }
            }
            QVERIFY(cards == (seat == "builder" ? std::set<std::string>() : std::set{seat}));
            QCOMPARE(client->traffic.contains("for the builder alone"), seat == "builder");
            for (const QString& secret :
                 QStringList{"secret", "private thought", "labels", "flouted", "quantity", "C completed",
                             "rule player", "jsonl", toQString(game.header.id.text),
                             toQString(game.header.study->group), "127.0.0.1", "tude 1"}) {
                QVERIFY2(!QString(client->traffic).contains(secret), qPrintable(secret));
            }
        }
        QCOMPARE(own.filesWith(all[0]->token.c_str()), QStringList());
    }

    void aBuilderGetsTheGoalOnlyAfterBuilding()
    {
        Hosted own(pairStudy());
        const auto [speaker, builder] = own.pair();
        const QByteArray goal = QByteArray::fromStdString(dumpJson(speaker.page()["view"]["stage"]["goal"]));
        const auto hasFeedback = [](const Json& page) { return page["view"]["stage"].contains("feedback"); };
        playTogether({&speaker}, [](const Json& page) {
            return !page["lines"].empty() && page["lines"].back()["kind"] == "speech";
        });
        builder.page();
        QVERIFY(!builder.traffic.contains(goal));
        playTogether({&builder}, hasFeedback);
        QVERIFY(builder.traffic.contains(goal));
    }

    void eachWayOutHasItsCodeAndNobodyIsStoredWithoutConsent()
    {
        Hosted own(withCodes(sampleStudy(Json::parse(
            R"({"participants": 1, "consent_boxes": ["I have read it."], "hosting": {"id_parameter": "PROLIFIC_PID"},
            "questionnaires": [{"title": "Age", "when": "start", "questions": [
                {"id": "age", "kind": "number", "text": "Age?", "min": 1, "max": 99, "screen_out": {"below": 18}},
                {"id": "check", "kind": "number", "text": "Type 33.", "min": 1, "max": 99, "expected": 33}]}]})"))));
        VERIFY_CONTAINS(textOfPage(own.visitor().enrol()), "link is not complete");
        VERIFY_CONTAINS(textOfPage(own.visitor("{{%PROLIFIC_PID%}}").enrol()), "link is not complete");
        WebClient& unwilling = own.visitor("no");
        const Json consent = unwilling.join()["id"];
        QVERIFY(unwilling.join({{"agrees", true}, {"ticks", {false}}, {"page", consent}})["kind"] ==
                "consent");
        QVERIFY(unwilling.join({{"agrees", true}, {"ticks", {true}}, {"page", "of other words"}})["kind"] ==
                "consent");
        QCOMPARE(textOf(unwilling.join({{"agrees", false}}), "redirect"),
                 "https://recruiter.example/done?cc=C%20no_consent");
        QVERIFY(own.folder().roster().participants.empty());
        const auto codeAfter = [&](const char* id, const char* age, const char* check) {
            WebClient& client = own.visitor(id);
            client.enrol();
            client.act({{"do", "continue"}, {"ms", 5}, {"values", Json::array({age, check})}});
            return textOf(client.goTo("end"), "code");
        };
        QCOMPARE(codeAfter("young", "17", "33"), "C screened_out");
        QVERIFY(!own.clients.back().traffic.contains("That was all."));
        QCOMPARE(codeAfter("careless", "30", "5"), "C failed_check");
        QCOMPARE(codeAfter("=good", "30", "33"), "C completed");
        QCOMPARE(own.filesWith("careless"), QStringList{"recruiter-ids.txt"});
        QCOMPARE(own.filesWith("127.0.0.1"), QStringList());
        VERIFY_CONTAINS(toQString(paymentList(own.folder(), own.study.study.hosting)), "\n'=good,P003-");
    }

    void failure1NobodyIsSeatedWhoIsNotReadyOrNotThere()
    {
        Hosted own(pairStudy());
        own.visitor().enrol();
        WebClient& gone = own.inLobby();
        gone.page();
        QTest::qWait(4200);
        WebClient& waiting = own.inLobby();
        waiting.page();
        QCOMPARE(textOf(waiting.nextPage(), "kind"), "wait");
        WebClient& late = own.inLobby();
        playTogether({&waiting, &late}, fromTurn(1));
        QCOMPARE(own.column("participants", "group").remove(QRegularExpression("-\\w+")), "||G001|G001");
    }

    void failure2ASurplusArrivalIsToldAtOnceAndADropoutIsReplaced()
    {
        Hosted own(withCodes(pairStudy({{"participants", 2}})));
        WebClient& slow = own.visitor();
        const Json consent = slow.join();
        WebClient& first = own.inLobby();
        own.inLobby();
        QCOMPARE(textOf(own.visitor().join(), "code"), "C full");
        VERIFY_CONTAINS(textOfPage(slow.join({{"agrees", true}, {"page", consent["id"]}})),
                        "All places in this study are taken");
        first.act({{"do", "leave"}});
        QCOMPARE(textOf(own.visitor().enrol(), "kind"), "text");
    }

    void theLastPlacesAreRoundedUpToAGroup()
    {
        Hosted own(withCodes(pairStudy({{"participants", 3}})));
        own.pair();
        own.inLobby();
        QCOMPARE(textOf(own.visitor().enrol(), "kind"), "text");
        QCOMPARE(textOf(own.visitor().join(), "code"), "C full");
    }

    void whoeverIsKeptWaitingMayLeaveWithPayAndBothHaveTheirTimes()
    {
        Hosted own(withCodes(pairStudy({{"groups", {{"idle_seconds", 2}, {"on_leaving", "wait"}}}})));
        const auto [speaker, builder] = own.pair();
        playTogether({&speaker, &builder},
                     [](const Json& page) { return page["view"]["stage"]["turn"] == 2; });
        const Record turn = exportedTable(own.folder().path(), "turns").at(0);
        QCOMPARE(turn["speaker_typing_ms"] + " " + turn["builder_thinking_ms"], "4200 700");
        QTRY_VERIFY(builder.page()["let_down"] == true);
        builder.act({{"do", "leave"}});
        QCOMPARE(textOf(builder.pageOfKind("end"), "code"), "C partner_left");
        QCOMPARE(textOf(speaker.pageOfKind("end"), "code"), "C dropped_out");
    }

    void failure3ComingBackMakesNoSecondParticipantAndLocksNobodyOut()
    {
        Hosted own(pairStudy({{"participants", 2}}));
        const auto [speaker, builder] = own.pair("5f3a9c0e1b2d4f6a7c8e9b0");
        const Json before = own.clients[0].page();
        WebClient& otherBrowser = own.visitor("5f3a9c0e1b2d4f6a7c8e9b01");
        QCOMPARE(textOf(otherBrowser.enrol(), "revision"), textOf(before, "revision"));
        QCOMPARE(textOf(own.clients[0].enrol(), "revision"), textOf(before, "revision"));
        playTogether({&speaker, &builder}, isLastPage);
        own.restart();
        QVERIFY(isLastPage(own.visitor("5f3a9c0e1b2d4f6a7c8e9b02").enrol()));
        QCOMPARE(own.folder().roster().participants.size(), 2U);
        WebClient& flatmate = own.visitor("someone else");
        flatmate.token = speaker.token;
        QVERIFY(flatmate.send("api/join", Json{{"query", "PROLIFIC_PID=someone"}})["needs_new_token"] ==
                true);
    }

    void aShortIdDoesNotLeadToASeatThatIsInUse()
    {
        Hosted own(sampleStudy());
        own.visitor("17").enrol();
        VERIFY_CONTAINS(textOfPage(own.visitor("17").enrol()), "open in another browser");
        QTest::qWait(3100);
        QCOMPARE(textOf(own.visitor("17").enrol(), "kind"), "text");
        QCOMPARE(own.folder().roster().participants.size(), 1U);
    }

    void failure4OnlyThoseWhoAreIdleAndAwaitedAreSentAway()
    {
        Hosted own(pairStudy({{"groups", {{"idle_seconds", 2}}}}));
        const auto [speaker, builder] = own.pair();
        const int every = speaker.page()["report_ms"];
        for (int waited = 0; waited < 3500; waited += every) {
            speaker.act({{"do", "note"}});
            QTest::qWait(every);
        }
        QCOMPARE(textOf(builder.page(), "kind"), "game");
        QCOMPARE(textOf(speaker.page(), "kind"), "game");
        QVERIFY(speaker.nextPage()["nudge"] == true);
        VERIFY_CONTAINS(textOfPage(speaker.pageOfKind("end")), "away for too long");
        VERIFY_CONTAINS(textOfPage(builder.pageOfKind("end")), "not your fault");
    }

    void failure6TwentyFiveGamesGoOnAtOnce()
    {
        const HostProcess host(pairStudy({{"participants", 50}}));
        WebCrowd crowd(host.address(), 50, std::chrono::milliseconds(300));
        crowd.wait();
        QCOMPARE(listed(crowd.faultsIn(host.folder())), "");
        QCOMPARE(crowd.confirmed(), 50U);
    }

    void failure7And8TheLobbyHasALimitAndThePaymentListHasEveryone()
    {
        Hosted own(withCodes(pairStudy({{"groups", {{"lobby_seconds", 3}}}})));
        const auto [speaker, builder] = own.pair("pair");
        speaker.act({{"do", "leave"}});
        QCOMPARE(textOf(speaker.page(), "code"), "C dropped_out");
        QCOMPARE(textOf(builder.pageOfKind("end"), "code"), "C partner_left");
        WebClient& alone = own.inLobby("alone");
        QVERIFY(alone.page()["clocks"]["lobby"] <= 3000);
        QCOMPARE(textOf(alone.pageOfKind("end"), "code"), "C no_partner");
        VERIFY_CONTAINS(textOfPage(alone.page()), "You receive 0.75");
        own.visitor("reading").enrol();
        const QString file =
            own.scratch.write("design.json", QByteArray::fromStdString(dumpJson(own.study.study.json)));
        const QString list =
            runProgram("tacit-cli", {"study", file, "--out", own.scratch.path(), "--payments"}).out;
        for (const char* row : {R"(pair\d,P00\d-\w+,dropped_out,C dropped_out,0\.\d,0\.00,0\.00,GBP)",
                                R"(pair\d,P00\d-\w+,partner_left,C partner_left,0\.\d,3\.00,0\.00,GBP)",
                                R"(alone,P003-\w+,no_partner,C no_partner,0\.\d,0\.75,0\.00,GBP)",
                                R"(reading,P004-\w+,unfinished,,)"}) {
            VERIFY_CONTAINS(list, QRegularExpression(row));
        }
    }

    void failure9AReplacementNeverJoinsAGameThatIsUnderWay()
    {
        Hosted own(pairStudy({{"groups", {{"on_leaving", "wait"}, {"idle_seconds", 1}}}}));
        const auto [speaker, builder] = own.pair();
        WebClient& newcomer = own.inLobby();
        newcomer.page();
        QCOMPARE(textOf(newcomer.nextPage(), "kind"), "wait");
        QCOMPARE(textOf(speaker.page(), "kind"), "game");
        VERIFY_CONTAINS(toQString(own.host->whereabouts()[0].trouble + own.host->whereabouts()[1].trouble),
                        "Has kept the group waiting");
        builder.act({{"do", "leave"}});
        VERIFY_CONTAINS(textOfPage(builder.page()), "You receive 3.00");
        QCOMPARE(textOf(newcomer.page(), "kind"), "wait");
        QCOMPARE(scanFolder(own.scratch.path()).games.size(), 1U);
    }

    void failure10AKilledHostComesBackWithNothingLostAndNothingTwice()
    {
        Json study = pairStudy();
        study["blocks"][0]["settings"]["trials"] = 4;
        HostProcess host(study);
        WebCrowd crowd(host.address(), 6, std::chrono::milliseconds(200));
        for (const int life : {120, 250, 330, 600, 450, 700}) {
            QTest::qWait(life);
            host.kill();
            host.start();
        }
        crowd.wait();
        QCOMPARE(listed(crowd.faultsIn(host.folder())), "");
        QVERIFY(crowd.confirmed() > 6);
    }

    void aRestartComesBackToTheSamePageAndADeedCountsOnce()
    {
        Hosted own(pairStudy());
        const auto [speaker, builder] = own.pair();
        Dice dice(Seed{1}, Purpose::Sample);
        playTogether({&speaker}, [](const Json& page) { return !page["view"]["request"].is_null(); });
        const Json said = speaker.nextDeed(dice);
        QVERIFY(builder.act(said).empty());
        // The words are the first that the host hears after its restart.
        own.restart();
        QVERIFY(speaker.act(said)["refused"] == false);
        own.restart();
        QVERIFY(speaker.act(said).empty());
        playTogether({&speaker, &builder},
                     [](const Json& page) { return page["view"]["may_go_on"] == true; });
        const std::string feedback = speaker.page()["revision"];
        own.restart();
        speaker.page();
        QTest::qWait(300);
        QCOMPARE(textOf(speaker.page(), "revision"), feedback);
        speaker.goOn(dice);
        QTest::qWait(100);
        QVERIFY(builder.page()["view"]["may_go_on"] == true);
        playTogether({&speaker, &builder}, isLastPage);
        QCOMPARE(own.column("utterances", "turn"), "1|2");
    }

    void aTurnsTimeRunsOutWithWhatWasTyped()
    {
        Json json = sampleStudy();
        json["blocks"][0]["turn_seconds"] = 1;
        Hosted own(json);
        WebClient& client = own.visitor();
        client.enrol();
        playTogether({&client}, [](const Json& page) {
            return page["kind"] == "game" && page["clocks"].contains("turn");
        });
        client.act({{"do", "note"}, {"request", client.page()["view"]["request"]}, {"text", "Put a re"}});
        QTRY_VERIFY(client.page()["view"]["over"] == true);
        QCOMPARE(own.column("turns", "unsent"), "Put a re");
    }

    void theSpendingLimitCoversTheWholeStudyAcrossARestart()
    {
        const MockService service([](const MockService::Request&) {
            MockService::Response response = MockService::streamOf("[BUILD];Red,0,50,0");
            response.parts.insert(
                response.parts.size() - 1,
                MockService::event(
                    {{"choices", Json::array()},
                     {"usage", {{"prompt_tokens", 10}, {"completion_tokens", 5}, {"cost", 0.6}}}}));
            return response;
        });
        Json json = sampleStudy({{"hosting", {{"spending_limit", 1}}}});
        json["blocks"][0]["partners"]["builder"] = "openai:paid@" + service.root().toStdString();
        Hosted own(json);
        for (int count = 0; count < 2; ++count) {
            own.visitor().enrol();
            own.clients.back().goTo("end");
            own.restart();
        }
        VERIFY_CONTAINS(toQString(own.host->summary()), "$1.20 of $1.00 spent");
        VERIFY_CONTAINS(textOfPage(own.visitor().enrol()), "All places");
        json["blocks"][0]["partners"]["builder"] = "openai:unpriced@https://service.example/v1";
        json.erase("hosting");
        VERIFY_CONTAINS(inputErrorOf([&] { Hosted{json}; }), "the price of unpriced is not known");
    }

    void aRehearsalTakesNoPlaceAndMeetsOnlyRehearsals()
    {
        Hosted own(pairStudy({{"participants", 1}}));
        WebClient& real = own.inLobby();
        const std::string query = own.host->rehearsalUrl().query().toStdString();
        WebClient first(own.host->reach().url(), query);
        WebClient second(own.host->reach().url(), query);
        first.enrol();
        real.page();
        second.enrol();
        playTogether({&first, &second}, fromTurn(1));
        QCOMPARE(textOf(real.page(), "kind"), "wait");
        own.restart();
        VERIFY_CONTAINS(textOfPage(WebClient(own.host->reach().url(), query).enrol()),
                        "does not lead to a seat");
        QCOMPARE(own.column("participants", "rehearsal"), "0|1|1");
    }

    void aStandInIsRecordedAndItsGameStaysOutOfTheFigures()
    {
        Json json = pairStudy({{"groups", {{"on_leaving", "stand-in"}}}});
        json["blocks"][0]["games"] = 2;
        Hosted own(json);
        const auto [speaker, builder] = own.pair();
        playTogether({&speaker, &builder},
                     [](const Json& page) { return page["id"] == "game-3" && fromTurn(2)(page); });
        speaker.act({{"do", "leave"}});
        QTest::qWait(50);
        own.restart();
        builder.goTo("end");
        QCOMPARE(own.column("games", "status"), "finished|aborted|finished");
        QCOMPARE(own.column("games", "stand_ins"), "||speaker");
        QCOMPARE(own.column("games", "speaker"), "person|person|rule");
        QCOMPARE(own.column("games", "counted"), "1|0|0");
        QCOMPARE(own.column("utterances", "by_participant"), "1|1|1|1|0");
        QCOMPARE(own.column("answers", "counted"), "0");
        const auto games = exportedTable(own.scratch.path(), "games");
        QVERIFY(own.column("participants", "score")
                    .split(u'|')
                    .contains(QString::number(games[0]["score"].toInt() + games[2]["score"].toInt())));
        const Report report = reportOf(own.scratch.path());
        QVERIFY(report.json["studies"][0]["blocks"]["main"]["everyone"]["n"] == 1);
        VERIFY_CONTAINS(toQString(reportText(report)), "In 1 game, a stand-in took the seat");
    }

    void aMemberWhoWithdrawsLeavesTheOthersWords()
    {
        const MockService service([](const MockService::Request&) {
            return MockService::streamOf("<message>Put a blue piece at my bottom left.</message>");
        });
        Json json = tableStudy();
        json["blocks"][0]["partners"]["D3"] = "openai:model@" + service.root().toStdString();
        Hosted own(json);
        const std::vector<WebClient*> all{&own.inLobby("recruit0"), &own.inLobby("recruit1"),
                                          &own.inLobby("recruit2")};
        playTogether(all, fromTurn(1));
        const auto placeOf = [&](const char* seat) {
            return std::ranges::find_if(all,
                                        [&](WebClient* one) { return one->page()["view"]["seat"] == seat; }) -
                   all.begin();
        };
        const auto going = placeOf("D1");
        const QByteArray theirs = "says " + QByteArray(all[going]->token.c_str(), 6);
        const QByteArray others = "says " + QByteArray(all[placeOf("D2")]->token.c_str(), 6);
        playTogether(all, isLastPage);
        own.host.reset();
        const Participant participant = own.folder().roster().participants.at(going);
        const QString transcript = scanFolder(own.scratch.path()).games.at(0).path;
        const QByteArray whole = readBytes(transcript);
        QVERIFY(whole.count(theirs) > 2);
        own.folder().withdraw(participant);
        for (const QByteArray& gone : {theirs, QByteArray(participant.key.c_str()),
                                       QByteArray("recruit" + QByteArray::number(going))}) {
            QCOMPARE(own.filesWith(gone), QStringList());
        }
        QCOMPARE(own.column("utterances", "text").count(others), 2);
        QCOMPARE(own.column("utterances", "text").count("[withdrawn]"), 2);
        QVERIFY(!own.column("labels", "seat").contains("D1") && own.column("labels", "seat").contains("D2"));
        QCOMPARE(exportedTable(own.scratch.path(), "answers").size(), 2);
        QCOMPARE(own.column("games", "counted") + own.column("games", "calls"), "02");
        QCOMPARE(listed(own.folder().roster().errors), "");
        saveText(transcript, whole.toStdString());
        QVERIFY(scanFolder(own.scratch.path()).games.empty());
    }
};

TACIT_SUITE(HostingTest)

} // namespace tacit::test

#include "hosting_test.moc"
