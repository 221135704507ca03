import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Invitation } from '../campaign/invitation';
import { clears } from '../campaign/progress';
import { soloColour, startGame } from '../engine/game';
import { isLadderGame, MATCH_ME, matchHistory, recordMatch } from '../match/history';
import { Button } from '../shell/controls';
import { newGameText } from '../text/new-game';
import { playText } from '../text/play';
import { NewGameForm } from './new-game-form';
import { botsFor, changeNextGame, FIRST_GAME, nextGame, setupOf } from './next-game';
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
  const { canUndo, phase, record } = session.game.value;
  const isFromPosition = record.setup.black.length + record.setup.white.length > 0;
  const left = canUndo ? undefined : session.displaced.value;

  useLayoutEffect((): void => {
    if (phase === 'over') void recordMatch(session);
  }, [phase]);

  function start(): void {
    const setup = setupOf(nextGame.value);
    const started = startGame(setup);
    if (Number.isNaN(setup.komi)) fault.value = newGameText.badKomi;
    else if ('game' in started) fault.value = null;
    else if (started.fault.detail.startsWith('komi')) fault.value = newGameText.badKomi;
    else fault.value = newGameText.badSetup(started.fault.detail);
    if (fault.value) return;
    scrollTo(0, 0);
    session.start(setup);
  }

  function playAgain(): void {
    const { setup } = record;
    const you = soloColour(setup);
    scrollTo(0, 0);
    session.start(
      you && isLadderGame(setup.bots) ? { ...setup, bots: botsFor(MATCH_ME, you, setup) } : setup,
    );
  }

  function startTwoPlayers(): void {
    changeNextGame({ opponent: 'person' });
    start();
  }

  return (
    <PlayView
      session={session}
      standIns={STAND_INS}
      shortcuts={{ n: start }}
      afterGame={<Button onClick={playAgain}>{playText.playAgain}</Button>}
    >
      {left && (
        <div class="card">
          <p role="alert">{newGameText.kept}</p>
          <Button onClick={(): void => void session.resume(left)}>{newGameText.goBack}</Button>
        </div>
      )}
      {!canUndo && !left && !isFromPosition && soloColour(record.setup) && (
        <Invitation onTwoPlayers={startTwoPlayers} />
      )}
      <NewGameForm fault={fault.value} onStart={start} />
    </PlayView>
  );
}

export async function playPage(): Promise<ComponentType> {
  const [session] = await Promise.all([freeSession(), nextGame.load(), clears.load(), matchHistory.load()]);
  return (): VNode => <Play session={session} />;
}
