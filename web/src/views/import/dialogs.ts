// The intake's dialogs load together, when the first of them is needed.
export { QuestionDialog } from "../paste/QuestionDialog.tsx";
export { ImportDialog } from "./ImportDialog.tsx";
