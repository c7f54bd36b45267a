#pragma once

#include "annotation/queue.h"
#include "annotation/sample.h"

namespace tacit {

inline const QString packetSuffix = ".tacit-packet.json";

/// One file that takes a sample to an annotator, and their labels back.
struct Packet {
    std::string id;
    std::string annotator;
    Codebook codebook;
    Workload utterances;
    /// They end at their last sampled utterance, and hold no players' names, model calls or briefs.
    std::vector<Transcript> games;
    /// The text of each of the annotator's label files.
    std::vector<std::string> labels;
    /// The sample that it is part of, for the record.
    Json sample;

    /// Throws InputError.
    static Packet read(const QString& path);
    std::size_t size() const;
    /// Throws StorageError.
    void save(const QString& path) const;
};

/// Writes a packet for each annotator, and returns their paths. Throws InputError or StorageError.
QStringList writePackets(const GameFolder& folder, const SampleRequest& request, const QString& outFolder);
/// Unpacks it in the settings folder, where the work is kept between sittings. Throws InputError or
/// StorageError.
LabellingQueue openPacket(const Packet& packet);
/// The packet with the labels that have been given on this computer.
Packet withWorkDone(Packet packet);
/// Puts the texts of label files beside their games, keeping all that is there. Returns how many were new or
/// had grown. Labels of a game that is not in the folder are named in its errors. Throws StorageError.
int mergeLabelFiles(const std::vector<std::string>& texts, const QString& source, GameFolder& folder);

} // namespace tacit
