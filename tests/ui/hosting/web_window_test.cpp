#include "base/text_file.h"
#include "studies/study_folder.h"
#include "support/browser.h"
#include "support/suite.h"
#include "ui/driver.h"

#include <QtWidgets>

namespace tacit::test {

class WebWindowTest : public QObject {
    Q_OBJECT

    template <class Widget = QWidget>
    static Widget& inDialog(const QString& name)
    {
        Widget* found = nullptr;
        if (!QTest::qWaitFor([&] {
                return QApplication::activeModalWidget() != nullptr &&
                       (found = QApplication::activeModalWidget()->findChild<Widget*>(name)) != nullptr;
            })) {
            throw std::runtime_error("no dialog has " + name.toStdString());
        }
        return *found;
    }

    static void clickInDialog(const QString& name) { QTest::mouseClick(&inDialog(name), Qt::LeftButton); }

    static QString statusOf(Driver& driver, const QString& id)
    {
        const auto& table = driver.get<QTableWidget>("participants");
        const auto found = table.findItems(id, Qt::MatchStartsWith);
        return found.isEmpty() ? "" : table.item(found.front()->row(), 3)->text();
    }

private slots:
    void guestsTakeTheWallsAndTheScreenKeepsTheGoalToItself()
    {
        Driver driver;
        driver.setUp(
            driver.goalFile(R"([["red", [0, 0, 0]], ["blue", [0, 1, 0]], ["green", [2, 0, 0]]])"),
            {{"seat_D1", "Person"}, {"seat_D2", "Person"}, {"seat_D3", "Person"}, {"seat_builder", "Rule"}});
        driver.click("invite");
        VERIFY_CONTAINS(inDialog<QLabel>("reachMeaning").text(), "Only browsers on this computer");
        clickInDialog("makeLinks");
        std::deque<WebClient> guests;
        for (const QString seat : {"D1", "D2", "D3"}) {
            const QUrl link(inDialog<QLineEdit>("link" + seat).text());
            if (const QString reader = QStandardPaths::findExecutable("zbarimg"); !reader.isEmpty()) {
                const QString picture = driver.scratch().write("code.png", "");
                QVERIFY(inDialog("qr" + seat).grab().save(picture));
                QCOMPARE(runProgram(reader, {"--raw", "--quiet", "--nodbus", picture}).out.trimmed(),
                         link.toString());
            }
            WebClient& guest = guests.emplace_back(link.adjusted(QUrl::RemoveFragment));
            guest.token = link.fragment().section(u'=', 1).toStdString();
            QCOMPARE(textOf(guest.enrol()["view"], "seat"), seat.toStdString());
        }
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        playTogether({&guests[0], &guests[1], &guests[2]}, fromTurn(2));
        const StageView shown = driver.session().view().stage;
        QVERIFY(!shown.goal && shown.cards.empty() && !shown.summary && !driver.shows("goal") &&
                !driver.shows("composer"));
        VERIFY_CONTAINS(driver.dialogue().join(u'\n'), toQString("says " + guests[1].token.substr(0, 6)));
        QVERIFY(!driver.session().lineOf(1).labels && !guests[0].traffic.contains("\"labels\""));

        driver.click("invite");
        clickInDialog("takeBackD2");
        QCOMPARE(guests[1].request("api/page").status, 401);
        clickInDialog("closeInvite");
        QVERIFY(driver.staged().isCovered());
    }

    void theDashboardHostsAndShowsWhoIsWhere()
    {
        Driver driver;
        const StudyFolder folder(driver.scratch().path("study"));
        folder.saveStudy(pairStudy({{"groups", {{"on_leaving", "wait"}, {"idle_seconds", 2}}}}));
        driver.window().open(folder.studyFile());
        driver.click("tabWeb");
        driver.click("useProlific");
        driver.fill("/hosting/ways_out/partner_left/code", "C0FFEE");
        driver.click("tabDashboard");
        QVERIFY(!driver.shows("startParticipant"));
        driver.click("hostStudy");
        inDialog<QSpinBox>("port").setValue(0);
        clickInDialog("startHosting");
        const QUrl address(driver.get<QLineEdit>("studyLink").text());
        QCOMPARE(address.host(), "127.0.0.1");
        WebClient first(address, "PROLIFIC_PID=first");
        WebClient second(address, "PROLIFIC_PID=second");
        first.enrol();
        first.goTo("wait");
        QTRY_VERIFY(statusOf(driver, "P001").contains("In the lobby"));
        second.enrol();
        playTogether({&first, &second}, fromTurn(2));
        const bool isFirstSpeaker = first.page()["view"]["seat"] == "speaker";
        const QString speaker = isFirstSpeaker ? "P001" : "P002";
        QTRY_VERIFY(statusOf(driver, speaker).startsWith("Stuck: Has kept the group waiting"));
        VERIFY_CONTAINS(statusOf(driver, isFirstSpeaker ? "P002" : "P001"), "Builder, trial 2 of 2");
        VERIFY_CONTAINS(driver.get<QLabel>("hostSummary").text(), "2 here now · 2 of 12 places taken");

        driver.clickRow("participants", speaker);
        driver.click("lookAtGame");
        const Session& looking = *inDialog("lookedAt").findChild<Session*>();
        const std::size_t before = looking.stepCount();
        Dice dice(Seed{1}, Purpose::Sample);
        QVERIFY((isFirstSpeaker ? first : second).goOn(dice));
        QCOMPARE(looking.stepCount(), before + 1);
        QApplication::activeModalWidget()->close();

        driver.answerDialog("Mark as a dropout");
        driver.click("dropParticipant");
        QCOMPARE(textOf((isFirstSpeaker ? second : first).pageOfKind("end"), "redirect"),
                 "https://app.prolific.com/submissions/complete?cc=C0FFEE");
        QTRY_COMPARE(statusOf(driver, isFirstSpeaker ? "P002" : "P001"), "Partner left");
        driver.answerDialog(driver.scratch().path("pay.csv"));
        driver.click("payments");
        QTRY_VERIFY(driver.bannerText("dashboardBanner").contains("Saved"));
        VERIFY_CONTAINS(toQString(readText(driver.scratch().path("pay.csv"))), ",partner_left,C0FFEE,");
        driver.click("stopHosting");
        QCOMPARE(first.request("").status, 0);
    }
};

TACIT_SUITE(WebWindowTest)

} // namespace tacit::test

#include "web_window_test.moc"
