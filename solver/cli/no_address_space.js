// Runs before the WebAssembly command starts. Node reserves about 10 GB of addresses for any module, so under
// `ulimit -v` it fails before main() can say why.
Module.printErr = (message) => {
  if (/out of memory/i.test(message)) {
    console.error(
      "tempter: out of memory: Node could not reserve addresses for WebAssembly; raise 'ulimit -v', set " +
        "NODE_OPTIONS=--disable-wasm-trap-handler, or use the native command",
    );
    process.exit(3);
  }
  console.error(message);
};
