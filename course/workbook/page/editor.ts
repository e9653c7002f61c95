// CodeMirror, set up for C++. Tab indents, but straight after Esc it moves on to the next control.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export function editorOf(
  text: string,
  label: string,
  onChange: (text: string) => void,
  onCheck: () => void,
): EditorView {
  const checkKey = { key: "Mod-Enter", run: () => (onCheck(), true) };
  const leaveKey = {
    key: "Escape",
    run: (view: EditorView) => (view.setTabFocusMode(3_600_000), true),
  }; // or until another key
  const tabKey = { key: "Tab", run: indentMore, shift: indentLess };
  return new EditorView({
    doc: text,
    extensions: [
      [lineNumbers(), lintGutter(), highlightSpecialChars(), history()],
      [
        cpp(),
        syntaxHighlighting(classHighlighter),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
      ],
      keymap.of([checkKey, leaveKey, tabKey, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) onChange(update.state.doc.toString());
      }),
    ],
  });
}

// It is one step for Undo.
export function replaceText(editor: EditorView, insert: string): void {
  const changes = { from: 0, to: editor.state.doc.length, insert };
  editor.dispatch({ changes, annotations: isolateHistory.of("full") });
  markLines(editor, "", []);
}

// The compiler's messages start as in "2-circles.cpp:21:5: error: ".
export function markLines(editor: EditorView, file: string, complaints: string[]): void {
  const marks: Diagnostic[] = [];
  for (const complaint of complaints) {
    const [, name, number, kind, message] =
      /^(.*?):(\d+):\d+: .*?(error|warning): (.*)/.exec(complaint) ?? [];
    if (name === file && message) {
      const { from, to, text } = editor.state.doc.line(
        Math.max(1, Math.min(Number(number), editor.state.doc.lines)),
      );
      const severity = kind === "error" ? "error" : "warning";
      marks.push({ from: from + Math.max(text.search(/\S/), 0), to, severity, message });
    }
  }
  editor.dispatch(setDiagnostics(editor.state, marks));
}
