// Starts Firefox and WebKit through their WebDriver programs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./programs.js";

async function connect([program, ...args], capabilities) {
  const port = await findFreePort("127.0.0.1");
  // In a process group of its own, so that the browser and the display end with it.
  const server = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
  const end = async () => {
    process.kill(-server.pid);
    await once(server, "exit");
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 30_000);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    return { driver, close: () => driver.quit().then(end, end) };
  } catch (error) {
    await end();
    throw error;
  }
}

const firefox = findProgram("firefox", "firefox-esr");
const missing = (...names) => names.filter((name) => !findProgram(name));

/** `missing` names the programs that each needs and this machine lacks. */
export const otherBrowsers = [
  {
    name: "Firefox",
    missing: [...(firefox ? [] : ["firefox"]), ...missing("geckodriver")],
    start: () =>
      connect(["geckodriver"], {
        browserName: "firefox",
        "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } },
      }),
  },
  {
    name: "WebKit",
    missing: missing("WebKitWebDriver", "xvfb-run"),
    start: () =>
      connect(["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver"], { browserName: "MiniBrowser" }),
  },
];
