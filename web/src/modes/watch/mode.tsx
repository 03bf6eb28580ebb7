// "Watch the search": a course on the classroom search, with its program beside its replay.
import "./watch.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { examples } from "../../model/examples.ts";
import { sameBoard } from "../../model/puzzle.ts";
import { HiddenQuestion } from "../../views/answer/HiddenQuestion.tsx";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { TimeField } from "../../views/answer/TimeField.tsx";
import type { Mode, Page } from "../../views/page.ts";
import { Chart } from "./Chart.tsx";
import { CodeCard } from "./CodeCard.tsx";
import { LessonCard } from "./LessonCard.tsx";
import { ReplayBoard } from "./ReplayBoard.tsx";
import { createWatchState } from "./state.ts";
import { TotalLine } from "./TotalLine.tsx";

export function createMode(page: Page): Mode {
  const state = createWatchState(page);
  const { player, totals, course } = state;

  function useSearch(): void {
    useLayoutEffect(() => {
      state.resume();
      totals.run();
      return () => {
        player.pause();
        totals.stop();
      };
    }, [page.history.puzzle.value, state.rules.value]);
  }

  return {
    View(): JSX.Element {
      useSearch();
      return (
        <main>
          <div class="watch">
            <LessonCard state={state} />
            <ReplayBoard state={state} />
            <CodeCard state={state} />
          </div>
          <Spoiler>
            <Chart state={state} />
          </Spoiler>
        </main>
      );
    },
    Embedded(): JSX.Element {
      useSearch();
      return (
        <>
          <ReplayBoard state={state} />
          <div class="embedded-answer">
            <TimeField />
            <Spoiler instead={<HiddenQuestion />}>
              <TotalLine state={state} />
            </Spoiler>
          </div>
        </>
      );
    },
    enter() {
      // The first screen's maze is solved too quickly to teach anything. Any other is one that the user has chosen.
      const { origin, content } = page.documents.slots.maze.current.peek();
      if (origin !== "user" && sameBoard(content.board, examples.welcome.board)) course.showFirst();
    },
  };
}
