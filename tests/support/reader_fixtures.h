#pragma once

#include "support/mock_service.h"

namespace tacit::test {

bool isForReader(const MockService::Request& request);
/// A reader's reply with these fields, and nothing to remark.
std::string readerReply(std::string_view fields);
/// For the speaker game: a stack in the middle square, quoting these words.
std::string stackReply(std::string_view words, std::string_view color, int count);
/// What a faultless reader would say of a case of the shipped check. It is made from the case's known answer,
/// so it tests the checking and shows nothing about any model.
std::string answerToCheck(const MockService::Request& request);

} // namespace tacit::test
