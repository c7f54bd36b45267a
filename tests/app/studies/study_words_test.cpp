#include "base/text_file.h"
#include "game/move_words.h"
#include "studies/study_text.h"
#include "support/fixtures.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTest>

namespace tacit::test {

class StudyWordsTest : public QObject {
    Q_OBJECT

    static QSet<QString> blanksIn(const std::string& phrase)
    {
        static const QRegularExpression blank(R"(\{\w+\})");
        QSet<QString> blanks;
        for (const auto& match : blank.globalMatch(toQString(phrase))) {
            blanks << match.captured();
        }
        return blanks;
    }

private slots:
    void germanHasEveryPhraseWithItsBlanks()
    {
        const Phrases::Texts english = readPhrases(sourcePath("resources/phrases/en.json"));
        const Phrases::Texts german = readPhrases(sourcePath("resources/phrases/de.json"));
        QCOMPARE(german.size(), english.size());
        for (const auto& [key, text] : english) {
            QVERIFY2(blanksIn(german.at(key)) == blanksIn(text), key.c_str());
            QVERIFY2(text.find("example") == std::string::npos, key.c_str());
        }
    }

    void aMoveIsToldInEachSeatsOwnFrame()
    {
        const Board empty(wallRules.size);
        const Phrases& english = Phrases::standard();
        for (const Frame frame : allOf<Frame>()) {
            for (const Seat seat : directorSeats) {
                for (int position = 0; position < wallSide; ++position) {
                    const Move move{.cell = Viewpoint{seat, frame}.cell(position, 0)};
                    QCOMPARE(moveWords(move, empty, seat, frame, english),
                             fmt::format("a small red piece at the {} of your wall, bottom layer",
                                         positionNames.at(position)));
                }
            }
        }
        // The Builder's near left is D1's right, and the far right of D2, who sits opposite.
        const Move large = placing(Piece(Color::Blue, {0, 1, 2}, {1, 1, 2}));
        QCOMPARE(moveWords(large, empty, Seat::Builder, Frame::Physical, english),
                 "a large blue piece at the left and middle of the row nearest you, middle layer");
        QCOMPARE(moveWords(large, empty, Seat::D2, Frame::Physical, english),
                 "a large blue piece at the middle and right of the row farthest from you, middle layer");
        QCOMPARE(moveWords(large, empty, Seat::D1, Frame::Physical, Phrases::shipped("de")),
                 "ein großer blauer Stein, rechts in Ihrer Wand und rechts in der mittleren Reihe, mittlere "
                 "Ebene");
        VERIFY_CONTAINS(toQString(moveWords({.cell = {7, 9, 0}}, empty, Seat::D1, Frame::Physical, english)),
                        "off the board, in a layer that does not exist");
    }

    void aParticipantGetsNoExampleAndOneReportOfAMove()
    {
        for (const bool confirms : {false, true}) {
            const Scratch scratch;
            Json json =
                sampleStudy({{"conditions", nullptr}, {"language", "de"}, {"confirmations", confirms}});
            json["blocks"][0] = {
                {"name", "main"}, {"game", "director"}, {"role", "D2"}, {"settings", {{"turns", 1}}}};
            ParticipantSession session(StudyFolder(scratch.path()), checkedSample(json),
                                       Entrance{ParticipantKind::Real});
            goThrough(session, 1);
            const auto seat = session.takeSeat();
            runUntilStill(*session.match());
            QCOMPARE(seat->view().controls.hint, "Schreiben Sie Ihre Nachricht");
            offer(*session.match(), Say{"Put a small red piece at my bottom middle."});
            QTRY_VERIFY(session.match()->game().ending());
            QStringList told;
            for (std::size_t step = 0; step < seat->stepCount(); ++step) {
                if (const DialogueLine line = seat->lineOf(step); line.seat == Seat::Builder) {
                    told << toQString(line.text);
                }
            }
            QCOMPARE(told.size(), confirms ? 2 : 1);
            VERIFY_CONTAINS(told.back(),
                            QRegularExpression("^Gesetzt: ein .* Stein, .*(Ihrer Wand|Reihe).*Ebene\\.$"));
        }
    }

