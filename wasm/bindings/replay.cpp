// Binds the classroom search: one that the page replays, and others that it only runs for their totals.
// Counts cross as doubles, which are exact for longer than anyone will watch.
#include "teaching.hpp"
#include "teaching/search.hpp"
#include "tempter/answer.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace tempter::wasm {
namespace {

using teaching::Search;

EMSCRIPTEN_DECLARE_VAL_TYPE(OutcomeName);
EMSCRIPTEN_DECLARE_VAL_TYPE(Doubles);

/// A total stops at whichever comes first. Neither depends on the machine.
constexpr std::uint64_t most_nodes = 10'000'000;
constexpr std::uint64_t most_work = 200'000'000;

/// A search that is kept between calls for as long as they ask for the same one.
struct Kept {
    Kept(const Puzzle& asked, teaching::RuleSet on) : puzzle(asked), rules(on), search(asked, on) {}

    Puzzle puzzle;
    teaching::RuleSet rules;
    Search search;
    std::uint64_t work = 0;
};

std::optional<Kept> replayed;
std::optional<Kept> totalled;

Kept& keep(std::optional<Kept>& kept, const Puzzle& puzzle, teaching::RuleSet rules) {
    if (!kept || kept->puzzle != puzzle || kept->rules != rules) kept.emplace(puzzle, rules);
    return *kept;
}

struct Total {
    double nodes = 0;
    double steps = 0;
    bool capped = false;
    Verdict verdict = Verdict::unknown;
};

Total total_of(const Search& search) {
    const Verdict verdict = search.escaped() ? Verdict::yes : Verdict::no;
    return {.nodes = static_cast<double>(search.stats().nodes),
            .steps = static_cast<double>(search.stats().steps),
            .verdict = search.over() ? verdict : Verdict::unknown};
}

Total run_search(int rows, int cols, const std::string& cells, int time, unsigned rules, double seconds) {
    Kept& kept = keep(totalled, puzzle_from(rows, cols, cells, time), {rules});
    Budget budget({.seconds = seconds, .work = most_work - std::min(most_work, kept.work)});
    kept.search.run(most_nodes, budget);
    kept.work += budget.work();
    Total total = total_of(kept.search);
    total.capped = !kept.search.over() && (!budget.exhausted() || kept.work >= most_work);
    return total;
}

struct Frame {
    Total so_far;
    std::vector<int> path;
    int backed_out_of = no_cell;
    teaching::NodeResult ruling;
    std::vector<teaching::CellState> floor;
    std::vector<double> cuts;
    std::vector<double> visits;
};

Frame seek_search(int rows, int cols, const std::string& cells, int time, unsigned rules, double step, double seconds) {
    Search& search = keep(replayed, puzzle_from(rows, cols, cells, time), {rules}).search;
    Budget budget({.seconds = seconds});
    search.seek(static_cast<std::uint64_t>(std::clamp(step, 0.0, 0x1p53)), budget);
    auto [ruling, floor] = search.explain();
    const teaching::SearchStats& effort = search.stats();
    return {.so_far = total_of(search),
            .path = search.path(),
            .backed_out_of = search.backed_out_of(),
            .ruling = ruling,
            .floor = std::move(floor),
            .cuts = {effort.cuts.begin(), effort.cuts.end()},
            .visits = {effort.visits.begin(), effort.visits.end()}};
}

void bind_frame() {
    using teaching::NodeResult;
    emscripten::register_type<Doubles>("Float64Array");
    std::string outcomes = union_of(teaching::Outcome::escaped);
    for (const teaching::PruningRule& rule : teaching::pruning_rules())
        outcomes.append(" | '").append(rule.name) += "'";
    emscripten::register_type<OutcomeName>(outcomes.c_str());
    emscripten::value_object<NodeResult> ruling("Ruling");
    ruling.field("need", &NodeResult::need).field("have", &NodeResult::have).field("colour", &NodeResult::colour);
    computed_field(ruling, "outcome", +[](const NodeResult& it) { return string_as<OutcomeName>(name_of(it)); });

    emscripten::value_object<Frame> frame("Frame");
    frame.field("soFar", &Frame::so_far).field("backedOutOf", &Frame::backed_out_of).field("ruling", &Frame::ruling);
    computed_field(frame, "path", +[](const Frame& it) { return array_as<Numbers>(it.path); });
    computed_field(frame, "floor", +[](const Frame& it) { return bytes_of(it.floor); });
    computed_field(frame, "cuts", +[](const Frame& it) { return array_as<Numbers>(it.cuts); });
    computed_field(
        frame, "visits", +[](const Frame& it) { return copy_as<Doubles>(it.visits.data(), it.visits.size()); });
}

} // namespace

EMSCRIPTEN_BINDINGS(replay) {
    emscripten::value_object<Total> total("Total");
    total.field("nodes", &Total::nodes).field("steps", &Total::steps).field("capped", &Total::capped);
    computed_field(total, "verdict", +[](const Total& it) { return string_as<VerdictName>(name_of(it.verdict)); });
    bind_frame();
    emscripten::function("runSearch(rows, cols, cells, time, rules, seconds)", &run_search);
    emscripten::function("seekSearch(rows, cols, cells, time, rules, step, seconds)", &seek_search);
}

} // namespace tempter::wasm
