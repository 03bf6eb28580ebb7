// Binds what the page draws for a NO.
#include "teaching/proof.hpp"

#include "teaching.hpp"

#include <string>

namespace tempter::wasm {
namespace {

using teaching::CellUse;
using teaching::Proof;
using teaching::Segment;

EMSCRIPTEN_DECLARE_VAL_TYPE(SegmentList);

Proof proof_of(int rows, int cols, const std::string& cells) {
    return teaching::proof_of(puzzle_from(rows, cols, cells, 0).board);
}

} // namespace

EMSCRIPTEN_BINDINGS(proof) {
    emscripten::register_type<SegmentList>("Segment[]");

    emscripten::value_object<Segment> segment("Segment");
    segment.field("entry", &Segment::entry).field("corridor", &Segment::corridor).field("ceiling", &Segment::ceiling);
    computed_field(segment, "cells", +[](const Segment& it) { return array_as<Numbers>(it.cells); });
    computed_field(segment, "colours", +[](const Segment& it) { return array_as<Numbers>(it.counts.cells); });

    emscripten::value_object<Proof> proof("Proof");
    proof.field("reached", &Proof::reached);
    computed_field(proof, "unreachable", +[](const Proof& it) { return mask_of(it.cell_uses, CellUse::unreachable); });
    computed_field(proof, "useless", +[](const Proof& it) { return mask_of(it.cell_uses, CellUse::useless); });
    computed_field(proof, "usable", +[](const Proof& it) { return mask_of(it.cell_uses, CellUse::usable); });
    computed_field(proof, "bottlenecks", +[](const Proof& it) { return array_as<Numbers>(it.bottlenecks); });
    computed_field(proof, "shortest", +[](const Proof& it) { return array_as<Numbers>(it.shortest); });
    computed_field(proof, "colours", +[](const Proof& it) { return array_as<Numbers>(it.counts.cells); });
    computed_field(proof, "segments", +[](const Proof& it) { return array_as<SegmentList>(it.segments); });
    emscripten::function("proofOf(rows, cols, cells)", &proof_of);
}

} // namespace tempter::wasm
