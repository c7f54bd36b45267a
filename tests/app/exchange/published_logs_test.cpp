#include "base/text_file.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "stats/coefficients.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <numeric>

namespace tacit::test {

class PublishedLogsTest : public QObject {
    Q_OBJECT

    /// The case as a table of labels, with a row for each rating.
    static QByteArray tableOf(const Json& known)
    {
        const std::string stat = known["stat"];
        Json items = stat.starts_with("cohen") ? Json::array() : known["data"];
        for (std::size_t a = 0; stat.starts_with("cohen") && a < known["data"].size(); ++a) {
            for (std::size_t b = 0; b < known["data"].size(); ++b) {
                items.insert(items.end(), known["data"][a][b].get<std::size_t>(), Json{a, b});
            }
        }
        std::string table = "utterance_id,annotator,maxim,value\n";
        const Json cells = items.flatten();
        std::set<Json> members(cells.begin(), cells.end());
        members.erase(Json());
        for (std::size_t item = 0; item < items.size(); ++item) {
            for (std::size_t rater = 0; rater < items[item].size(); ++rater) {
                const Json& rating = items[item][rater];
                if (!rating.is_array()) {
                    table += fmt::format("i{},r{},quantity,{}\n", item, rater,
                                         rating.is_null() ? "" : dumpJson(rating));
                    continue;
                }
                std::size_t maxim = 0;
                for (const Json& member : members) {
                    table += fmt::format("i{},r{},{},{}\n", item, rater, nameOf(allOf<Maxim>().at(maxim++)),
                                         std::ranges::count(rating, member) > 0 ? "flouted" : "kept");
                }
            }
        }
        return QByteArray::fromStdString(table);
    }

private slots:
    void initTestCase()
    {
        if (sharedDataPath("agreement.json").isEmpty()) {
            QSKIP("The published data is not here. TACIT_SHARED_DATA names its folder.");
        }
    }

    void everyKnownAgreementFigureMatches()
    {
        const Scratch scratch;
        const std::map<std::string, std::string> places{
            {"cohen_kappa", "/maxims/quantity/pairs/0/cohen_kappa"},
            {"fleiss_kappa", "/maxims/quantity/fleiss_kappa"},
            {"alpha_nominal", "/maxims/quantity/alpha"},
            {"alpha_masi", "/overall/alpha_masi"}};
        const Json cases = Json::parse(readText(sharedDataPath("agreement.json")));
        QVERIFY(cases.size() > 5);
        for (const Json& known : cases) {
            const std::string stat(split(known["stat"].get_ref<const std::string&>(), ' ').front());
            const auto setOf = [](const Json& members) {
                std::set<std::string> names;
                std::ranges::for_each(members, [&](const Json& member) { names.insert(dumpJson(member)); });
                return names;
            };
            const Json ours =
                stat == "masi_distance"
                    ? Json(masiDistance(setOf(known["data"][0]), setOf(known["data"][1])))
                    : Json::parse(
                          runProgram("tacit-cli", {"agree", scratch.write("t.csv", tableOf(known)), "--json"})
                              .out.toStdString())
                          .at(Json::json_pointer(places.at(stat)));
            QVERIFY2(known["value"].is_null()
                         ? ours.is_null()
                         : std::abs(ours.get<double>() - known["value"].get<double>()) < 1e-12,
                     dumpJson({known["name"], ours}).c_str());
        }
    }

    void craftLogsGiveTheirOwnScoresAndValidElan()
    {
        const Scratch scratch;
        QStringList logs;
        for (const QFileInfo& file :
             QFileInfo(sharedDataPath("craft/moves.json")).dir().entryInfoList({"log-*.json"})) {
            logs << file.filePath();
        }
        const ImportResult result = importFiles(logs, scratch.path("games"));
        QCOMPARE(result.added.size(), logs.size());
        QVERIFY(result.errors.empty());
        QVERIFY(result.warnings.empty());
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "utterances"), "seat").filter("D").size(),
                 readBytes(sharedDataPath("maxims-real.jsonl")).count('\n'));
        QVERIFY(
            importFiles({sharedDataPath("minecraft-dialogues.json")}, scratch.path("games")).errors.empty());
        importAwkwardDialogue(scratch, scratch.path("games"));
        GameFolder folder = scanFolder(scratch.path("games"));
        exportGames(ExportFormat::Elan, folder, scratch.path("elan"));
        QStringList arguments{"--noout", "--schema", sharedDataPath("EAFv3.0.xsd")};
        for (const QFileInfo& file : QDir(scratch.path("elan")).entryInfoList(QDir::Files)) {
            arguments << file.filePath();
        }
        QCOMPARE(runProgram(QStandardPaths::findExecutable("xmllint"), arguments).err.count(" validates"),
                 std::ssize(folder.games));
    }
};

TACIT_SUITE(PublishedLogsTest)

} // namespace tacit::test

#include "published_logs_test.moc"
