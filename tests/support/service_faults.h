#pragma once

#include "support/mock_service.h"

namespace tacit::test {

/// A way in which a service is known to fail.
struct ServiceFault {
    const char* name;
    Protocol protocol;
    MockService::Response response;
    /// A pattern for the kind and the message, under a token cap of 7.
    const char* named;
    bool mayPass = false;
};

const std::vector<ServiceFault>& serviceFaults();

} // namespace tacit::test
