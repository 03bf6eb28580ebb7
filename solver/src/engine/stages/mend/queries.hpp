// The kinds of cycle that mending asks the router for, each drawn at random.
#pragma once

#include "engine/stages/mend/alternating_trail_search.hpp"
#include "engine/stages/mend/cover.hpp"

namespace tempter {

class Queries {
public:
    /// All three must outlive this.
    Queries(Cover& cover, const FractionalSolution& advice, Random& random)
        : cover_(&cover), advice_(&advice), random_(&random) {}

    /// A cycle that takes in a missed vertex and drops none. It must take in one of the other colour too, which may be
    /// anywhere on the board.
    AlternatingTrailSearch::Query taking_in(int vertex) {
        AlternatingTrailSearch::Query query = relinking(vertex, unreached);
        query.may_drop = false;
        return query;
    }

    /// A cycle through a misfit, or through any vertex if none is given.
    AlternatingTrailSearch::Query shifting(int misfit) {
        if (misfit == no_vertex)
            return relinking(random_->below(cover_->links().graph().size()), AlternatingTrailSearch::local_reach);
        return relinking(misfit, random_->chance(0.5) ? AlternatingTrailSearch::long_reach
                                                      : AlternatingTrailSearch::local_reach);
    }

    AlternatingTrailSearch::Query anywhere_on(const Cover::Loop& loop) {
        return relinking(cover_->along(loop, random_->below(loop.size)), AlternatingTrailSearch::local_reach);
    }

    /// A cycle that leaves the loop. Takes time linear in the loop's size.
    AlternatingTrailSearch::Query out_of(const Cover::Loop& loop, int reach) {
        const Cover::Exit exit = random_->pick(cover_->exits(loop));
        return {.origin = exit.vertex, .direction = exit.direction, .reach = reach, .strictness = any_strictness()};
    }

private:
    /// A cycle that gives `vertex` a new link. If it has no edge to spare, the query has no reach.
    AlternatingTrailSearch::Query relinking(int vertex, int reach) {
        const EdgeSet& links = cover_->links();
        AlternatingTrailSearch::Query query{
            .origin = vertex, .direction = 0, .reach = 0, .strictness = any_strictness()};
        int best_score = -1;
        for (int direction = 0; direction < 4; ++direction) {
            if (links.graph().next(vertex, direction) == no_vertex || links.has(vertex, direction)) continue;
            const int score = random_->below(4 + advice_->edges[links.graph().edge(vertex, direction)]);
            if (score <= best_score) continue;
            query.direction = direction;
            query.reach = reach;
            best_score = score;
        }
        return query;
    }

    int any_strictness() { return AlternatingTrailSearch::max_strictness >> random_->below(6); }

    Cover* cover_;
    const FractionalSolution* advice_;
    Random* random_;
};

} // namespace tempter
