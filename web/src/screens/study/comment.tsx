import { t } from '@lingui/core/macro';
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wellFormed } from '../../platform/browser/unicode';
import { type Edited, setComment } from '../../platform/engine/edit-calls';
import type { NodeId } from '../../platform/engine/explorer-calls';
import { facts } from '../../platform/messages/formats';
import { TextField } from '../../ui/controls/text-field';
import type { Editor } from './editor';
import { judgementLabel } from './markup-words';
import type { Walk } from './walk';

/** A pause in typing this long stores the comment, and is one step of Undo. */
const TYPING_PAUSE_MS = 1000;

/** A comment is not read back to the player who is writing it. */
const isWriting = signal(false);

/** What the record says here. Its remark on the whole game comes with the start. */
export function Comment({ walk }: { walk: Walk }): VNode {
  const { name, judgements, comment, node, line } = walk.place.value;
  const title = facts(name, ...judgements.map(judgementLabel));
  const text = [node === line[0] && walk.record.gameComment, comment].filter(Boolean).join('\n\n');
  return (
    <div aria-live={isWriting.value ? 'off' : 'polite'}>
      {(title || text) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment scrolls, which the keyboard must reach.
        <section class="card comment" aria-label={t`Comment`} tabIndex={0} dir="auto">
          {title && <strong>{`${title}\n`}</strong>}
          {text}
        </section>
      )}
    </div>
  );
}

export function CommentField({ editor }: { editor: Editor }): VNode {
  const { place } = editor.walk;
  const draft = useSignal<{ node: NodeId; text: string } | null>(null);
  const timer = useRef(0);

  function store(): void {
    clearTimeout(timer.current);
    const typed = draft.peek();
    draft.value = null;
    if (!typed) return;
    // The player may have stepped on meanwhile, and stays there.
    const edit = (here: NodeId): Edited => {
      const edited = setComment({ node: typed.node, comment: wellFormed(typed.text) });
      return 'node' in edited && typed.node !== here ? { node: here } : edited;
    };
    if (!editor.edit(edit, { done: (): string => t`The comment is kept.` })) draft.value = typed;
  }

  function leave(): void {
    store();
    isWriting.value = false;
  }

  useLayoutEffect((): (() => void) => {
    // Storing takes a moment, which only the browser's question whether to leave can give it.
    const onUnload = (event: Event): void => {
      if (draft.peek()) event.preventDefault();
      store();
    };
    addEventListener('beforeunload', onUnload);
    document.addEventListener('visibilitychange', store);
    return (): void => {
      removeEventListener('beforeunload', onUnload);
      document.removeEventListener('visibilitychange', store);
      leave();
    };
  }, []);

  const { node, comment } = place.value;
  return (
    <TextField
      label={t`Your comment here`}
      rows={3}
      value={draft.value?.node === node ? draft.value.text : comment}
      onBlur={leave}
      onInput={(text: string): void => {
        if (draft.peek()?.node !== node) store();
        isWriting.value = true;
        draft.value = { node, text };
        clearTimeout(timer.current);
        timer.current = window.setTimeout(store, TYPING_PAUSE_MS);
      }}
    />
  );
}
