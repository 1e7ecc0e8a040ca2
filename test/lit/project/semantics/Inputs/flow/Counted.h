#pragma once

namespace flow {
namespace detail {
struct GridTypeStorage;
} // namespace detail

struct Counted : mlir::Type {
  using Type::Type;
  int64_t getCount() const;
};
} // namespace flow
