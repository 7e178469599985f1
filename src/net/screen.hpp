#pragma once

#include <enet/enet.h>

namespace vantage::net {

/// How many reliable messages a trusted link may have waiting for a lost one.
inline constexpr int max_messages_ahead = 512;

/// Whether ENet should be given the datagram that a host has just received.
///
/// ENet's own limits count the bytes of payloads alone. A fragment of one byte can make it allocate 128 KiB, and empty
/// packets that are out of order cost nothing by its count, and pile up. We send neither, so we let neither in.
bool passes_screen(const ENetHost& host);

}  // namespace vantage::net
