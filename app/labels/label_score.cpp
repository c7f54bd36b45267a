#include "labels/label_score.h"

#include "labels/situation_file.h"
#include "language/statements/readings.h"
#include "world/world_json.h"

namespace tacit {

std::vector<KnownCase> readKnownCases(const QString& path)
{
    std::vector<KnownCase> cases;
    std::vector<std::string> errors;
    readSituations(path, errors, [&](const NamedSituation& named) {
        KnownCase known{named.situation};
        for (const Maxim maxim : allOf<Maxim>()) {
            if (const auto verdict = named.line["expect"].find(std::string(nameOf(maxim)))) {
                known.expected[maxim] = verdict->as<Verdict>();
            }
        }
        if (const auto built = named.line.find("built")) {
            known.built = recordedBoardFrom(built, named.situation.world);
        }
        cases.push_back(std::move(known));
    });
    if (!errors.empty()) {
        throw InputError(errors.front());
    }
    if (cases.empty()) {
        throw InputError(path, "", "the file holds no situations");
    }
    return cases;
}

void LabelScore::add(const KnownCase& known, const MaximLabels& labels, const Statements* statements)
{
    bool isClean = known.expected.size() == allOf<Maxim>().size();
    bool isRight = true;
    bool anyFlouted = false;
    for (const auto& [maxim, expected] : known.expected) {
        const Verdict given = labels[maxim].value;
        isClean = isClean && expected == Verdict::Kept;
        isRight = isRight && given == expected;
        anyFlouted = anyFlouted || given == Verdict::Flouted;
        if (given == Verdict::Flouted) {
            floutedIsRight.add(given == expected);
            m_f1[maxim].add(given == expected);
        }
        if (expected == Verdict::Flouted) {
            floutsCaught.add(given == expected);
            floutsKept.add(given == Verdict::Kept);
            m_f1[maxim].add(given == expected);
        }
    }
    if (isClean) {
        cleanWithFlout.add(anyFlouted);
        cleanKept.add(isRight);
    }
    if (isClean && known.built && statements != nullptr) {
        const Readings read = readingsOf(*statements, known.situation.board);
        const bool isMeant = !read.readings.empty() && read.readings.front().board == *known.built;
        firstReadingIsRight.add(isMeant);
        isRight = isRight && isMeant;
    }
    right.add(isRight);
}

double LabelScore::meanF1() const
{
    double sum = 0;
    for (const auto& [maxim, share] : m_f1) {
        sum += share.value();
    }
    return m_f1.empty() ? 0 : sum / static_cast<double>(m_f1.size());
}

} // namespace tacit
