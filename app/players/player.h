#pragma once

#include "game/game.h"
#include "models/chat_client.h"

#include <QObject>

namespace tacit {

/// Marks a request, so that a late reply to a cancelled one can be dropped.
enum class Tag : quint64 {};

/// This is the interface for whoever sits in a seat: a person, a model or a rule player. A `Match` owns one
/// for each seat. A player gets an observation, never the game, and answers through the event loop.
class Player : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Asks for an action. `acted` or `failed` follows, but never from inside this function.
    virtual void request(Tag tag, const Observation& observation) = 0;
    virtual void cancel() {}

signals:
    void acted(tacit::Tag tag, const tacit::Action& action);
    /// The service failed. This is no move, and the request can be made again.
    void failed(tacit::Tag tag, const tacit::Fault& fault);
    /// Says why the reply is delayed. The reason is empty once the delay is over.
    void delayed(tacit::Tag tag, const std::string& reason);
    void streamed(tacit::Tag tag, const tacit::ModelReply& soFar);
    /// An attempt at a call is over, and belongs in the transcript.
    void called(tacit::Tag tag, const std::vector<tacit::ChatMessage>& messages,
                const tacit::ChatResult& result);
};

} // namespace tacit
