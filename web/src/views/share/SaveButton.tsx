import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../lib/controls/Icon.tsx";
import { download } from "../../lib/download.ts";

interface Props {
  label: string;
  name: string;
  /** Called at the click. */
  file: () => Blob | Promise<Blob>;
  /** Shown if `file` fails. */
  failure: string;
}

export function SaveButton({ label, name, file, failure }: Props): JSX.Element {
  const [failed, setFailed] = useState(false);
  const save = async (): Promise<void> => {
    setFailed(false);
    try {
      download(name, await file());
    } catch (error) {
      console.error(error);
      setFailed(true);
    }
  };
  return (
    <>
      <button type="button" onClick={() => void save()}>
        <Icon name="download" />
        {label}
      </button>
      {failed && (
        <p role="alert" class="field-error">
          {failure}
        </p>
      )}
    </>
  );
}
