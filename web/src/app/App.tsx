import "./app.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../lib/controls/Notice.tsx";
import { linkProblem } from "./address.ts";
import { BrokenLink } from "./BrokenLink.tsx";
import { Header } from "./Header.tsx";
import { text } from "./messages.ts";
import { loadMode, mode, modes, openMode, views } from "./modes.ts";

export function App(): JSX.Element {
  return (
    <div class="page">
      <Header />
      {linkProblem.value ? (
        <BrokenLink problem={linkProblem.value} />
      ) : (
        <>
          <ModeSwitch />
          <Workspace />
        </>
      )}
      <Notice />
    </div>
  );
}

function ModeSwitch(): JSX.Element {
  return (
    <nav class="modes" aria-label={text.modes}>
      {modes.map((each) => (
        <button key={each} type="button" aria-current={each === mode.value} onClick={() => openMode(each)}>
          {each.label()}
        </button>
      ))}
    </nav>
  );
}

function Workspace(): JSX.Element {
  useLayoutEffect(() => void loadMode(mode.value), [mode.value]);
  if (!views.value) return <main aria-busy="true" />;
  if (views.value === "failed") {
    // Browsers remember a failed import, so only a reload can try again.
    return (
      <main class="card dead-end">
        <p role="alert">{text.modeFailed}</p>
        <button type="button" onClick={() => location.reload()}>
          {text.reload}
        </button>
      </main>
    );
  }
  const { Stage, Panel } = views.value;
  return (
    <main class="workspace">
      <div class="stage">
        <Stage />
      </div>
      <div class="stack">
        <Panel />
      </div>
    </main>
  );
}
