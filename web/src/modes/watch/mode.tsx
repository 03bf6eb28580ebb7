import "./watch.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { answerHidden } from "../../model/link/state.ts";
import { goTo, pause } from "../../views/stepper/player.ts";
import { Chart } from "./Chart.tsx";
import { LessonList } from "./LessonList.tsx";
import { RuleSwitches } from "./RuleSwitches.tsx";
import { subject } from "./state.ts";
import { TotalsCard } from "./TotalsCard.tsx";
import { runTotals, stopTotals } from "./totals.ts";

export { Stage } from "./ReplayBoard.tsx";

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