    void aModelPartnerIsToldTheLanguageAfterABreakToo()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        const MockService service([](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
        Json json = sampleStudy({{"language", "de"}});
        json["blocks"][0]["partners"]["builder"] = service.profile().playerText();
        {
            ParticipantSession session(folder, checkedSample(json), Entrance{ParticipantKind::Real});
            goThrough(session, 1);
        }
        ParticipantSession back(folder, folder.roster().participants.at(0));
        goThrough(back);
        VERIFY_CONTAINS(toQString(dumpJson(service.requests().at(0).body)),
                        "Write whatever you say to them in German");
        QCOMPARE(back.checked().cautions().size(), 1U);
        VERIFY_CONTAINS(toQString(checkedSample(Json::object({{"language", "fr"}})).cautions().at(0)),
                        "Rule players understand and speak only English");
    }

    void aVersionKeepsItsPhrasesAndAChangedPhraseMakesANewOne()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        const Participant first = folder.enrol(checkedSample(), Entrance{ParticipantKind::Real});
        const QString kept = frozenPhrasesBeside(folder.path() + "/" + frozenStudyPath(first.version));
        saveText(kept, toQString(readText(kept)).replace("\"Continue\"", "\"Onward\"").toStdString());
        QCOMPARE(folder.studyOf(first).study.phrases()("page.continue"), "Onward");
        QCOMPARE(folder.recognised(checkedSample()).study.phrases()("page.continue"), "Onward");

        const auto withPhrase = [](const char* key, const char* text) {
            return checkedSample(Json::object({{"phrases", Json::object({{key, text}})}}));
        };
        QVERIFY(withPhrase("page.code", "Yours: {code}").version != first.version);
        VERIFY_CONTAINS(inputErrorOf([&] { withPhrase("page.code", "Yours: {Code}"); }),
                        "cannot fill in {Code}");
        VERIFY_CONTAINS(inputErrorOf([&] { withPhrase("page.kode", "x"); }), "no phrase of this name");
        QCOMPARE(Phrases::standard()("question.heading", {{"text", std::string("{number}")}, {"number", 1}}),
                 "1. {number}");
    }

    void aVersionThatPeopleTookWithExamplesGoesOnWithThem()
    {
        for (const bool wasTaken : {false, true}) {
            const Scratch scratch;
            const StudyFolder folder(scratch.copyOf("tests/samples/v1/study"));
            const QString record = folder.roster().participants.at(0).path;
            saveText(record, toQString(readText(record))
                                 .replace("\"rehearsal\":true",
                                          wasTaken ? "\"rehearsal\":false" : "\"rehearsal\":true")
                                 .toStdString());
            const Participant next = folder.enrol(folder.recognised(CheckedStudy::load(folder.studyFile())),
                                                  Entrance{ParticipantKind::Real});
            QCOMPARE(next.version, folder.roster().participants.at(0).version);
            QCOMPARE(folder.studyOf(next).study.phrases()("message.hint_director").startsWith("For example"),
                     wasTaken);
            QVERIFY(!folder.studyOf(next).study.isMarkdown);
        }
    }

    void picturesStayInsideTheStudyAndAreFrozenWithIt()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path("study"));
        const QByteArray picture = readBytes(sourcePath("docs/images/home.png"));
        const auto load = [&](const std::string& consent) {
            folder.saveStudy(sampleStudy({{"markdown", true}, {"consent", consent}}));
            return CheckedStudy::load(folder.studyFile());
        };
        scratch.write("secret.png", picture);
        scratch.write("study/notes.png", "words");
        QFile::link(scratch.path("secret.png"), scratch.path("study/link.png"));
        for (const std::string name :
             {"../secret.png", "link.png", "https://pictures.example/a.png", "file:///a.png", "/a.png"}) {
            VERIFY_CONTAINS(inputErrorOf([&] { load("![x](" + name + ")"); }),
                            "must be a file in the study's own folder");
        }
        VERIFY_CONTAINS(inputErrorOf([&] { load("![x](notes.png)"); }), "must be a PNG or JPEG");
        VERIFY_CONTAINS(inputErrorOf([&] { load("![x](gone.png)"); }),
                        "Consent: the picture \"gone.png\" is not in");
        QCOMPARE(htmlOfMarkdown("<img src=\"x\"> **b**"),
                 "<p>&lt;img src=&quot;x&quot;&gt; <strong>b</strong></p>\n");

