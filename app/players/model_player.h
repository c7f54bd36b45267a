#pragma once

#include "models/prompt_book.h"
#include "players/player.h"

namespace tacit {

/// The action in a reply, if the observing seat may take it. The error says what is wrong, for a reminder.
tl::expected<Action, std::string> actionInReply(std::string_view reply, const Observation& observation);

/// Prompts a model, or a script that stands in for one. A reply that cannot be read gets one reminder.
class ModelPlayer : public Player {
    Q_OBJECT
public:
    ModelPlayer(std::unique_ptr<ChatClient> client, PromptBook book, std::optional<director::Persona> persona,
                QObject* parent = nullptr);

    void request(Tag tag, const Observation& observation) override;
    void cancel() override { m_client->cancel(); }

private:
    void receive(const ChatResult& result);

    std::unique_ptr<ChatClient> m_client;
    PromptBook m_book;
    std::optional<director::Persona> m_persona;
    Tag m_tag{};
    /// The request that has not led to an action yet.
    std::optional<Observation> m_observation;
    std::vector<ChatMessage> m_messages;
    bool m_reminded = false;
};

} // namespace tacit
