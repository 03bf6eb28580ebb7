#include "relax/cuts.hpp"

#include <algorithm>
#include <ranges>

namespace tempter {
namespace {

/// A cut that is broken by less than this is not worth its row.
constexpr double min_violation = 0.05;

/// The rows for one set have about this many terms in all.
constexpr std::size_t terms_per_set = 600;

/// The variables of the edges that leave a set of vertices.
std::vector<int> border_of(const Model& model, std::span<const int> set, const auto& is_inside) {
    std::vector<int> border;
    for (const int vertex : set) {
        for (int direction = 0; direction < 4; ++direction) {
            const int next = model.graph().next(vertex, direction);
            if (next != no_vertex && !is_inside(next)) border.push_back(model.variable_of(vertex, direction));
        }
    }
    return border;
}

/// Finds least cuts between one vertex after another and a sink, with the edges' values as capacities.
class Flows {
public:
    Flows(const Model& model, const Program& program)
        : graph_(&model.graph()), spare_(graph_->size()), seen_(graph_->size()), arrival_(graph_->size()),
          in_sink_(graph_->size()) {
        for (const int edge : model.edges()) {
            const int capacity = program.value_in(unit, model.variable_of(edge));
            spare_[Graph::tail(edge)][Graph::heading(edge)] = capacity;
            spare_[graph_->head(edge)][opposite(Graph::heading(edge))] = capacity;
        }
    }

    [[nodiscard]] bool is_in_sink(int vertex) const { return in_sink_[vertex] != 0; }
    void add_to_sink(int vertex) { in_sink_[vertex] = 1; }

    /// Sends flow from `source` to the sink along one path, and takes it off `wanted`. If there is no path, the
    /// vertices reached are a least cut. Flow that earlier sources sent stays: it now runs from the sink to the sink.
    bool push(int source, int& wanted) {
        reached_ = {source};
        seen_[source] = ++search_;
        for (std::size_t done = 0; done < reached_.size(); ++done) {
            const int at = reached_[done];
            for (int direction = 0; direction < 4; ++direction) {
                const int next = graph_->next(at, direction);
                if (spare_[at][direction] <= 0 || was_reached(next)) continue;
                seen_[next] = search_;
                arrival_[next] = direction;
                reached_.push_back(next);
                if (in_sink_[next] == 0) continue;
                wanted -= augment(source, next, wanted);
                return true;
            }
        }
        return false;
    }

    /// A source that does not join the sink must take its flow back.
    void keep() { sent_.clear(); }
    void take_back() {
        for (const Sent& sent : std::exchange(sent_, {})) send({sent.vertex, sent.direction, -sent.amount});
    }

    [[nodiscard]] const std::vector<int>& reached() const { return reached_; }
    [[nodiscard]] bool was_reached(int vertex) const { return seen_[vertex] == search_; }

    /// Capacities are rounded to this many steps. Finer ones cost more paths than they find cuts.
    static constexpr int unit = 32;

private:
    struct Sent {
        int vertex;
        int direction;
        int amount;
    };

    void send(const Sent& sent) {
        spare_[sent.vertex][sent.direction] -= sent.amount;
        spare_[graph_->next(sent.vertex, sent.direction)][opposite(sent.direction)] += sent.amount;
    }

    int augment(int source, int sink, int amount) {
        const auto before = [&](int vertex) { return graph_->next(vertex, opposite(arrival_[vertex])); };
        for (int at = sink; at != source; at = before(at)) amount = std::min(amount, spare_[before(at)][arrival_[at]]);
        for (int at = sink; at != source; at = before(at)) {
            send(sent_.emplace_back(Sent{before(at), arrival_[at], amount}));
        }
        return amount;
    }

    const Graph* graph_;
    std::vector<std::array<int, 4>> spare_;
    std::vector<int> seen_;
    std::vector<int> arrival_;
    std::vector<std::uint8_t> in_sink_;
    std::vector<int> reached_;
    std::vector<Sent> sent_;
    int search_ = 0;
};

/// An edge that is used as much as the vertex before it leads to no new cut: any set that holds only the vertex after
/// it can take in both without a greater border.
void sink_with_corridor(const Model& model, const Program& program, int vertex, Flows& flows) {
    flows.add_to_sink(vertex);
    const double level = program.value(vertex) - min_violation;
    for (int first = 0; first < 4; ++first) {
        for (int at = vertex, direction = first; direction < (at == vertex ? first + 1 : 4);) {
            const int next = model.graph().next(at, direction);
            if (next == no_vertex || flows.is_in_sink(next) ||
                program.value(model.variable_of(at, direction)) < level) {
                ++direction;
            } else {
                flows.add_to_sink(at = next);
                direction = 0;
            }
        }
    }
}

/// Several cuts for one set, since the program would sooner drop one vertex than mend the set.
void add_loop_cuts(const Program& program, std::vector<int> set, std::span<const int> border, Cuts& cuts) {
    double crossing = 0;
    for (const int variable : border) crossing += program.value(variable);
    std::erase_if(set, [&](int vertex) { return 2 * program.value(vertex) < crossing + min_violation; });
    const std::size_t stride = 1 + set.size() * border.size() / terms_per_set;
    for (std::size_t i = 0; i < set.size(); i += stride) {
        Program::Row& row = cuts.emplace_back(Program::Row{.terms = {{set[i], 2}}});
        for (const int variable : border) row.terms.push_back({variable, -1});
    }
}

/// Disjoint sets of vertices, each of which can list its members.
class Clusters {
public:
    explicit Clusters(int size) : root_(size), ring_(size), size_(size, 1) {
        std::ranges::copy(std::views::iota(0, size), root_.begin());
        ring_ = root_;
    }

