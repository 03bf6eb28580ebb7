import type { JSX } from "preact";
import { BoardView, type BoardViewProps } from "../board/BoardView.tsx";
import { usePage } from "./page.ts";

/** The page's puzzle in the page's viewport, so that the zoom and the cursor carry over from mode to mode. */
export function PageBoard(props: Omit<BoardViewProps, "viewport" | "theme" | "board">): JSX.Element {
  const { viewport, theme, history } = usePage();
  return <BoardView {...props} viewport={viewport} theme={theme.value} board={history.board.value} />;
}
