import type { JSX } from "preact";
import { CopyButton } from "../../lib/controls/CopyButton.tsx";
import { useText } from "../../lib/language.ts";
import { AnswerBoard } from "../../views/answer/AnswerBoard.tsx";
import { Spoiler } from "../../views/answer/Spoiler.tsx";
import { VerdictStatus } from "../../views/answer/VerdictStatus.tsx";
import { usePage } from "../../views/page.ts";
import { HideSwitch } from "../../views/SwitchButtons.tsx";
import { withLineEndsOf } from "./lines.ts";
import { messages } from "./messages.ts";
import type { JudgeState } from "./state.ts";

/** The chosen case as it now reads, with its path or its reason. It is changed in the text, and not here. */
export function CaseBoard({ state: { judge, selection } }: { state: JudgeState }): JSX.Element | null {
  const text = useText(messages);
  const { link, judgeTexts } = usePage();
  const chosen = selection.chosen.value;
  if (chosen && "error" in chosen) return <p class="judge-board quiet">{text.noBoard(chosen.index + 1)}</p>;
  if (!chosen || !selection.isOnBoard.value) return null;

  const { index, puzzle } = chosen;
  const compared = judge.comparison.value;
  const wrong = typeof compared === "object" && compared.differing.includes(index);
  const from = (first: number) => (): string =>
    withLineEndsOf(judgeTexts.input.value, judge.judging.value.cases.input(first, index));
  const edit = (): void => {
    selection.select(index);
    link.setMode("solve");
  };
  return (
    <section class="judge-board">
      <h2>{text.caseTitle(index + 1, puzzle.time)}</h2>
      <AnswerBoard keys={text.keyboardHint}>
        <HideSwitch />
      </AnswerBoard>
      <Spoiler>
        <VerdictStatus />
      </Spoiler>
      <div class="row">
        <CopyButton class="small" label={text.copyAlone} content={from(index)} />
        <CopyButton class="small" label={text.copyUpToHere} content={from(0)} />
        <button type="button" class="small" onClick={edit}>
          {text.editCase}
        </button>
      </div>
      <Spoiler>{wrong && index > 0 && <p class="quiet">{text.tryAlone}</p>}</Spoiler>
    </section>
  );
}