    [[nodiscard]] int root(int vertex) const { return root_[vertex]; }
    [[nodiscard]] int size(int root) const { return size_[root]; }

    [[nodiscard]] std::vector<int> members(int root) const {
        std::vector<int> members{root};
        while (ring_[members.back()] != root) members.push_back(ring_[members.back()]);
        return members;
    }

    void absorb(int root, int other) {
        for (int at = other; root_[at] != root; at = ring_[at]) root_[at] = root;
        std::swap(ring_[root], ring_[other]);
        size_[root] += size_[other];
    }

private:
    std::vector<int> root_;
    std::vector<int> ring_;
    std::vector<int> size_;
};

} // namespace

void find_edge_cuts(const Model& model, const Program& program, Cuts& cuts) {
    for (const int edge : model.edges()) {
        for (const int vertex : {Graph::tail(edge), model.graph().head(edge)}) {
            if (program.value(model.variable_of(edge)) < program.value(vertex) + min_violation / 2) continue;
            cuts.push_back({.terms = {{model.variable_of(edge), 1}, {vertex, -1}}, .limit = 0});
        }
    }
}

// Vertices are tested from the most used down. One that passes joins the sink: a set that holds one of them, and breaks
// the rule for a later vertex, broke it for that one too. So most flows end within a few steps.
Task find_loop_cuts(const Model& model, const Program& program, Cuts& cuts) {
    const Graph& graph = model.graph();
    Flows flows(model, program);
    flows.add_to_sink(graph.start);
    flows.add_to_sink(graph.door);
    const std::vector<int> distance = distances_from(graph, graph.start);
    std::vector<std::array<int, 3>> order;
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const int level = program.value_in(Flows::unit, vertex);
        if (level > 2 && !graph.is_end(vertex)) order.push_back({-level, distance[vertex], vertex});
    }
    std::ranges::sort(order);
    std::vector<bool> has_cut(graph.size());
    std::uint64_t work = std::uint64_t{10} * graph.size();
    for (const std::array<int, 3>& entry : order) {
        const int vertex = entry[2];
        if (flows.is_in_sink(vertex) || has_cut[vertex]) continue;
        int wanted = static_cast<int>((2 * program.value(vertex) - min_violation) * Flows::unit);
        while (wanted > 0 && flows.push(vertex, wanted)) {
            work += 2 + flows.reached().size();
            if (work >= 2000) co_yield std::exchange(work, 0);
        }
        if (wanted == 0) {
            sink_with_corridor(model, program, vertex, flows);
            flows.keep();
        } else {
            const auto is_inside = [&](int at) { return flows.was_reached(at); };
            add_loop_cuts(program, flows.reached(), border_of(model, flows.reached(), is_inside), cuts);
            for (const int inside : flows.reached()) has_cut[inside] = true;
            work += 100 + 3 * flows.reached().size();
            flows.take_back();
        }
        if (work >= 2000) co_yield std::exchange(work, 0);
    }
    co_yield work;
}

// Round each edge to 0 or 1. A set breaks the rule if the rounded border has the wrong parity, and the rounding errors
// on it add up to less than 1. Sets with small errors are found by merging along the edges with the greatest.
Task find_parity_cuts(const Model& model, const Program& program, Cuts& cuts) {
    const Graph& graph = model.graph();
    const auto error_of = [&](int variable) { return std::min(program.value(variable), 1 - program.value(variable)); };
    std::vector<double> errors(graph.size());
    std::vector<int> odd(graph.size());
    odd[graph.start] = odd[graph.door] = 1;
    std::vector<std::pair<double, int>> order;
    for (const int edge : model.edges()) {
        const int variable = model.variable_of(edge);
        if (error_of(variable) > 0.01) order.emplace_back(-error_of(variable), edge);
        for (const int vertex : {Graph::tail(edge), graph.head(edge)}) {
            errors[vertex] += error_of(variable);
            odd[vertex] ^= program.value(variable) > 0.5 ? 1 : 0;
        }
    }
    std::ranges::sort(order);
    co_yield std::uint64_t{15} * graph.size();

    Clusters clusters(graph.size());
    std::vector<int> has_cut(graph.size());
    for (const auto& [error, edge] : order) {
        int root = clusters.root(Graph::tail(edge));
        int other = clusters.root(graph.head(edge));
        if (root == other) continue;
        if (clusters.size(root) < clusters.size(other)) std::swap(root, other);
        for (const int vertex : clusters.members(other)) {
            for (int direction = 0; direction < 4; ++direction) {
                const int next = graph.next(vertex, direction);
                if (next == no_vertex || clusters.root(next) != root) continue;
                errors[root] -= 2 * error_of(model.variable_of(vertex, direction));
            }
        }
        co_yield std::uint64_t{4} * clusters.size(other);
        clusters.absorb(root, other);
        errors[root] += errors[other];
        odd[root] ^= odd[other];
        has_cut[root] += has_cut[other];
        if (odd[root] == 0 || errors[root] > 1 - min_violation || has_cut[root] > 1) continue;

        ++has_cut[root];
        Program::Row row{.limit = -1};
        for (const int variable :
             border_of(model, clusters.members(root), [&](int at) { return clusters.root(at) == root; })) {
            const bool is_used = program.value(variable) > 0.5;
            row.terms.push_back({variable, is_used ? 1 : -1});
            row.limit += is_used ? 1 : 0;
        }
        cuts.push_back(std::move(row));
    }
}

} // namespace tempter
