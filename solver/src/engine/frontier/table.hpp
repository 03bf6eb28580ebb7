// The states of one node of the decomposition, each with a value that sums up all the ways of reaching it.
#pragma once

#include "core/memory.hpp"
#include "engine/frontier/join.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace tempter {

/// One of 2^`bits` buckets, for `bits` from 0 to 32.
[[nodiscard]] inline std::size_t hash_state(State state, int bits) {
    return static_cast<std::size_t>((((state ^ state >> 29) * 0x9e3779b97f4a7c15) >> 32) >> (32 - bits));
}

template <class Value>
struct Table {
    std::vector<State> states;
    std::vector<Value> values;
    std::uint32_t reduced_size = 0; ///< Its size, or that of a table below it, when last shrunk to representatives.
    std::size_t bytes = 0;          ///< What it has taken from the lease.

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states.size()); }

    /// The value of `finished`, which comes first if it is there at all.
    [[nodiscard]] const Value* whole_paths() const {
        return !states.empty() && states.front() == finished ? &values.front() : nullptr;
    }
};

/// Fills a table in batches that share no state, so that the index of one batch stays in the cache.
template <class Value>
class TableBuilder {
public:
    TableBuilder(Table<Value>& table, Lease& lease) : table_(&table), lease_(&lease) {}
    TableBuilder(const TableBuilder&) = delete;
    TableBuilder& operator=(const TableBuilder&) = delete;
    ~TableBuilder() { lease_->give_back(index_bytes_); }

    void begin_batch() { batch_ = table_->size(); }

    /// The value of this state, empty at first. Null if memory has run out.
    Value* find_or_add(State state) {
        if (state == finished) return &whole_paths_;
        if (2 * (table_->size() - batch_) >= index_.size() && !grow_index()) return nullptr;
        std::uint32_t& slot = slot_of(state);
        if (slot <= batch_) {
            if (table_->size() == capacity_ && !reserve(capacity_ + capacity_ / 2 + 4)) return nullptr;
            table_->states.push_back(state);
            table_->values.emplace_back();
            slot = table_->size();
        }
        return &table_->values[slot - 1];
    }

    /// Leases the memory that a value has allocated. Returns false if there is not enough.
    [[nodiscard]] bool charge(std::size_t bytes) {
        if (!lease_->take(bytes)) return false;
        table_->bytes += bytes;
        return true;
    }

    /// Ends the table. Returns false if memory has run out.
    [[nodiscard]] bool close() {
        if (!reserve(table_->size() + (whole_paths_.empty() ? 0 : 1))) return false;
        if (whole_paths_.empty()) return true;
        table_->states.insert(table_->states.begin(), finished);
        table_->values.insert(table_->values.begin(), std::move(whole_paths_));
        return true;
    }

private:
    static constexpr std::size_t entry_bytes = sizeof(State) + Value::inline_bytes;

    /// A slot holds an entry's number plus 1. One that points before the batch is empty, so none is ever cleared.
    std::uint32_t& slot_of(State state) {
        std::size_t at = hash_state(state, index_bits_);
        while (index_[at] > batch_ && table_->states[index_[at] - 1] != state) at = (at + 1) & (index_.size() - 1);
        return index_[at];
    }

    bool grow_index() {
        index_bits_ += 2;
        const std::size_t bytes = sizeof(std::uint32_t) << index_bits_;
        if (!lease_->take(bytes)) return false;
        index_bytes_ += bytes;
        index_.assign(std::size_t{1} << index_bits_, 0);
        for (std::uint32_t entry = batch_; entry < table_->size(); ++entry) slot_of(table_->states[entry]) = entry + 1;
        return true;
    }

    /// While the entries move, the old arrays and the new both exist.
    bool reserve(std::uint32_t capacity) {
        if (!charge(entry_bytes * capacity)) return false;
        move_to_capacity(table_->states, capacity);
        move_to_capacity(table_->values, capacity);
        lease_->give_back(entry_bytes * capacity_);
        table_->bytes -= entry_bytes * capacity_;
        capacity_ = capacity;
        return true;
    }

    template <class Item>
    static void move_to_capacity(std::vector<Item>& items, std::uint32_t capacity) {
        std::vector<Item> moved;
        moved.reserve(capacity);
        moved.assign(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
        items.swap(moved);
    }

    Table<Value>* table_;
    Lease* lease_;
    Value whole_paths_;
    std::uint32_t capacity_ = 0;
    std::uint32_t batch_ = 0; ///< The first entry of the batch.
    std::vector<std::uint32_t> index_;
    int index_bits_ = 3;
    std::size_t index_bytes_ = 0;
};

} // namespace tempter
