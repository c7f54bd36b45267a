#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace tacit::test {

/// A way into the program for bytes from outside.
struct Parser {
    /// Reads the bytes and uses what it read. Returns whether they were accepted. Bad input is refused, so
    /// anything that it throws is a fault.
    std::function<bool(std::string_view)> read;
    /// Inputs that it accepts, for a fuzzer to start from.
    std::function<std::vector<std::string>()> seeds;
};

const std::map<std::string, Parser>& parsers();

} // namespace tacit::test
