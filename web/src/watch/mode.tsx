import "./watch.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { answerHidden } from "../proof/switches.ts";
import { Chart } from "./Chart.tsx";
import { LessonList } from "./LessonList.tsx";
import { goTo, pause } from "./player.ts";
import { RuleSwitches } from "./RuleSwitches.tsx";
import { subject } from "./subject.ts";
import { TotalsCard } from "./TotalsCard.tsx";
import { runTotals, stopTotals } from "./totals.ts";

export { Stage } from "./Stage.tsx";

export function Panel(): JSX.Element {
  useLayoutEffect(() => {
    goTo(0);
    void runTotals();
    return () => {
      pause();
      stopTotals();
    };
  }, [subject.value]);
  return (
    <>
      <TotalsCard />
      <LessonList />
      <RuleSwitches />
      {!answerHidden.on && <Chart />}
    </>
  );
}
