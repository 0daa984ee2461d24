// The Code page's editor: CodeMirror, for Python. Its colours are in static/code.css.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Marks a change that the page made, and so need not be told of. */
const fromThePage = Annotation.define();

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const pointAt = StateEffect.define();

/** The line of an exception, until the next edit. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marked, { docChanged, effects }) {
    const effect = effects.find((it) => it.is(pointAt));
    if (!effect) return docChanged ? Decoration.none : marked;
    if (effect.value === null) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "code-faulty" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {HTMLElement} parent
 * @param {string} code
 * @param {(code: string) => void} onEdit
 * @param {() => void} onRun called on Ctrl+Enter
 */
export function openEditor(parent, code, onEdit, onRun) {
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      faultyLine,
      keymap.of([
        { key: "Mod-Enter", run: () => (onRun(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "Your program",
        "aria-describedby": "code-keys",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromThePage)))
          onEdit(state.doc.toString());
      }),
    ],
  });
  return {
    /** @param {string} code */
    show(code) {
      const { doc } = view.state;
      if (code === doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: doc.length, insert: code },
        annotations: [fromThePage.of(true), Transaction.addToHistory.of(false)],
      });
    },
    /** @param {number} line from 1, or 0 for none */
    point(line) {
      const { doc } = view.state;
      const start = line > 0 ? doc.line(Math.min(line, doc.lines)).from : null;
      const scroll = start === null ? [] : [EditorView.scrollIntoView(start)];
      view.dispatch({ effects: [pointAt.of(start), ...scroll] });
    },
    close: () => view.destroy(),
  };
}
