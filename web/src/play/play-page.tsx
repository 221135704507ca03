import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Invitation } from '../campaign/invitation';
import { clears } from '../campaign/progress';
import { soloColour, startGame } from '../engine/game';
import { matchHistory, recordMatch } from '../match/history';
import { Button } from '../shell/controls';
import { newGameText } from '../text/new-game';
import { playText } from '../text/play';
import { NewGameForm } from './new-game-form';
import { changeNextGame, FIRST_GAME, nextGame, setupOf } from './next-game';
import { PlayView } from './play-view';
import { Session } from './session';

/** The opponents that need no download. */
const STAND_INS = ['hard', 'medium', 'easy'];

let opening: Promise<Session> | undefined;

/** The free game. Other screens `start` or `resume` a game in it, and then go to `#/play`. */
export function freeSession(): Promise<Session> {
  opening ??= Session.open('play', setupOf(FIRST_GAME));
  return opening;
}

function Play({ session }: { session: Session }): VNode {
  const fault = useSignal<string | null>(null);
  const leftId = useSignal<string | undefined>(undefined);
  const { canUndo, phase, record } = session.game.value;
  const left = canUndo ? undefined : leftId.value;

  useLayoutEffect((): void => {
    if (phase === 'over') void recordMatch(session);
  }, [phase]);

  async function start(): Promise<void> {
    const setup = setupOf(nextGame.value);
    const started = startGame(setup);
    if (Number.isNaN(setup.komi)) fault.value = newGameText.badKomi;
    else if ('game' in started) fault.value = null;
    else if (started.fault.detail.startsWith('komi')) fault.value = newGameText.badKomi;
    else fault.value = newGameText.badSetup(started.fault.detail);
    if (fault.value) return;
    scrollTo(0, 0);
    leftId.value = (await session.start(setup)) ?? left;
  }

  function startTwoPlayers(): void {
    changeNextGame({ opponent: 'person' });
    void start();
  }

  function goBack(id: string): void {
    leftId.value = undefined;
    void session.resume(id);
  }

  return (
    <PlayView
      session={session}
      standIns={STAND_INS}
      shortcuts={{ n: start }}
      afterGame={<Button onClick={start}>{playText.playAgain}</Button>}
    >
      {left && (
        <div class="card">
          <p role="alert">{newGameText.kept}</p>
          <Button onClick={(): void => goBack(left)}>{newGameText.goBack}</Button>
        </div>
      )}
      {!canUndo && !left && soloColour(record.setup) && <Invitation onTwoPlayers={startTwoPlayers} />}
      <NewGameForm fault={fault.value} onStart={start} />
    </PlayView>
  );
}

export async function playPage(): Promise<ComponentType> {
  const [session] = await Promise.all([freeSession(), nextGame.load(), clears.load(), matchHistory.load()]);
  return (): VNode => <Play session={session} />;
}
