#pragma once

#include <cstring>
#include <vector>

#include "core/reference/transfer.hpp"

namespace glproof::probes::cells {

using reference::Bytes;

template <class Item>
Bytes bytes_of(const std::vector<Item>& items) {
  Bytes bytes(items.size() * sizeof(Item));
  std::memcpy(bytes.data(), items.data(), bytes.size());
  return bytes;
}

/// Writes a value at an offset, and lengthens `bytes` with zeros if it must.
template <class Value>
void put(Bytes& bytes, std::size_t offset, const Value& value) {
  if (bytes.size() < offset + sizeof value) bytes.resize(offset + sizeof value);
  std::memcpy(&bytes[offset], &value, sizeof value);
}

}  // namespace glproof::probes::cells
