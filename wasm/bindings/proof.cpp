// Binds what the page draws for a NO.
#include "teaching/proof.hpp"

#include "teaching.hpp"

#include <string>

namespace tempter::wasm {
namespace {

using teaching::Proof;
using teaching::Segment;

EMSCRIPTEN_DECLARE_VAL_TYPE(StretchList);

Proof proof_of(int rows, int cols, const std::string& cells) {
    return teaching::proof_of(puzzle_from(rows, cols, cells, 0).board);
}

} // namespace

EMSCRIPTEN_BINDINGS(proof) {
    emscripten::register_type<Bytes>("Uint8Array");
    emscripten::register_type<StretchList>("Stretch[]");

    emscripten::value_object<Segment> stretch("Stretch");
    stretch.field("entry", &Segment::entry).field("corridor", &Segment::corridor).field("ceiling", &Segment::ceiling);
    computed_field(stretch, "cells", +[](const Segment& it) { return array_as<Numbers>(it.cells); });
    computed_field(stretch, "colours", +[](const Segment& it) { return array_as<Numbers>(it.counts.cells); });

    emscripten::value_object<Proof> proof("Proof");
    proof.field("reached", &Proof::reached);
    computed_field(proof, "ground", +[](const Proof& it) { return bytes_of(it.cell_uses); });
    computed_field(proof, "bottlenecks", +[](const Proof& it) { return array_as<Numbers>(it.bottlenecks); });
    computed_field(proof, "shortest", +[](const Proof& it) { return array_as<Numbers>(it.shortest); });
    computed_field(proof, "colours", +[](const Proof& it) { return array_as<Numbers>(it.counts.cells); });
    computed_field(proof, "stretches", +[](const Proof& it) { return array_as<StretchList>(it.segments); });
    emscripten::function("proofOf(rows, cols, cells)", &proof_of);
}

} // namespace tempter::wasm
