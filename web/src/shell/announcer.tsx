import { signal } from '@preact/signals';
import type { VNode } from 'preact';

interface Saying {
  /** New each time, so that the same words are read out again. */
  key: number;
  words: string;
}

/** What a screen has just said. It is both shown and read out. */
export class Announcer {
  readonly sayings = signal<readonly Saying[]>([]);
  private count = 0;

  say(words: string): void {
    this.sayings.value = [];
    this.add(words);
  }

  /** Keeps what was said before: a reply follows the move that it answers. */
  add(words: string): void {
    if (words) this.sayings.value = [...this.sayings.peek(), { key: this.count++, words }];
  }
}

export function Status({ announcer }: { announcer: Announcer }): VNode {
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
