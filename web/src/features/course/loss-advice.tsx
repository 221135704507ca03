import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { adviseAfterLoss, type Diagnosis, type LossAdvice } from '../../platform/engine/course-calls';
import type { Game } from '../../platform/engine/game-calls';
import type { Colour } from '../../platform/engine/values';
import { ReadOut } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { addressOf, LESSONS, said } from './course';
import type { Lesson } from './format';

function troubleWords({ trouble, amount }: Diagnosis): string {
  switch (trouble) {
    case 'leftInAtari':
      return t`You lost ${plural(amount, { one: '# stone', other: '# stones' })} that you could have saved from atari.`;
    case 'selfAtari':
      return t`You lost ${plural(amount, { one: '# stone', other: '# stones' })} by playing into atari.`;
    case 'ranInLadder':
      return t`You added ${plural(amount, { one: '# stone', other: '# stones' })} to chains that could not get away.`;
    case 'missedCapture':
      return t`You could have captured ${plural(amount, { one: '# stone', other: '# stones' })} that got away.`;
    case 'filledOwnEye':
      return t`You filled ${plural(amount, { one: '# eye', other: '# eyes' })} of your own.`;
    case 'deadGroup':
      return t`${plural(amount, { one: '# stone of yours', other: '# stones of yours' })} died for want of two eyes.`;
    case 'passedEarly':
      return t`You passed ${plural(amount, { one: 'once', other: '# times' })} while there was still something to play for.`;
    case 'openedOnEdge':
      return t`${plural(amount, { one: '# of your first moves was', other: '# of your first moves were' })} too near the edge to surround much.`;
  }
}

export interface LossAdviceProps {
  game: Game;
  player: Colour;
  /** Starts a game in which the player is Black with this many stones. */
  onEasierGame(handicap: number): void;
}

/** The one thing most likely to help after a lost game: a lesson on what cost most, or else an easier game. */
export function AfterLoss({ game, player, onEasierGame }: LossAdviceProps): VNode | null {
  const advice = useSignal<LossAdvice | null>(null);
  useEffect((): (() => void) => {
    const leaving = new AbortController();
    const handicap = player === 'black' ? game.setup.handicap : 0;
    adviseAfterLoss(
      { position: game.position, player, dead: game.count?.dead ?? [], handicap },
      leaving.signal,
    ).then(
      (given: LossAdvice): void => {
        advice.value = given;
      },
      // The result stands without it.
      (): void => {},
    );
    return (): void => leaving.abort();
  }, [game.position]);

  if (!advice.value) return null;
  const { diagnosis, easierHandicap: stones } = advice.value;
  const lesson = diagnosis && LESSONS.find(({ mends }: Lesson): boolean => mends === diagnosis.trouble);
  if (diagnosis && lesson) {
    return (
      <div class="card">
        <ReadOut>{troubleWords(diagnosis)}</ReadOut>
        <a class="button" href={addressOf(lesson)}>
          {t`Lesson: ${{ title: said(lesson.title) }}`}
        </a>
      </div>
    );
  }
  if (stones === null) return null;
  return (
    <div class="card">
      <ReadOut>{t`A head start would make it a closer game.`}</ReadOut>
      <Button onClick={(): void => onEasierGame(stones)}>
        {t`Play with ${plural(stones, { one: '# stone', other: '# stones' })} ahead`}
      </Button>
    </div>
  );
}
