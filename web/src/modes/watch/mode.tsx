// "Watch the search": the classroom search, step by step, with each pruning rule as a switch.
import "./watch.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Mode, Page } from "../../views/page.ts";
import { Workspace } from "../../views/Workspace.tsx";
import { Chart } from "./Chart.tsx";
import { LessonList } from "./LessonList.tsx";
import { ReplayBoard } from "./ReplayBoard.tsx";
import { RuleSwitches } from "./RuleSwitches.tsx";
import { createWatchState } from "./state.ts";
import { TotalsCard } from "./TotalsCard.tsx";

export function createMode(page: Page): Mode {
  const state = createWatchState(page);
  const { player, totals } = state;
  function View(): JSX.Element {
    useLayoutEffect(() => {
      state.resume();
      totals.run();
      return () => {
        player.pause();
        totals.stop();
      };
    }, [page.history.puzzle.value, state.rules.value]);
    return (
      <Workspace
        side={
          <>
            <TotalsCard state={state} />
            <LessonList state={state} />
            <RuleSwitches state={state} />
            {!page.link.answerHidden.on && <Chart state={state} />}
          </>
        }
      >
        <ReplayBoard state={state} />
      </Workspace>
    );
  }
  return { View };
}
