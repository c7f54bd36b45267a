#pragma once

#include "match/session.h"

namespace tacit {

/// Shows a game on a screen that all its players can see: the board and what is said aloud, and nothing that
/// only one seat knows.
class TableSession : public Session {
    Q_OBJECT
public:
    explicit TableSession(const std::shared_ptr<Match>& match, QObject* parent = nullptr);

    SeatView view() const override;
    DialogueLine lineOf(std::size_t step) const override;
};

} // namespace tacit
