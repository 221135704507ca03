import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';

export interface Opened {
  moveNumber: number;
  as: 'moment' | 'puzzle';
}

/** The moment on screen, if any. It is an entry of the browser's history, so that Back returns to the review. */
export function useOpenedMoment(): [Opened | undefined, (next: Opened | undefined) => void] {
  const opened = useSignal<Opened | undefined>(history.state?.opened);
  useLayoutEffect((): (() => void) => {
    const follow = (): void => {
      opened.value = history.state?.opened;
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
