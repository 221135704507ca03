import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';

/** One of the review's moments, an answer to "Why?", or guessing. */
const Opened = v.object({
  moveNumber: v.optional(v.number()),
  as: v.picklist(['moment', 'puzzle', 'asked', 'guess']),
});
export type Opened = v.InferOutput<typeof Opened>;

function openedInHistory(): Opened | undefined {
  const opened: unknown = history.state?.opened;
  return v.is(Opened, opened) ? opened : undefined;
}

/** The moment on screen, if any. It is an entry of the browser's history, so that Back returns to the review. */
export function useOpenedMoment(): [Opened | undefined, (next: Opened | undefined) => void] {
  const opened = useSignal(openedInHistory());
  useLayoutEffect((): (() => void) => {
    const follow = (): void => {
      opened.value = openedInHistory();
    };
    addEventListener('popstate', follow);
    return (): void => removeEventListener('popstate', follow);
  }, []);

  function open(next: Opened | undefined): void {
    if (next) {
      history[opened.peek() ? 'replaceState' : 'pushState']({ opened: next }, '');
      opened.value = next;
    } else {
      history.back();
    }
  }

  return [opened.value, open];
}
