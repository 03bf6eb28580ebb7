// The memory budget. Whatever can grow past the size of the board asks here before it grows.
#pragma once

#include <cstddef>

namespace tempter {

/// What is left of one board's budget, in bytes.
struct Memory {
    std::size_t left = 0;
};

/// Bytes reserved from the budget. The destructor gives them back.
class Lease {
public:
    explicit Lease(Memory& memory) : memory_(&memory) {}
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() { memory_->left += held_; }

    /// Takes `bytes` more, if there are that many.
    [[nodiscard]] bool take(std::size_t bytes) {
        if (bytes > memory_->left) return false;
        memory_->left -= bytes;
        held_ += bytes;
        return true;
    }

    /// Requires that the lease holds `bytes`.
    void give_back(std::size_t bytes) {
        memory_->left += bytes;
        held_ -= bytes;
    }

private:
    Memory* memory_;
    std::size_t held_ = 0;
};

} // namespace tempter
