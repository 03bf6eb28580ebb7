#include "engine/stages/mend/mend.hpp"

#include "engine/stages/mend/alternating_trail_search.hpp"
#include "engine/stages/mend/cover.hpp"
#include "engine/stages/mend/misfits.hpp"
#include "engine/stages/mend/queries.hpp"
#include "engine/stages/mend/rounding.hpp"

#include <algorithm>

namespace tempter {
namespace {

constexpr std::size_t bytes_per_vertex = 120;

/// Failed tries at merging the loops that a rerouting has made, before it is undone.
constexpr int merge_tries = 12;

/// The first tries at merging start anywhere on a loop. The rest pay for finding where it touches other vertices.
constexpr int blind_tries = 4;

/// Polishing may creep on for ever on a large board, while better advice waits. So its searches get this much work for
/// each try that it is patient for.
constexpr std::int64_t work_per_try = 1280;

class Mender {
public:
    Mender(Facts& facts, Random& random)
        : facts_(&facts), graph_(&facts.graph()), random_(&random), advice_(facts.advice()),
          router_(*graph_, advice_, random), cover_(EdgeSet(*graph_, facts.path(facts.found().max()))),
          queries_(cover_, advice_, random) {}

    [[nodiscard]] int length() const { return cover_.size(); }

    /// Replaces the path by one made from the advice.
    Task follow_advice() {
        EdgeSet links(*graph_);
        co_await round_advice(advice_, router_, *random_, links);
        if (!links.is_cover()) co_return;
        cover_ = Cover(std::move(links));
        // Loops are merged for nothing if they can be, and at a rising price if not.
        for (int price = 1; price < 64 && !cover_.loops().empty(); price = 2 * price + 1) {
            co_await merge_loops(price, 60 + 20 * loop_count());
            cover_.forget();
        }
        co_await merge_rooms();
        cover_ = Cover(EdgeSet(*graph_, cover_.links().path()));
        lose_base();
        co_yield record();
    }

    /// Reroutes the path, never to a shorter one, until `patience` tries in a row have not made it longer.
    Task polish(int patience) {
        Misfits misfits(cover_.links(), advice_);
        co_yield graph_->size();
        std::int64_t work_left = work_per_try * patience;
        std::int64_t credit = 0; // For searches of the whole board, which get a third of the work unless they succeed.
        for (int idle = 0; idle < patience && work_left > 0 && length() < facts_->possible().max(); ++idle) {
            const int misfit = random_->chance(0.7) ? misfits.pick(*random_) : no_vertex;
            const bool is_global = misfit != no_vertex && credit >= 0 && cover_.links().at(misfit) == 0;
            co_await router_.route(cover_.links(), is_global ? queries_.taking_in(misfit) : queries_.shifting(misfit));
            const auto work = static_cast<std::int64_t>(router_.work());
            work_left -= work;
            credit += is_global ? -2 * work : work;
            if (router_.trail().empty() || cover_.gain_of(router_.trail()) < 0) continue;

            const int before = length();
            co_await reroute(misfits);
            if (length() == before) continue;
            idle = 0;
            if (is_global) credit = 0;
        }
    }

private:
    /// Toggles the router's trail and merges the loops that this makes, or else leaves the path as it was.
    Task reroute(Misfits& misfits) {
        // Past this, the path takes less room than the way to it.
        if (std::ssize(cover_.toggled()) > graph_->size() / 16) lose_base();
        const int before = length();
        const Cover::Mark mark = cover_.mark();
        co_yield cover_.toggle(router_.trail());
        co_await merge_loops(length() - before + 1, length() > before ? 4 * merge_tries : merge_tries, before);
        if (cover_.loops().empty()) {
            misfits.look_at(cover_.toggled().subspan(mark.toggles));
            co_yield record();
        } else {
            cover_.go_back_to(mark);
        }
    }

    /// Reroutes the loops until none is left, or `patience` tries in a row have merged none. Each merged loop may cost
    /// up to `price` edges, but the cover keeps at least `least` edges.
    Task merge_loops(int price, int patience, int least = 0) {
        for (int idle = 0; idle < patience && !cover_.loops().empty(); ++idle) {
            const Cover::Loop loop = random_->pick(cover_.loops());
            const bool is_blind = idle < blind_tries;
            co_await router_.route(cover_.links(), is_blind
                                                       ? queries_.anywhere_on(loop)
                                                       : queries_.out_of(loop, AlternatingTrailSearch::local_reach));
            if (!is_blind) co_yield 2 * loop.size;
            const int gain = cover_.gain_of(router_.trail());
            if (router_.trail().empty() || gain < -price || cover_.size() + gain < least) continue;
            Cover::Mark mark = cover_.mark();
            co_yield cover_.toggle(router_.trail());
            const int merged = static_cast<int>(mark.loops.size()) - loop_count();
            if (merged < 0 || gain + price * merged < 0) {
                cover_.go_back_to(std::move(mark));
            } else if (merged > 0) {
                idle = 0;
            }
        }
    }

    /// A loop that fills a room joins the path only by a long cycle, out by one doorway and back by another. That
    /// leaves small loops in the rooms on its way, so it is judged once they are merged.
    Task merge_rooms() {
        for (int idle = 0; idle < 8 * loop_count(); ++idle) {
            const Cover::Loop loop = random_->pick(cover_.loops());
            co_await router_.route(cover_.links(), queries_.out_of(loop, AlternatingTrailSearch::long_reach));
            co_yield 2 * loop.size;
            if (router_.trail().empty()) continue;
            const int before = cover_.path_size();
            cover_.forget();
            const Cover::Mark mark = cover_.mark();
            co_yield cover_.toggle(router_.trail());
            co_await merge_loops(3, 4 + 4 * loop_count());
            if (cover_.path_size() > before) idle = 0;
            if (cover_.path_size() < before) cover_.go_back_to(mark);
        }
    }

    [[nodiscard]] int loop_count() const { return static_cast<int>(cover_.loops().size()); }

    /// Returns the work done.
    std::uint64_t record() {
        if (!facts_->open().contains(length())) return 0;
        const bool is_whole = base_ == 0;
        const bool kept =
            is_whole ? facts_->add_path(cover_.links().path()) : facts_->add_variant(length(), base_, cover_.toggled());
        lose_base();
        if (kept) base_ = length();
        return is_whole ? length() : 10;
    }

    void lose_base() {
        cover_.forget();
        base_ = 0;
    }

    Facts* facts_;
    const Graph* graph_;
    Random* random_;
    FractionalSolution advice_;
    AlternatingTrailSearch router_;
    Cover cover_; ///< Has no loop between calls.
    Queries queries_;
    int base_ = 0; ///< The recorded length whose path `cover_.toggled()` starts from, or 0 if there is none.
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
