#pragma once

#include "labels/reader_reply.h"

/// The parts of a reader's reply that belong to one world. The readers throw InputError.
namespace tacit::reply {

/// Each gives the schema of its own fields, by name.
Json wallFields();
Json gridFields(const Board& board);
void readWall(const JsonNode& reply, const Hearing& hearing, Statements& read);
void readGrid(const JsonNode& reply, const Hearing& hearing, Statements& read);

Json objectOf(const Json& fields);
Json listOf(const Json& item);
Json typed(const char* type);
template <class Names>
Json oneOf(const Names& names)
{
    return {{"type", "string"}, {"enum", names}};
}
/// The colors, and a word for none.
Json colorOr(std::string_view none);

/// Nothing for null, and for the word that stands for none.
std::optional<Color> colorIn(const JsonNode& parent, const std::string& key);
/// Where a quotation lies, whatever its case, spacing and kind of apostrophe.
std::optional<TextSpan> findQuotation(std::string_view quotation, std::string_view text);
/// The same, for one that must be there.
TextSpan quotationIn(const JsonNode& node, std::string_view text);

} // namespace tacit::reply