        QCOMPARE(htmlOfMarkdown("Leser*innen, *alle* Hörer*innen\nWeg 1"),
                 "<p>Leser*innen, <em>alle</em> Hörer*innen<br>\nWeg 1</p>\n");

        scratch.write("study/Über uns.png", picture);
        const Participant first = folder.enrol(load("![x](<Über uns.png>)"), Entrance{ParticipantKind::Real});
        scratch.write("study/Über uns.png", picture + "x");
        QVERIFY(CheckedStudy::load(folder.studyFile()).version != first.version);
        QFile::remove(scratch.path("study/Über uns.png"));
        QCOMPARE(readPicture(folder.studyOf(first).study.folder, "Über uns.png"), picture);
        folder.saveStudy(folder.restored(first.version, sampleStudy({{"title", "Renamed"}})));
        QCOMPARE(CheckedStudy::load(folder.studyFile()).version, first.version);
        QCOMPARE(CheckedStudy::load(folder.studyFile()).study.title, "Renamed");
    }

    void consentNeedsItsBoxesAndRecordsTheOptionalOnes()
    {
        const Scratch scratch;
        ParticipantSession session(
            StudyFolder(scratch.path()),
            checkedSample({{"consent_boxes", {"a", "b"}}, {"optional_consent_boxes", {"c", "d"}}}),
            Entrance{ParticipantKind::Real});
        session.start();
        session.consent(true, {true, false, true, true});
        QVERIFY(!QFileInfo::exists(scratch.path()));
        session.consent(true, {true, true, false, true});
        const Record person = exportedTable(scratch.path(), "participants").at(0);
        QCOMPARE(person["optional_consent_1"] + person["optional_consent_2"], "01");
    }

    void payIsABaseAndACappedBonusAndBreaksAreNotCounted()
    {
        const QDateTime start = QDateTime::fromSecsSinceEpoch(0, Qt::UTC);
        const auto at = [&](qint64 minutes) { return start.addSecs(60 * minutes); };
        Participant person{.consented = start, .pay = Pay{"EUR", 5, 0.015, 2, 3}};
        person.apply(StepDone{}, at(2));
        person.apply(Break{1}, at(600));
        person.apply(StepDone{1}, at(604));
        const std::vector<PlayedGame> games{{1, 67, {at(9), at(603)}, 0, {person.key}}};
        QVERIFY(!Earnings::of(person, games).payment);
        person.apply(Departure{Status::Aborted}, at(604));
        QVERIFY(Earnings::of(person, games).payment == 3.0);
        person.apply(Departure{}, at(604));
        const Earnings earnings = Earnings::of(person, games);
        QCOMPARE((std::array{earnings.minutes, *earnings.bonus, *earnings.payment}),
                 (std::array{13.0, 1.01, 6.01}));
        QCOMPARE(person.pay->bonusFor(-30) + person.pay->bonusFor(900), 2.0);

        const Scratch scratch;
        Json json = sampleStudy({{"conditions", nullptr},
                                 {"language", "de"},
                                 {"pay", {{"currency", "EUR"}, {"base", 5}, {"per_point", 0.1}}}});
        json["blocks"].push_back(json["blocks"][0]);
        json["blocks"][1].update({{"name", "practice"}, {"practice", true}});
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(json),
                                   Entrance{ParticipantKind::DryRun});
        session.start();
        QTRY_COMPARE(session.phase(), ParticipantSession::Phase::Over);
        const Record row = exportedTable(scratch.path(), "participants").at(0);
        QCOMPARE(row["score"] + " " + row["bonus"] + " " + row["payment"], "10 1 6");
        VERIFY_CONTAINS(toQString(describePayment(*session.participant(), session.earnings(),
                                                  session.checked().study.phrases())),
                        "Sie erhalten 6,00\u00a0EUR");
    }
};

TACIT_SUITE(StudyWordsTest)

} // namespace tacit::test

#include "study_words_test.moc"
