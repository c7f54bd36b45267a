#include "annotation/packet.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/storage.h"
#include "base/text_file.h"

#include <QDir>
#include <QRegularExpression>

namespace tacit {
namespace {

constexpr std::string_view packetFormat = "tacit-packet";

Transcript blinded(const Transcript& whole, int lastUtterance)
{
    Header header = whole.header;
    header.seats.clear();
    header.prompts.clear();
    header.fork.reset();
    header.experiment.reset();
    header.study.reset();
    header.origin = Origin{"packet", "a packet"};
    header.setup = header.game().blinded(header.setup);
    Transcript cut{{}, header, {}, Game(header.setup)};
    for (const Entry& entry : whole.entries) {
        if (const auto* event = std::get_if<Event>(&entry.content);
            event != nullptr && cut.game.utteranceCount() < lastUtterance) {
            Event shown = *event;
            // An imported column may hold a condition, or someone's label.
            if (auto* said = std::get_if<Utterance>(&shown)) {
                said->columns.clear();
            }
            cut.game.apply(shown);
            // Pauses would tell a person from a model.
            cut.entries.push_back({header.started, shown});
        }
    }
    return cut;
}

/// The folder is named by a digest, so that nothing in a packet chooses where it is unpacked.
QString workFolderOf(const Packet& packet)
{
    return packetsFolder() + "/" + toQString(digestOf(packet.id + "\n" + packet.annotator, 16));
}

/// Saves a label file, and returns whether that added anything. Label files only grow, so a copy that
/// continues the saved one extends it. Copies that went on differently are kept side by side.
bool keepLabelFile(const std::string& text, const LabelFile& file, const QString& folder)
{
    for (const std::string& writer : {file.writer, digestOf(text, 12)}) {
        const QString path = QDir(folder).filePath(labelFileName(file.game, file.source, writer));
        const std::string held = QFileInfo::exists(path) ? readText(path) : "";
        if (held.starts_with(text)) {
            return false;
        }
        if (text.starts_with(held)) {
            appendForGood(path, std::string_view(text).substr(held.size()));
            return true;
        }
    }
    return false;
}

} // namespace

std::size_t Packet::size() const
{
    std::size_t count = 0;
    for (const auto& [game, numbers] : utterances) {
        count += numbers.size();
    }
    return count;
}

Packet Packet::read(const QString& path)
{
    const JsonFile document(path, packetFormat);
    const JsonNode root = document.root();
    Packet packet{root["id"].text(), root["annotator"].text(), Codebook::from(root["codebook"])};
    packet.sample = root["sample"].json();
    for (const JsonNode& node : root["games"].items()) {
        const Transcript& game = packet.games.emplace_back(parseTranscript(path, node["transcript"].text()));
        for (const JsonNode& number : node["utterances"].items()) {
            packet.utterances[game.header.id].insert(number.integer(1, game.game.utteranceCount()));
        }
    }
    for (const JsonNode& node : root.itemsOr("labels")) {
        const LabelFile file = parseLabelFile(path, node.text());
        if (file.source.source != LabelSource::human || file.source.annotator != packet.annotator ||
            !packet.utterances.contains(file.game) || !file.warnings.empty() ||
            !node.text().ends_with('\n')) {
            node.fail("these are not whole labels by this packet's annotator for one of its games");
        }
        packet.labels.push_back(node.text());
    }
    if (packet.size() == 0 || trimmed(packet.annotator).empty()) {
        root.fail("a packet needs an annotator and at least one utterance");
    }
    return packet;
}

void Packet::save(const QString& path) const
{
    Json json{{"format", packetFormat},       {"version", 1},     {"id", id},        {"annotator", annotator},
              {"codebook", toJson(codebook)}, {"sample", sample}, {"labels", labels}};
    for (const Transcript& game : games) {
        json["games"].push_back({{"utterances", utterances.at(game.header.id)}, {"transcript", game.text()}});
    }
    saveText(path, journalLine("format", std::move(json)));
}

QStringList writePackets(const GameFolder& folder, const SampleRequest& request, const QString& outFolder)
{
    static const QRegularExpression unsafe(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption);
    const std::vector<Workload> assignments = drawSample(folder, request);
    QStringList paths;
    for (std::size_t index = 0; index < assignments.size(); ++index) {
        Packet packet{.annotator = onOneLine(trimmed(request.annotators[index])),
                      .codebook = Codebook::current(),
                      .utterances = assignments[index],
                      .sample = {{"seed", static_cast<std::uint64_t>(request.seed)},
                                 {"size", request.size},
                                 {"overlap_percent", request.overlapPercent},
                                 {"annotators", request.annotators.size()},
                                 {"among", request.filter.text()}}};
        // A packet with other dimensions is other work.
        std::string identity =
            packet.annotator + (packet.codebook.version.starts_with("lab-") ? packet.codebook.version : "");
        for (const GameListing& game : folder.games) {
            if (const auto own = packet.utterances.find(game.id); own != packet.utterances.end()) {
                packet.games.push_back(blinded(game.read(), *own->second.rbegin()));
                identity += game.id.text + dumpJson(own->second);
            }
        }
        packet.id = digestOf(identity, 8);
        paths.push_back(pathInside(outFolder, toQString(packet.annotator).replace(unsafe, "_").left(40) +
                                                  "-" + toQString(packet.id) + packetSuffix));
        // The same packet may be there already, and may have come back with labels.
        if (!QFileInfo::exists(paths.back())) {
            packet.save(paths.back());
        }
    }
    return paths;
}

LabellingQueue openPacket(const Packet& packet)
{
    const QString work = workFolderOf(packet);
    for (const Transcript& game : packet.games) {
        saveText(QDir(work).filePath(toQString(game.header.id.text) + transcriptSuffix), game.text());
    }
    GameFolder folder = scanFolder(work);
    if (mergeLabelFiles(packet.labels, work, folder) > 0) {
        folder = scanFolder(work);
    }
    LabellingQueue queue =
        queueFor(std::move(folder), LabellingMode::Blind, packet.annotator, {}, {}, packet.codebook);
    std::erase_if(queue.items, [&](const QueueItem& item) {
        const auto own = packet.utterances.find(queue.folder.games[item.game].id);
        return own == packet.utterances.end() || !own->second.contains(item.utterance);
    });
    return queue;
}

Packet withWorkDone(Packet packet)
{
    GameFolder folder;
    findGameFiles(workFolderOf(packet), folder);
    packet.labels.clear();
    for (const auto& [game, files] : folder.labelFiles) {
        for (const QString& path : files) {
            // A line that a crash cut short was never confirmed.
            const std::string text = readText(path);
            if (const std::size_t end = text.rfind('\n'); end != std::string::npos) {
                packet.labels.push_back(text.substr(0, end + 1));
            }
        }
    }
    return packet;
}

int mergeLabelFiles(const std::vector<std::string>& texts, const QString& source, GameFolder& folder)
{
    int merged = 0;
    for (const std::string& text : texts) {
        const LabelFile file = parseLabelFile(source, text);
        const auto game = std::ranges::find(folder.games, file.game, &GameListing::id);
        if (game == folder.games.end()) {
            folder.errors.emplace_back(
                InputError(source, "game " + file.game.text,
                           "this game is not in the folder, so its labels were not merged")
                    .what());
        } else {
            merged += static_cast<int>(keepLabelFile(text, file, QFileInfo(game->path).path()));
        }
    }
    return merged;
}

} // namespace tacit
