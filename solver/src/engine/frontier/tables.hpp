// Dynamic programming up the decomposition: each node's table is the join of its children's.
#pragma once

#include "core/edge_set.hpp"
#include "core/task.hpp"
#include "engine/frontier/representatives.hpp"
#include "engine/frontier/table.hpp"

#include <numeric>
#include <tuple>

namespace tempter {

/// `Value` is one of those in values.hpp, or `CountPolynomial`.
template <class Value>
class Tables {
public:
    /// Paths can be traced only if every table is kept.
    enum class Keep : std::uint8_t { all, root };

    /// Requires a decomposition no wider than `max_frontier`, which must outlive the tables.
    Tables(const BranchDecomposition& decomposition, Memory& memory, Keep keep)
        : decomposition_(&decomposition), lease_(memory), keep_(keep) {}

    Task fill() {
        out_of_memory_ = !lease_.take(bytes_per_table * decomposition_->nodes.size());
        if (out_of_memory_) co_return;
        tables_.resize(decomposition_->nodes.size());
        for (const int node : decomposition_->bottom_up()) {
            const BranchDecomposition::Node& at = decomposition_->nodes[node];
            if (at.is_leaf()) {
                fill_leaf(node);
                continue;
            }
            co_await fill_by_join(node);
            if (out_of_memory_) co_return;
            if (keep_ == Keep::all) continue;
            for (const int child : {at.left, at.right}) lease_.give_back(std::exchange(tables_[child], {}).bytes);
        }
    }

    [[nodiscard]] bool out_of_memory() const { return out_of_memory_; }

    /// The value of all paths from the start to the door. Requires that `fill` has ended with memory to spare.
    [[nodiscard]] const Value& result() const { return *tables_.back().whole_paths(); }

    /// Sets the edges of one path in `edges`, by going back down the tree. Requires a length in `result()`.
    Task trace(int length, EdgeSet& edges) const {
        std::vector<Goal> goals{{static_cast<int>(tables_.size()) - 1, finished, length}};
        while (!goals.empty()) {
            const Goal goal = goals.back();
            goals.pop_back();
            const BranchDecomposition::Node& node = decomposition_->nodes[goal.node];
            if (goal.length == 0) continue;
            if (node.is_leaf()) {
                edges.toggle(node.edge);
            } else {
                co_await split(goal, goals);
            }
        }
    }

private:
    /// The fixed costs of a node, however few its states.
    static constexpr std::size_t bytes_per_table = 200;
    static constexpr std::uint64_t work_per_join = 60;

    /// About 20 µs. Pausing more often follows the budget more closely, and costs more switches.
    static constexpr std::uint64_t work_between_pauses = 2000;

    /// A table is shrunk to its representatives once it has this many states, and has grown by a fifth since that was
    /// last done below it. Doing so at every node would cost more than the smaller tables save.
    static constexpr std::uint32_t least_reduced = 100;
    static constexpr std::uint32_t growth_divisor = 5;

    /// What `trace` still has to find: edges below `node` that give this state and length.
    struct Goal {
        int node;
        State state;
        int length;
    };

    void fill_leaf(int node) {
        Table<Value>& table = tables_[node];
        if (decomposition_->nodes[node].edge == BranchDecomposition::none) {
            table.states = {label::anchored};
            table.values = {Value::of_length(0)};
        } else {
            table.states = {label::untouched, label::first_pair << 4 | label::first_pair};
            table.values = {Value::of_length(0), Value::of_length(1)};
        }
    }

    /// A node's children, the one with more states first.
    [[nodiscard]] std::pair<int, int> children_of(int node) const {
        const BranchDecomposition::Node& at = decomposition_->nodes[node];
        if (tables_[at.left].size() < tables_[at.right].size()) return {at.right, at.left};
        return {at.left, at.right};
    }

    [[nodiscard]] Join join_at(int node) const {
        const std::pair<int, int> children = children_of(node);
        const std::vector<BranchDecomposition::Node>& nodes = decomposition_->nodes;
        return {nodes[children.first].frontier, nodes[children.second].frontier, nodes[node].frontier};
    }

    static Task load(const Table<Value>& smaller, Join& join) {
        for (std::uint32_t entry = 0; entry < smaller.size(); ++entry) {
            join.add_smaller(smaller.states[entry]);
            if (entry % 256 == 255) co_yield 256 * 6;
        }
    }

    /// Groups the larger table's entries into linked lists by the hash of their signature. An entry is given as its
    /// number plus 1, and 0 ends a list. A list has 16 to 32 entries on average: short enough that its results stay in
    /// the cache.
    struct Batches {
        std::vector<std::uint32_t> heads;
        std::vector<std::uint32_t> next;

        Task fill(const Table<Value>& larger, const Join& join) {
            const int bits = static_cast<int>(std::bit_width(larger.size() / 32));
            heads.resize(std::size_t{1} << bits);
            next.resize(larger.size());
            for (std::uint32_t entry = larger.size(); entry > 0; --entry) {
                std::uint32_t& head = heads[hash_state(join.signature(larger.states[entry - 1]), bits)];
                next[entry - 1] = std::exchange(head, entry);
                if (entry % 2048 == 0) co_yield 2048;
            }
        }
    };

