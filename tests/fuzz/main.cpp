// libFuzzer's way in. TACIT_FUZZ names the parser, and the first argument is the corpus.
#include "base/json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "fuzz/parsers.h"
#include "fuzz/seeds.h"
#include "games/games.h"
#include "world/dice.h"

#include <fmt/format.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryDir>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace tacit::test {
namespace {

const Parser& chosenParser()
{
    static const Parser& parser = parsers().at(qgetenv("TACIT_FUZZ").toStdString());
    return parser;
}

void collect(Json& value, std::vector<Json*>& all)
{
    all.push_back(&value);
    if (value.is_structured()) {
        std::ranges::for_each(value, [&](Json& part) { collect(part, all); });
    }
}

void changeOneValue(Json& json, Dice& dice)
{
    static const Json odd =
        Json::parse(R"([null,true,"",[],{},-1,0,1,2,3,9,10000,2147483647,-2147483648,1e300,0.5,
        "builder","speaker","D1","director","dialogue","question","answer","confirmation","failed","moved"])");
    std::vector<Json*> all;
    collect(json, all);
    Json& value = *dice.pick(all);
    if (value.is_structured() && !value.empty() && dice.chance(70)) {
        const auto part = std::next(value.begin(), dice.between(0, static_cast<int>(value.size()) - 1));
        value.is_array() && dice.chance(50) ? value.push_back(Json(*part)) : void(value.erase(part));
    } else {
        value = dice.chance(70) ? dice.pick(odd) : Json(*dice.pick(all));
    }
}

/// Most changes of bytes leave no JSON and no English, and so never get past the first check.
std::string withMeaningfulChange(const std::string& text, Dice& dice)
{
    if (auto whole = parseJson(text)) {
        changeOneValue(*whole, dice);
        return dumpJson(*whole);
    }
    const auto views = split(text, '\n');
    std::vector<std::string> lines(views.begin(), views.end());
    std::string& line = lines[dice.between(0, static_cast<int>(lines.size()) - 1)];
    const std::size_t brace = std::min(line.find('{'), line.size());
    if (lines.size() > 1 && dice.chance(15)) {
        line = dice.chance(50) ? "" : dice.pick(lines);
    } else if (auto json = parseJson(line.substr(brace))) {
        changeOneValue(*json, dice);
        line = line.substr(0, brace) + dumpJson(*json);
    } else {
        static const std::vector<std::string> words = wordsToTry();
        line.insert(std::min(line.find(' ', dice.between(0, static_cast<int>(line.size()))), line.size()),
                    " " + dice.pick(words));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace
} // namespace tacit::test

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace tacit;
    static const QCoreApplication application(*argc, *argv);
    registerGames();
    static const QTemporaryDir settings;
    qputenv("TACIT_CONFIG_DIR", settings.path().toUtf8());
    if (const QString corpus = QCoreApplication::arguments().value(1); QFileInfo(corpus).isDir()) {
        int number = 0;
        for (const std::string& seed : test::chosenParser().seeds()) {
            saveText(QString("%1/seed-%2").arg(corpus).arg(++number), seed);
        }
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed)
{
    tacit::Dice dice(tacit::Seed{seed}, tacit::Purpose::Sample);
    if (dice.chance(40)) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    const std::string changed =
        tacit::test::withMeaningfulChange({data, data + size}, dice).substr(0, maxSize);
    std::ranges::copy(changed, data);
    return changed.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    tacit::test::chosenParser().read({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
