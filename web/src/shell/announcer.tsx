import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface Saying {
  key: number;
  words: string;
}

/** What a screen has just said. It is both shown and read out. */
export class Announcer {
  readonly sayings = signal<readonly Saying[]>([]);
  private count = 0;

  say(words: string): void {
    // Orca passes over the same words twice running, and a blank makes them differ.
    const isRepeat = this.sayings.peek().at(-1)?.words === words;
    this.sayings.value = [];
    this.add(isRepeat ? `${words}\u00a0` : words);
  }

  /** Keeps what was said before: a reply follows the move that it answers. */
  add(words: string): void {
    if (words) this.sayings.value = [...this.sayings.peek(), { key: this.count++, words }];
  }

  repeat(): void {
    this.sayings.value = this.sayings
      .peek()
      .map(({ words }: Saying): Saying => ({ key: this.count++, words }));
  }
}

/** Long enough for a screen reader to have taken in a new screen. */
const ARRIVAL_MS = 500;

/** A live region is silent about what it holds from the start, so that has to be put in again. */
function useOnArrival(putInAgain: () => void): void {
  useEffect((): (() => void) => {
    const timer = setTimeout(putInAgain, ARRIVAL_MS);
    return (): void => clearTimeout(timer);
  }, []);
}

/** Words that stay on the screen, and are read out when it opens. */
export function ReadOut({ children }: { children: ComponentChildren }): VNode {
  const copy = useSignal(0);
  useOnArrival((): void => {
    copy.value++;
  });
  return (
    <div aria-live="polite">
      <div key={copy.value}>{children}</div>
    </div>
  );
}

export function Status({ announcer }: { announcer: Announcer }): VNode {
  const atFirst = useRef<readonly Saying[]>([]);
  useEffect((): void => {
    atFirst.current = announcer.sayings.peek();
  }, []);
  useOnArrival((): void => {
    if (announcer.sayings.peek() === atFirst.current) announcer.repeat();
  });
  return (
    <p class="status" role="status" aria-atomic="false">
      {announcer.sayings.value.map(
        ({ key, words }: Saying): VNode => (
          <span key={key}>{`${words} `}</span>
        ),
      )}
    </p>
  );
}
