#include "base/digest.h"
#include "labels/label_score.h"
#include "language/grammar/english.h"
#include "library/game_folder.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

/// The grammar on natural speech.
class CorpusTest : public QObject {
    Q_OBJECT

    LabelScore m_score;
    std::string m_verdicts;

private slots:
    void initTestCase()
    {
        for (const KnownCase& known : readKnownCases(sourcePath("tests/corpus/learned.jsonl"))) {
            const LabelledReading read = labelByGrammar(known.situation, englishLexicon());
            m_score.add(known, read.labels, &read.statements);
            for (const Maxim maxim : allOf<Maxim>()) {
                m_verdicts += fmt::format("{} {}\n", nameOf(read.labels[maxim].value),
                                          listed(read.labels[maxim].kinds));
            }
        }
    }

    void itsScoreDoesNotFall() const
    {
        QCOMPARE(m_score.right.total, 2560);
        QVERIFY(m_score.cleanWithFlout.value() <= 0.005);
        QVERIFY(m_score.floutedIsRight.value() >= 0.97);
        QVERIFY(m_score.floutsKept.value() <= 0.015);
        QVERIFY(m_score.floutsCaught.value() >= 0.65);
        QVERIFY(m_score.cleanKept.value() >= 0.74);
        QVERIFY(m_score.firstReadingIsRight.value() >= 0.82);
    }

    /// If the verdicts change and the name does not, raise `grammarVersion` before you write in the new
    /// values.
    void otherLabelsComeUnderAnotherName()
    {
        QCOMPARE(LabelSource::rules().annotator + " " + digestOf(m_verdicts, 8), "rules-3-722702 111fecdd");
    }

    void theGamesThatComeWithTacitHaveItsLabels()
    {
        GameFolder folder = scanFolder(sourcePath("scenarios"));
        QVERIFY(!folder.games.empty());
        for (const GameListing& game : folder.games) {
            QVERIFY2(folder.labelsOf(game.id).whole(LabelSource::rules(), game.id.utterance(1)),
                     qPrintable(game.path));
        }
    }
};

TACIT_SUITE(CorpusTest)

} // namespace tacit::test

#include "corpus_test.moc"
