import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { failureWords } from '../../features/thinking/failure-words';
import type { Announcer } from '../../ui/announcer/announcer';

export interface Asking<Answer> {
  /** Of the latest question. */
  answer: Answer | undefined;
  isWaiting: boolean;
  /** Cancels the question before. `tell` gives what to announce. */
  ask(
    waitingWords: string,
    work: (signal: AbortSignal) => Promise<Answer>,
    tell: (answer: Answer) => string,
  ): void;
}

/** One question to the engine at a time. It lapses, with its answer, when `subject` changes. */
export function useAsking<Answer>(announcer: Announcer, subject: unknown): Asking<Answer> {
  const state = useSignal<{ subject: unknown; answer?: Answer; isWaiting: boolean } | null>(null);
  const running = useRef<AbortController | null>(null);
  useLayoutEffect(
    (): (() => void) => (): void => {
      running.current?.abort();
      state.value = null;
    },
    [subject],
  );

  function ask(
    waitingWords: string,
    work: (signal: AbortSignal) => Promise<Answer>,
    tell: (answer: Answer) => string,
  ): void {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    state.value = { subject, isWaiting: true };
    announcer.say(waitingWords);
    work(signal).then(
      (answer: Answer): void => {
        if (signal.aborted) return;
        state.value = { subject, answer, isWaiting: false };
        announcer.say(tell(answer));
      },
      (error: unknown): void => {
        if (signal.aborted) return;
        state.value = null;
        announcer.say(failureWords(error));
      },
    );
  }

  const current = state.value?.subject === subject ? state.value : null;
  return { answer: current?.answer, isWaiting: current?.isWaiting ?? false, ask };
}
