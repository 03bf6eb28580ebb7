// Shows a message in browsers that cannot run the page, so it keeps to the syntax of ES5. It probes the newest features
// that the page uses: color-mix() came with Chrome 111 and Safari 16.2, and module workers with Firefox 114.
function hasModuleWorkers() {
  var optionWasRead = false;
  try {
    // The address is not valid, so no worker starts and nothing is fetched.
    new Worker("http://", {
      get type() {
        optionWasRead = true;
        return "module";
      },
    });
  } catch (_invalidAddress) {
    // Only the reading of the option matters.
  }
  return optionWasRead;
}

document.getElementById("unsupported").hidden =
  typeof WebAssembly === "object" &&
  hasModuleWorkers() &&
  typeof [].findLast === "function" &&
  CSS.supports("color", "color-mix(in srgb, red, blue)");
