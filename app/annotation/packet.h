#pragma once

#include "annotation/queue.h"
#include "annotation/sample.h"

namespace tacit {

inline const QString packetSuffix = ".tacit-packet.json";

/// A packet is one file that takes a sample of utterances to an annotator, and brings their labels back.
struct Packet {
    std::string id;
    std::string annotator;
    Codebook codebook;
    Workload utterances;
    /// Each game ends at its last sampled utterance, and holds no players' names, model calls or briefs.
    std::vector<Transcript> games;
    /// The text of each of the annotator's label files.
    std::vector<std::string> labels;
    /// The settings of the sample that this packet is part of. They are kept only for the record.
    Json sample;

    /// Throws InputError.
    static Packet read(const QString& path);
    std::size_t size() const;
    /// Throws StorageError.
    void save(const QString& path) const;
};

/// Writes a packet for each annotator, and returns their paths. Throws InputError or StorageError.
QStringList writePackets(const GameFolder& folder, const SampleRequest& request, const QString& outFolder);
/// Unpacks the packet into the settings folder, where the annotator's work is kept between annotation
/// sessions, and returns its queue. Throws InputError or StorageError.
LabellingQueue openPacket(const Packet& packet);
/// Returns the packet with the labels that have been given to it on this computer.
Packet withWorkDone(Packet packet);
/// Puts the texts of label files beside their games, keeping all that is there. Returns how many were new or
/// had grown. Labels of a game that is not in the folder are named in its errors. Throws StorageError.
int mergeLabelFiles(const std::vector<std::string>& texts, const QString& source, GameFolder& folder);

} // namespace tacit
