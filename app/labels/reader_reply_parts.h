#pragma once

#include "labels/reader_reply.h"

/// These functions describe and parse the parts of a model reader's reply that differ between the wall world
/// and the grid worlds. The parsing functions throw InputError.
namespace tacit::reply {

/// Each of these two returns the JSON Schemas of its world's fields, by field name.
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
/// Returns a schema that allows any color, or the word `none`.
Json colorOr(std::string_view none);

/// Reads a color field. Returns nothing if it is absent, null, "none" or "unsaid".
std::optional<Color> colorIn(const JsonNode& parent, const std::string& key);
/// Finds a quotation in the text, ignoring differences in case, spacing and kind of apostrophe.
std::optional<TextSpan> findQuotation(std::string_view quotation, std::string_view text);
/// Like `findQuotation`, but throws InputError if the quotation is not in the text.
TextSpan quotationIn(const JsonNode& node, std::string_view text);

} // namespace tacit::reply
