import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls';

/** A row of buttons that the game is waiting on. It scrolls into view if a long status has pushed it out. */
export function NextStep({ children }: { children: ComponentChildren }): VNode {
  const row = useRef<HTMLDivElement>(null);
  // Not a layout effect: the words above it may be drawn in a later step of the same update.
  useEffect((): (() => void) => {
    const before = scrollY;
    let after = before;
    // A player who has scrolled since is left where they are.
    const isUndisturbed = (): boolean => scrollY === after;
    function show(): void {
      if (!isUndisturbed()) return;
      row.current?.scrollIntoView({ block: 'nearest' });
      after = scrollY;
    }
    show();
    // The status can gain a sentence later, when a worker answers.
    const growth = new ResizeObserver(show);
    growth.observe(document.body);
    return (): void => {
      growth.disconnect();
      // The top of the board comes back.
      if (isUndisturbed()) scrollTo(0, Math.min(before, after));
    };
  }, []);
  return (
    <div ref={row} class="row next-step">
      {children}
    </div>
  );
}

export interface Choice {
  label: string;
  primary?: boolean;
  /** For the answer that destroys nothing, which a stray Enter may then press. */
  takesFocus?: boolean;
  run(): void;
}

/** Something that the player is asked, and the answers that they can give. */
export interface Question {
  words: string;
  choices: readonly Choice[];
}

/** The answers to a question. Its words belong in the status line. */
export function Answers({ question }: { question: Question }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect((): void => {
    const safe = question.choices.findIndex(({ takesFocus }: Choice): boolean => takesFocus === true);
    box.current?.querySelectorAll('button')[safe]?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={box}>
      <NextStep>
        {question.choices.map(
          ({ label, primary, run }: Choice): VNode => (
            <Button key={label} primary={primary} onClick={run}>
              {label}
            </Button>
          ),
        )}
      </NextStep>
    </div>
  );
}
