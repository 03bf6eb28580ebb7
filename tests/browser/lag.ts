// With LAG set to some milliseconds, everything that a page waits for comes that much later. A test that reads the page
// too early then fails every time, and not once in a while on a busy machine.

export const LAG = Number(process.env.LAG ?? 0);

/** In the page. Delays frames, timers, the workers' replies and the clipboard. */
export function slowDown(lag) {
  const { setTimeout: after, clearTimeout: cancel } = window;
  window.setTimeout = (act, delay = 0, ...values) => after(act, delay + lag, ...values);
  window.requestAnimationFrame = (draw) => after(() => draw(performance.now()), lag);
  window.cancelAnimationFrame = (frame) => cancel(frame);

  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    configurable: true,
    set(receive) {
      this.lateReceive = receive && ((event) => after(receive, lag, event));
      set.call(this, this.lateReceive);
    },
    get() {
      return this.lateReceive;
    },
  });

  if (!window.Clipboard) return;
  const { writeText } = Clipboard.prototype;
  Clipboard.prototype.writeText = async function (text) {
    await new Promise((resolve) => after(resolve, lag));
    return writeText.call(this, text);
  };
}
