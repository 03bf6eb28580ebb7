// Shows a message in browsers that cannot run the page, so it keeps to the syntax of ES5.
// color-mix() came with Chrome 111 and Safari 16.2, and toSorted() with Firefox 115.
document.getElementById("unsupported").hidden =
  typeof WebAssembly === "object" &&
  typeof Worker === "function" &&
  typeof [].toSorted === "function" &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");
