import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';

interface Saying {
  key: number;
  words: string;
  topic?: string;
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

  /** Keeps what was said before, as a reply follows the move that it answers, but for older words on this `topic`. */
  add(words: string, topic?: string): void {
    const kept = this.sayings.peek().filter((saying: Saying): boolean => !topic || saying.topic !== topic);
    if (words) this.sayings.value = [...kept, { key: this.count++, words, topic }];
  }

  repeat(): void {
    this.sayings.value = this.sayings
      .peek()
      .map((saying: Saying): Saying => ({ ...saying, key: this.count++ }));
  }
}

/** An announcer that lasts as long as the component, and starts with these words. */
export function useAnnouncer(first: string = ''): Announcer {
  return useMemo((): Announcer => {
    const announcer = new Announcer();
    announcer.say(first);
    return announcer;
  }, []);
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

/** `question` follows whatever is said, for as long as it awaits an answer. */
export function Status({ announcer, question }: { announcer: Announcer; question?: string }): VNode {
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
      {question && <strong key={question}>{question}</strong>}
    </p>
  );
}
