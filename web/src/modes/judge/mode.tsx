// "Why is my code wrong?" The texts need the width, so here they take the stage and the board stands beside them.
import "./judge.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { textsLoaded } from "../../model/judge-texts.ts";
import { AnswerCard } from "../../views/answer/AnswerCard.tsx";
import { Editor } from "../../views/editor/Editor.tsx";
import { ResultsCard } from "./ResultsCard.tsx";
import { TextsCard } from "./TextsCard.tsx";

export function Stage(): JSX.Element | null {
  const [loaded, setLoaded] = useState(false);
  useEffect(() => void textsLoaded.then(() => setLoaded(true)), []);
  if (!loaded) return null;
  return (
    <div class="stack">
      <TextsCard />
      <ResultsCard />
    </div>
  );
}

export function Panel(): JSX.Element {
  return (
    <div class="stack judge-board">
      <Editor />
      <AnswerCard />
    </div>
  );
}
