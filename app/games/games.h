#pragma once

namespace tacit {

/// Makes the games that come with Tacit known. Every program calls it first.
void registerGames();

} // namespace tacit