    Task fill_by_join(int node) {
        const Table<Value>& larger = tables_[children_of(node).first];
        const Table<Value>& smaller = tables_[children_of(node).second];
        const std::size_t scratch_bytes = Join::bytes_per_state * smaller.size() + std::size_t{5} * larger.size();
        out_of_memory_ = true; // Until the table is closed.
        if (!lease_.take(scratch_bytes)) co_return;
        Join join = join_at(node);
        Batches batches;
        co_await load(smaller, join);
        co_await batches.fill(larger, join);

        TableBuilder<Value> builder(tables_[node], lease_);
        std::vector<Join::Match> matches;
        std::uint64_t work = work_per_join;
        for (std::uint32_t& head : batches.heads) {
            builder.begin_batch();
            for (std::uint32_t entry = head; entry != 0; entry = batches.next[entry - 1]) {
                work += join.match(larger.states[entry - 1], matches);
                for (const Join::Match& match : matches) {
                    Value* sum = builder.find_or_add(match.joined);
                    if (sum == nullptr) co_return;
                    const Value& factor = smaller.values[match.smaller];
                    for (int step = 0; step < factor.steps(); ++step) {
                        const std::size_t before = sum->heap_bytes();
                        work += sum->add_product(larger.values[entry - 1], factor, step);
                        if (!builder.charge(sum->heap_bytes() - before)) co_return;
                        if (work >= work_between_pauses) co_yield std::exchange(work, 0);
                    }
                }
                if (work >= work_between_pauses) co_yield std::exchange(work, 0);
            }
            head = tables_[node].size(); // Its list is done with, so it now marks where its results end.
        }
        co_yield work;
        if constexpr (std::is_same_v<Value, Longest>) co_await keep_representatives(node, batches.heads);
        if (!carry_whole_paths(larger, builder) || !carry_whole_paths(smaller, builder) || !builder.close()) co_return;
        lease_.give_back(scratch_bytes);
        out_of_memory_ = false;
    }

    /// States that use the frontier alike come from the same batch, so each batch is shrunk by itself.
    Task keep_representatives(int node, std::span<const std::uint32_t> batch_ends) {
        Table<Value>& table = tables_[node];
        const BranchDecomposition::Node& at = decomposition_->nodes[node];
        const std::uint32_t before = std::max(tables_[at.left].reduced_size, tables_[at.right].reduced_size);
        table.reduced_size = std::min(before, table.size());
        if (table.size() < least_reduced || table.size() < before + before / growth_divisor) co_return;
        std::uint32_t kept = 0;
        for (std::uint32_t begin = 0; const std::uint32_t end : batch_ends) {
            std::uint64_t work = 0;
            const auto states = std::span(table.states).subspan(begin, end - begin);
            const auto values = std::span(table.values).subspan(begin, end - begin);
            const std::size_t count = representatives_.select(states, values, work);
            for (std::size_t i = 0; i < count; ++i, ++kept) {
                table.states[kept] = states[i];
                table.values[kept] = values[i];
            }
            begin = end;
            co_yield work;
        }
        table.states.resize(kept);
        table.values.resize(kept);
        table.reduced_size = kept;
    }

    /// A path that is whole below one child uses no edge of the other.
    static bool carry_whole_paths(const Table<Value>& child, TableBuilder<Value>& builder) {
        if (child.whole_paths() == nullptr) return true;
        Value& sum = *builder.find_or_add(finished);
        const std::size_t before = sum.heap_bytes();
        sum.add_product(*child.whole_paths(), Value::of_length(0), 0);
        return builder.charge(sum.heap_bytes() - before);
    }

    /// Finds a goal for each child that together reach this one.
    Task split(Goal goal, std::vector<Goal>& goals) const {
        const std::pair<int, int> children = children_of(goal.node);
        for (const int child : {children.first, children.second}) {
            const Value* whole = tables_[child].whole_paths();
            if (goal.state != finished || whole == nullptr || !whole->contains(goal.length)) continue;
            goals.push_back({child, finished, goal.length});
            co_return;
        }
        const Table<Value>& larger = tables_[children.first];
        const Table<Value>& smaller = tables_[children.second];
        Join join = join_at(goal.node);
        co_await load(smaller, join);
        const State signature = goal.state == finished ? 0 : join.source_signature(goal.state);
        std::vector<Join::Match> matches;
        for (std::uint32_t entry = 0; entry < larger.size(); ++entry) {
            if (entry % 4096 == 0) co_yield work_per_join + std::min(larger.size(), 4096U) / 4;
            if (goal.state != finished && join.signature(larger.states[entry]) != signature) continue;
            co_yield join.match(larger.states[entry], matches);
            for (const Join::Match& match : matches) {
                if (match.joined != goal.state) continue;
                const int part = split_length(goal.length, smaller.values[match.smaller], larger.values[entry]);
                if (part < 0) continue;
                goals.push_back({children.first, larger.states[entry], goal.length - part});
                goals.push_back({children.second, smaller.states[match.smaller], part});
                co_return;
            }
        }
    }

    /// A length of `a` that makes `total` with one of `b`; -1 if there is none.
    static int split_length(int total, const Value& a, const Value& b) {
        const int least = std::max(a.min(), total - b.max());
        for (int part = std::min(a.max(), total - b.min()); part >= least; part -= 2) {
            if (a.contains(part) && b.contains(total - part)) return part;
        }
        return -1;
    }

    const BranchDecomposition* decomposition_;
    Lease lease_;
    Keep keep_;
    std::vector<Table<Value>> tables_;
    Representatives representatives_;
    bool out_of_memory_ = false;
};

} // namespace tempter
