// The kinds of alternating cycle that the patch stage searches for, each with random parameters.
#pragma once

#include "engine/stages/patch/alternating_trail_search.hpp"
#include "engine/stages/patch/cover.hpp"

namespace tempter {

class TrailQueries {
public:
    /// All three must outlive this.
    TrailQueries(Cover& cover, const FractionalSolution& fractional, Random& random)
        : cover_(&cover), fractional_(&fractional), random_(&random) {}

    /// A cycle that adds a missed vertex to the cover and drops none. It must add one of the other colour too, which
    /// may be anywhere on the board, so the search has no limit.
    AlternatingTrailSearch::Query covering(int vertex) {
        AlternatingTrailSearch::Query query = adding_edge_at(vertex, unreached);
        query.may_drop = false;
        return query;
    }

    /// A cycle through a deviation, or through any vertex if none is given.
    AlternatingTrailSearch::Query through(int deviation) {
        if (deviation == no_vertex)
            return adding_edge_at(random_->below(cover_->edges().graph().size()),
                                  AlternatingTrailSearch::local_node_limit);
        return adding_edge_at(deviation, random_->chance(0.5) ? AlternatingTrailSearch::long_node_limit
                                                              : AlternatingTrailSearch::local_node_limit);
    }

    AlternatingTrailSearch::Query anywhere_on(const Cover::Loop& loop) {
        return adding_edge_at(cover_->along(loop, random_->below(loop.size)), AlternatingTrailSearch::local_node_limit);
    }

    /// A cycle that leaves the loop. Takes time linear in the loop's size.
    AlternatingTrailSearch::Query out_of(const Cover::Loop& loop, int node_limit) {
        const Cover::Exit exit = random_->pick(cover_->exits(loop));
        return {
            .origin = exit.vertex, .direction = exit.direction, .node_limit = node_limit, .penalty = random_penalty()};
    }

private:
    /// A cycle that adds an edge at `vertex`, more likely one with a high value. If all its edges are in use, the
    /// query's node limit is 0.
    AlternatingTrailSearch::Query adding_edge_at(int vertex, int node_limit) {
        const EdgeSet& edges = cover_->edges();
        AlternatingTrailSearch::Query query{
            .origin = vertex, .direction = 0, .node_limit = 0, .penalty = random_penalty()};
        int best_score = -1;
        for (int direction = 0; direction < 4; ++direction) {
            if (edges.graph().next(vertex, direction) == no_vertex || edges.has(vertex, direction)) continue;
            const int score = random_->below(4 + fractional_->edges[edges.graph().edge(vertex, direction)]);
            if (score <= best_score) continue;
            query.direction = direction;
            query.node_limit = node_limit;
            best_score = score;
        }
        return query;
    }

    /// One of 2, 4, ... 64, since no one penalty suits every board.
    int random_penalty() { return AlternatingTrailSearch::max_penalty >> random_->below(6); }

    Cover* cover_;
    const FractionalSolution* fractional_;
    Random* random_;
};

} // namespace tempter
