#pragma once

#include "authoring/scenario.h"
#include "games/director/director_game.h"
#include "games/director/state.h"
#include "games/speaker/speaker_game.h"
#include "games/speaker/state.h"
#include "match/match.h"

#include <QScopeGuard>
#include <QTemporaryDir>

namespace tacit::test {

/// A folder that goes with the test. Its name has a space and an accent, as people's folders do.
class Scratch {
public:
    QString path(const QString& name = {}) const
    {
        return m_folder.path() + "/étude 1" + (name.isEmpty() ? "" : "/" + name);
    }
    QString write(const QString& name, const QByteArray& bytes) const;
    /// A copy of a folder of the source tree.
    QString copyOf(const QString& relativePath) const;
    QStringList transcripts() const;

private:
    QTemporaryDir m_folder;
};

QString sourcePath(const QString& relativePath);
/// Empty where the published data is not at hand.
QString sharedDataPath(const QString& relativePath);

/// Pieces in the notation of scenario files.
std::vector<Piece> piecesOf(std::string_view json);
Board wallBoard(std::string_view json);
Board gridBoard(std::string_view json);
director::Setup directorSetup(const Board& goal, const director::Settings& settings = {});

/// Applies automatic events until a seat has the floor or the game is over.
void runToNextSeat(Game& game);
/// The awaited seat acts. Returns the last event.
Event act(Game& game, const Action& action);
/// A legal choice, though often a bad or an impossible move.
Action randomAction(const Game& game, Dice& dice);
/// With no files and no event loop.
Game playedByRules(const Setup& setup, AskPolicy policy = AskPolicy::Rational);
/// Plays on until the match ends, is interrupted, pauses or waits for a person.
void runUntilStill(Match& match);
/// Acts for whichever person is awaited. Returns why the action was not taken, if it was not.
std::optional<std::string> offer(Match& match, const Action& action);
std::unique_ptr<Match> playOut(const GameRequest& request, const QString& folder);

/// The message of the InputError that the call throws, or nothing if it throws none.
QString inputErrorOf(const std::function<void()>& call);

/// Runs the work as if the disk were full once a file has that size. False where the system has no such
/// limit.
bool withFilesLimitedTo(qint64 bytes, const std::function<void()>& work);

struct Finished {
    int status = -1;
    QString out;
    QString err;
};
/// What a program is denied. It has an effect on Linux only.
struct Confinement {
    std::optional<qint64> memoryBytes;
    std::optional<qint64> fileBytes;
    /// Even root then cannot write where its permissions say so.
    bool obeysPermissions = false;
};
/// Runs one of the project's programs, or one with a whole path, while this one's event loop goes on serving.
Finished runProgram(const QString& name, const QStringList& arguments, const Confinement& confinement = {});

template <class Part>
QByteArray complaintUnlessFound(const QString& text, const Part& part)
{
    return text.contains(part) ? QByteArray() : "not found in: " + text.toUtf8();
}

} // namespace tacit::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QByteArray complaint = ::tacit::test::complaintUnlessFound(text, part);                        \
        QVERIFY2(complaint.isEmpty(), complaint.constData());                                                \
    } while (false)
