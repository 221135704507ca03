import './play-page.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clears } from '../../features/campaign/progress';
import { freeSession } from '../../features/free-play/free-session';
import {
  changeNextGame,
  type NextGame,
  nextGame,
  rematchOf,
  SECOND_PERSON,
  setupOf,
  typedKomi,
} from '../../features/free-play/next-game';
import { GameView } from '../../features/game-view/game-view';
import { matchHistory, recordMatch } from '../../features/match-me/history';
import type { Session } from '../../features/session/session';
import { type Setup, setupLimits, startGame } from '../../platform/engine/game-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { Button } from '../../ui/controls/controls';
import { focusBoard } from '../../ui/controls/focus';
import { Invitation } from './invitation';
import { NewGameForm } from './new-game-form';
import { isUnusual, SetupTerms } from './setup-terms';

/** The opponents that need no download. */
const STAND_INS = ['hard', 'medium', 'easy'];

/** Empty when such a game can be played. */
function faultWords(next: NextGame): string {
  const started =
    typedKomi(next.komi) === undefined ? { fault: 'komi' } : startGame({ setup: setupOf(next) });
  if (!('fault' in started)) return '';
  if (started.fault !== 'komi') return t`That handicap does not fit this board.`;
  const most = setupLimits(next).maxKomi;
  return t`Komi must be a whole or half number from −${most} to ${most}, such as 7.5.`;
}

function Play({ session }: { session: Session }): VNode {
  const wasRefused = useSignal(false);
  const { canUndo, phase, setup, soloColour, isFromPosition } = session.game.value;
  const left = canUndo ? undefined : session.displaced.value;

  useLayoutEffect((): void => {
    if (phase === 'over') void recordMatch(session);
  }, [phase]);

  function begin(next: Setup): void {
    scrollTo(0, 0);
    focusBoard();
    session.start(next);
  }

  function start(): void {
    wasRefused.value = faultWords(nextGame.value) !== '';
    if (!wasRefused.value) begin(setupOf(nextGame.value));
  }

  function startTwoPlayers(): void {
    changeNextGame({ opponent: SECOND_PERSON });
    start();
  }

  return (
    <GameView
      session={session}
      standIns={isCaptureGo(setup) ? [] : STAND_INS}
      shortcuts={{ n: start }}
      firstStep={
        left && (
          <div class="kept-game">
            <p role="alert">{t`Your unfinished game is kept.`}</p>
            <Button onClick={(): void => void session.resume(left)}>{t`Go back to it`}</Button>
          </div>
        )
      }
      afterGame={
        <Button primary onClick={(): void => begin(rematchOf(setup))}>
          {t`Play again`}
        </Button>
      }
    >
      {isUnusual(setup) && <SetupTerms setup={setup} label={t`This game`} />}
      {!canUndo && !left && !isFromPosition && soloColour && <Invitation onTwoPlayers={startTwoPlayers} />}
      <NewGameForm fault={wasRefused.value ? faultWords(nextGame.value) : ''} onStart={start} />
    </GameView>
  );
}

export async function playPage(): Promise<ComponentType> {
  const [session] = await Promise.all([freeSession(), nextGame.load(), clears.load(), matchHistory.load()]);
  return (): VNode => <Play session={session} />;
}
