#include "stages/mend.hpp"

#include "mend/cover.hpp"
#include "mend/router.hpp"

#include <algorithm>

namespace tempter {
namespace {

constexpr std::size_t bytes_per_vertex = 100;

/// One search of the router cannot be paused, so its size is capped.
constexpr int max_reach = 20'000;
constexpr int local_reach = 300;

/// Failed tries at merging the loops that a rerouting has made, before it is undone.
constexpr int merge_tries = 12;

class Mender {
public:
    Mender(Facts& facts, Random& random)
        : facts_(&facts), graph_(&facts.graph()), random_(&random), advice_(facts.advice()),
          router_(*graph_, advice_, random), cover_(Links(*graph_, facts.path(facts.found().max()))) {}

    [[nodiscard]] int length() const { return cover_.size(); }

    /// Replaces the path by one made from the advice.
    Task follow_advice() {
        Links links = rounded_advice();
        co_yield std::uint64_t{20} * graph_->size();
        for (int pass = 0; pass < 4; ++pass) co_await tie_loose_ends(links, 20 << (4 * pass));
        if (!links.is_cover()) co_return;
        cover_ = Cover(std::move(links));
        // Loops are merged for nothing if they can be, and at a rising price if not.
        for (int price = 1; price < 64 && !cover_.loops().empty(); price = 2 * price + 1) {
            co_await merge_loops(price, 60 + 20 * static_cast<int>(cover_.loops().size()));
            cover_.forget();
        }
        cover_ = Cover(Links(*graph_, cover_.links().path()));
        record();
    }

    /// Reroutes the path, never to a shorter one, until `patience` tries in a row have not made it longer.
    Task polish(int patience) {
        std::vector<int> misfits = find_misfits();
        for (int idle = 0; idle < patience && length() < facts_->possible().max(); ++idle) {
            const int before = length();
            cover_.forget();
            const Cover::Mark mark = cover_.mark();
            const bool at_misfit = !misfits.empty() && random_->chance(0.7);
            const int vertex = at_misfit ? random_->pick(misfits) : random_->below(graph_->size());
            const bool is_routed = route_from(vertex, at_misfit && random_->chance(0.5) ? max_reach : local_reach);
            co_yield router_.take_work();
            if (!is_routed || cover_.gain_of(router_.trail()) < 0) continue;
            co_yield cover_.toggle(router_.trail());
            co_await merge_loops(length() - before + 1, length() > before ? 4 * merge_tries : merge_tries, before);
            if (cover_.loops().empty()) {
                record();
                if (length() > before) idle = 0;
                if (at_misfit) misfits = find_misfits();
                co_yield at_misfit ? graph_->size() / 3 : 0;
            } else {
                cover_.go_back_to(mark);
            }
        }
    }

private:
    /// The likeliest edges, as far as their vertices have room for them.
    [[nodiscard]] Links rounded_advice() {
        std::array<std::vector<int>, Advice::certain + 1> by_odds;
        for (int edge = 0; edge < graph_->edge_limit(); ++edge) {
            if (graph_->has_edge(edge)) by_odds[advice_.edges[edge]].push_back(edge);
        }
        Links links(*graph_);
        const auto has_room = [&](int vertex) {
            return advice_.vertices[vertex] >= Advice::certain / 2 &&
                   std::popcount(links.at(vertex)) < links.full_degree(vertex);
        };
        for (int odds = Advice::certain; odds >= Advice::certain / 8; --odds) {
            random_->shuffle(by_odds[odds]);
            for (const int edge : by_odds[odds]) {
                if (has_room(Graph::tail(edge)) && has_room(graph_->head(edge))) links.toggle(edge);
            }
        }
        return links;
    }

    Task tie_loose_ends(Links& links, int reach) {
        for (int vertex = 0; vertex < graph_->size(); ++vertex) {
            if (!links.is_loose_end(vertex)) continue;
            if (router_.route(links, vertex, Router::any_direction, Router::max_strictness,
                              std::min(reach, max_reach))) {
                for (const int edge : router_.trail()) links.toggle(edge);
            }
            co_yield router_.take_work();
        }
    }

    /// Reroutes the loops until none is left, or `patience` tries in a row have merged none. Each merged loop may cost
    /// up to `price` edges, but the cover keeps at least `least` edges.
    Task merge_loops(int price, int patience, int least = 0) {
        for (int idle = 0; idle < patience && !cover_.loops().empty(); ++idle) {
            const Cover::Loop loop = random_->pick(cover_.loops());
            const int steps = random_->below(loop.size);
            const bool is_routed = route_from(cover_.along(loop, steps), local_reach);
            co_yield router_.take_work() + steps / 3;
            const int gain = is_routed ? cover_.gain_of(router_.trail()) : 0;
            if (!is_routed || gain < -price || cover_.size() + gain < least) continue;
            Cover::Mark mark = cover_.mark();
            co_yield cover_.toggle(router_.trail());
            const int merged = static_cast<int>(std::ssize(mark.loops) - std::ssize(cover_.loops()));
            if (merged < 0 || gain + price * merged < 0) {
                cover_.go_back_to(std::move(mark));
            } else if (merged > 0) {
                idle = 0;
            }
        }
    }

    /// Looks for a cycle that gives `vertex` a new link.
    bool route_from(int vertex, int reach) {
        int best = -1;
        int best_score = -1;
        for (int direction = 0; direction < 4; ++direction) {
            if (graph_->next(vertex, direction) == no_vertex || cover_.links().has(vertex, direction)) continue;
            const int score = random_->below(4 + advice_.edges[graph_->edge(vertex, direction)]);
            if (score <= best_score) continue;
            best = direction;
            best_score = score;
        }
        return best >= 0 &&
               router_.route(cover_.links(), vertex, best, Router::max_strictness >> random_->below(6), reach);
    }

    /// The vertices that the path misses, or leaves by an unlikely edge; each as often as the advice insists on it.
    [[nodiscard]] std::vector<int> find_misfits() const {
        std::vector<int> misfits;
        const Links& links = cover_.links();
        for (int vertex = 0; vertex < graph_->size(); ++vertex) {
            const int odds = advice_.vertices[vertex];
            int weight = links.at(vertex) != 0 ? 0 : odds == Advice::certain ? 8 : odds > 1 ? 1 : 0;
            for (int direction = 2; direction < 4; ++direction) {
                if (links.has(vertex, direction) && advice_.edges[graph_->edge(vertex, direction)] == 0) weight += 4;
            }
            misfits.insert(misfits.end(), weight, vertex);
        }
        return misfits;
    }

    void record() {
        if (facts_->open().contains(length())) facts_->add_path(cover_.links().path());
    }

    Facts* facts_;
    const Graph* graph_;
    Random* random_;
    Advice advice_;
    Router router_;
    Cover cover_; ///< Has no loop between calls.
};

} // namespace

Task mend(Facts& facts) {
    const int size = facts.graph().size();
    Lease lease(facts.memory());
    if (!lease.take(bytes_per_vertex * size)) co_return;
    Random random(size);
    // One round in three polishes the longest path so far. The others start afresh from the latest advice.
    for (int round = 0; facts.found().max() < facts.possible().max(); ++round) {
        Mender mender(facts, random);
        co_yield std::uint64_t{3} * size;
        if (facts.advice().serial > 0 && round % 3 != 0) co_await mender.follow_advice();
        co_await mender.polish(std::min(round + 1, 16) * (1 + size / 64));
    }
}

} // namespace tempter
