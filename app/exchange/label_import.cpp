#include "exchange/label_import.h"

#include "base/setting.h"
#include "base/text_file.h"

#include <QFileInfo>

namespace tacit {
namespace {

using Rows = std::map<std::tuple<LabelSource, std::string, Dimension>, LabelRecord>;

LabelSource knownAs(const LabelSource& source, const GameLabels& held)
{
    const auto known = held.sources(source.source);
    const auto same = std::ranges::find_if(known, [&](const LabelSource& other) {
        return toQString(other.annotator).compare(toQString(source.annotator), Qt::CaseInsensitive) == 0;
    });
    return same == known.end() ? source : *same;
}

/// Whether an imported label should replace the one held. Board cells are not compared, since a table of
/// labels has none, and an older export must not undo later work.
bool isNews(const LabelRecord& record, const LabelRecord* held)
{
    if (held == nullptr) {
        return true;
    }
    Label given = *record.label;
    given.cells = held->label ? held->label->cells : given.cells;
    return (given != held->label || record.blind != held->blind) &&
           !(record.time.isValid() && record.time < held->time);
}

int save(const Rows& rows, const GameListing& game, GameFolder& folder)
{
    const GameLabels held = folder.labelsOf(game.id);
    std::map<LabelSource, std::vector<LabelRecord>> fresh;
    int count = 0;
    for (auto [key, record] : rows) {
        const LabelSource source = knownAs(std::get<LabelSource>(key), held);
        const LabelRecord* before = held.record(source, record.utteranceId, record.dimension);
        if (isNews(record, before)) {
            record.time = record.time.isValid() ? record.time : QDateTime::currentDateTimeUtc();
            record.time = before != nullptr ? std::max(record.time, before->time.addMSecs(1)) : record.time;

            fresh[source].push_back(std::move(record));
            ++count;
        }
    }
    // An adjudicator's ruling also rests on the labels that are imported with it, so its basis is taken after
    // those are added.
    GameLabels after = held;
    for (const auto& [source, records] : fresh) {
        std::ranges::for_each(records,
                              [&, &own = source](const LabelRecord& record) { after.put(own, record); });
    }
    for (auto& [source, records] : fresh) {
        for (LabelRecord& record : records) {
            record.basis = source.source == LabelSource::adjudication
                               ? after.basisOf(record.utteranceId, record.dimension)
                               : "";
        }
        LabelWriter writer(QFileInfo(game.path).path(), game.id, source);
        writer.write(records, Durability::Synced);
        writer.confirm();
        folder.labelFiles[game.id] << writer.path();
    }
    return count;
}

} // namespace

int importLabels(const QString& path, const std::vector<LabelRow>& rows, GameFolder& folder)
{
    std::map<std::string, const GameListing*> games;
    for (const GameListing& game : folder.games) {
        games[lowercased(game.id.text)] = &game;
    }
    std::map<const GameListing*, Rows> byGame;
    for (const LabelRow& row : rows) {
        const std::string id = lowercased(row.record.utteranceId);
        const std::size_t mark = id.rfind(":u");
        const auto game = games.find(id.substr(0, mark));
        const int number = mark == std::string::npos ? 0 : parseNumber<int>(id.substr(mark + 2)).value_or(0);
        const auto refuse = [&](const std::string& cause) {
            folder.errors.emplace_back(InputError(path, row.place, cause).what());
        };
        if (!row.record.label) {
            refuse(labelFromValue(row.record.dimension, row.category).error());
        } else if (game == games.end() || number < 1 || number > game->second->utterances) {
            refuse(fmt::format("the folder has no utterance \"{}\"", shortened(row.record.utteranceId, 80)));
        } else {
            LabelRecord record = row.record;
            record.utteranceId = game->second->id.utterance(number);
            byGame[game->second][{row.source, record.utteranceId, record.dimension}] = record;
        }
    }
    std::set<std::string_view> unknown;
    for (const LabelRow& row : rows) {
        if (!knownDimension(row.record.dimension.name())) {
            unknown.insert(row.record.dimension.name());
        }
    }
    if (!unknown.empty() && !byGame.empty()) {
        folder.warnings.emplace_back(InputError(path, "",
                                                fmt::format("the codebook has no dimension {}. The labels "
                                                            "are kept, and count in agreement and exports",
                                                            listed(unknown)))
                                         .what());
    }
    int count = 0;
    for (const auto& [game, own] : byGame) {
        count += save(own, *game, folder);
    }
    return count;
}

} // namespace tacit
