#pragma once

#include <string>
#include <vector>

/// Good input for each parser.
namespace tacit::test {

using Seeds = std::vector<std::string>;

Seeds utteranceSeeds();
Seeds readerSeeds();
Seeds replySeeds();
Seeds streamSeeds();
Seeds transcriptSeeds();
Seeds labelSeeds();
Seeds scenarioSeeds();
Seeds importSeeds();
Seeds documentSeeds();
Seeds requestSeeds();
Seeds deedSeeds();

/// Words and marks that a parser may be looking for, which a fuzzer could hardly guess.
std::vector<std::string> wordsToTry();

} // namespace tacit::test
