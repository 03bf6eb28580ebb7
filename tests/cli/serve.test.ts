import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addressesOf } from "../../wasm/node/addresses.ts";
import { commands, run, startServer } from "./run.ts";

test("serves the page on loopback, and nothing outside it", async () => {
  const address = await startServer(commands.wasm);
  expect(address.hostname).toBe("127.0.0.1");
  expect(await (await fetch(address)).text()).toContain("<title>");
  const module = readdirSync("dist/assets").find((name) => name.endsWith(".wasm"));
  expect((await fetch(`${address}assets/${module}`)).headers.get("content-type")).toBe("application/wasm");
  const statuses = { "..%2fpackage.json": 403, "%": 400, "a%00": 400, absent: 404, "assets/": 404, "?from=chat": 200 };
  for (const [path, status] of Object.entries(statuses)) expect((await fetch(address + path)).status).toBe(status);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("answers every kind of range, and lives", async () => {
  const address = await startServer(commands.wasm);
  const page = readFileSync("dist/index.html", "latin1");
  const get = async (range) => {
    const response = await fetch(address, { headers: { range } });
    return [response.status, Buffer.from(await response.arrayBuffer()).toString("latin1")];
  };
  for (const range of ["bytes=10-5", "bytes=99999999-"]) expect((await get(range))[0]).toBe(416);
  expect(await get("bytes=0-0")).toEqual([206, page[0]]);
  expect(await get("bytes=-5")).toEqual([206, page.slice(-5)]);
  expect(await get("bytes=5-99999999")).toEqual([206, page.slice(5)]);
  expect(await get("lines=1-2")).toEqual([200, page]);
});

test("names this computer's addresses for other devices only when it serves them", () => {
  const interfaces = () => ({
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [
      { address: "192.0.2.20", family: "IPv4", internal: false },
      { address: "2001:db8::1", family: "IPv6", internal: false },
    ],
  });
  expect(addressesOf("0.0.0.0", 80, interfaces)).toEqual({
    own: "http://localhost:80/",
    others: ["http://192.0.2.20:80/"],
  });
  expect(addressesOf("::1", 80, interfaces)).toEqual({ own: "http://[::1]:80/", others: [] });
});

test("says so when the port is taken", async () => {
  const { port } = await startServer(commands.wasm);
  expect(run(commands.wasm, ["serve", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the port is taken"),
  });
});

test("control characters in an option do not reach the terminal", () => {
  expect(run(commands.wasm, ["serve", "--port=\u001b[2J"]).stderr).toContain("not '?[2J'");
});

test.each(["--port=70000", "--port=x", "--host=", "--nope", "extra"])("refuses %s", (argument) => {
  expect(run(commands.wasm, ["serve", argument])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^tempter: .*\n$/),
  });
});
