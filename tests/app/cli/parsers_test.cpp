#include "base/journal.h"
#include "base/quick_json.h"
#include "base/settings_json.h"
#include "base/text_file.h"
#include "fuzz/parsers.h"
#include "games/speaker/bwim.h"
#include "models/reply_text.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    /// A fuzzer that started from refused input would test little.
    void everySeedIsAccepted()
    {
        for (const auto& [name, parser] : parsers()) {
            const std::vector<std::string> seeds = parser.seeds();
            QVERIFY2(seeds.size() >= 4, name.c_str());
            for (const std::string& seed : seeds) {
                QVERIFY2(parser.read(seed), seed.substr(0, 200).c_str());
            }
        }
    }

    void bothJsonParsersGiveTheSameValuesAndTypes()
    {
        for (const char* text : {"[0,-1,1.0,1e2,18446744073709551615,-9223372036854775808,true,null]",
                                 R"({"b":1,"a":[],"b":2})", "\"\\ud83e\\uddf1\\u0000é\""}) {
            QCOMPARE(dumpJson(quickJson(text).value()), dumpJson(Json::parse(text)));
        }
        QVERIFY(quickJson("1")->is_number_unsigned());
        QVERIFY(!quickJson("[1,]"));
        QVERIFY(parseJson(std::string(64, '[') + std::string(64, ']')).has_value());
    }

    void timesAreWrittenAndReadAsQtDoes()
    {
        Dice dice(Seed{1}, Purpose::Sample);
        for (int round = 0; round < 200; ++round) {
            const QDateTime time =
                QDateTime::fromMSecsSinceEpoch(qint64{dice.between(-1'000'000'000, 1'000'000'000)} * 9973);
            const Json text = timeText(time);
            QCOMPARE(toQString(text.get<std::string>()), time.toUTC().toString(Qt::ISODateWithMs));
            QCOMPARE(timeFrom({text, "test"}), time);
        }
        VERIFY_CONTAINS(inputErrorOf([] {
                            timeFrom({Json("2026-02-30T09:30:00.000Z"), "test"});
                        }),
                        "expected a time");
    }

    void aSettingMayBeAWholeNumberWithAPoint()
    {
        const Json written = Json::parse(R"({"trials": 6.0, "half": 0.5})");
        const JsonNode node(written, "test");
        QCOMPARE(settingsFrom<speaker::Settings>(node).trials, 6);
        QCOMPARE(settingText(node["half"]), "0.5");
    }

    /// Reading any of these by going back over it would take hours.
    void aLongRunOfOneCharacterIsRead()
    {
        const std::string spaces = "<" + std::string(2'000'000, ' ') + "x>";
        QVERIFY(splitThoughts(spaces).speech == spaces);
        const std::string words = "[" + std::string(1'000'000, 'a');
        QVERIFY(withoutWrapping(toQString(words + std::string(1'000'000, '*'))) == words);
    }
};

TACIT_SUITE(ParsersTest)

} // namespace tacit::test

#include "parsers_test.moc"
