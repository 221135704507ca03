import './play-page.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { clears } from '../../features/campaign/progress';
import { courseProgress } from '../../features/course/progress';
import { freeSession } from '../../features/free-play/free-session';
import {
  changeNextGame,
  hasUnreadableKomi,
  type NextGame,
  nextGame,
  rematchOf,
  SECOND_PERSON,
  setupOf,
  withHandicap,
} from '../../features/free-play/next-game';
import { GameView } from '../../features/game-view/game-view';
import { Share } from '../../features/links/share';
import { triedProblems } from '../../features/practice/stored-problems';
import { ratedGames } from '../../features/rating/history';
import { isAboutRank } from '../../features/rating/recording';
import type { Session } from '../../features/session/session';
import { type Setup, setupLimits, startGame } from '../../platform/engine/game-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { focusBoard } from '../../ui/controls/focus';
import { AGAIN_ICON, ONWARD_ICON, TWO_PLAYERS_ICON } from '../../ui/icons/game-icons';
import { Icon } from '../../ui/icons/icon';
import { onDemand } from '../../ui/layout/on-demand';
import { NewGameForm } from './new-game-form';
import { isUnusual, SetupTerms } from './setup-terms';

/** The opponents that need no download. */
const STAND_INS = ['hard', 'medium', 'easy'];

/** Empty when such a game can be played. */
function faultWords(next: NextGame): string {
  const started = hasUnreadableKomi(next) ? { fault: 'komi' } : startGame({ setup: setupOf(next) });
  if (!('fault' in started)) return '';
  if (started.fault !== 'komi') return t`That handicap does not fit this board.`;
  const most = setupLimits(next).maxKomi;
  return t`Komi must be a whole or half number from −${most} to ${most}, such as 7.5.`;
}

const Today = onDemand(async (): Promise<ComponentType> => (await import('./today')).Today);

function Play({ session, isReturning }: { session: Session; isReturning: boolean }): VNode {
  const wasRefused = useSignal(false);
  const game = session.game.value;
  const { canUndo, setup, soloColour, isFromPosition, position } = game;
  const movesOnArrival = useRef(position.moves.length);
  const isIdle = !canUndo || position.moves.length === movesOnArrival.current;
  const left = canUndo ? undefined : session.displaced.value;
  const isFirstVisit = !isReturning && !canUndo && !left && !isFromPosition && Boolean(soloColour);

  function begin(next: Setup): void {
    if (next.remote) {
      session.attempt(
        async (): Promise<void> =>
          (await import('../../features/friends/friend-games')).beginFriendGame(next),
      );
      return;
    }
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
      wayIn={
        isFirstVisit &&
        !isAboutRank(setup) && (
          <a class="way-in" href="#/learn/start">
            {t`New to Go? Learn to play`}
            <Icon path={ONWARD_ICON} />
          </a>
        )
      }
      firstStep={
        left && (
          <div class="kept-game">
            <p role="alert">{t`Your unfinished game is kept.`}</p>
            <Button onClick={(): void => void session.resume(left)}>{t`Go back to it`}</Button>
          </div>
        )
      }
      onEasierGame={(handicap: number): void => begin(withHandicap(setup, handicap))}
      afterGame={
        <Button primary icon={AGAIN_ICON} onClick={(): void => begin(rematchOf(setup))}>
          {t`Play again`}
        </Button>
      }
    >
      {isUnusual(setup) && <SetupTerms setup={setup} label={t`This game`} />}
      {isReturning && isIdle && <Today />}
      {canUndo && !session.isPaused.value && (
        <Share subjects={[{ is: 'played', game }]} revision={session.turn.value} />
      )}
      {isFirstVisit && <Button icon={TWO_PLAYERS_ICON} onClick={startTwoPlayers}>{t`Two players`}</Button>}
      <NewGameForm fault={wasRefused.value ? faultWords(nextGame.value) : ''} onStart={start} />
    </GameView>
  );
}

/** An untouched board is stored as a game too, so one game alone shows nothing. */
async function hasHistory(store: Database): Promise<boolean> {
  return (await store.count('summaries')) > 1 || (await store.count(triedProblems.store)) > 0;
}

export async function playPage(): Promise<ComponentType> {
  const [session, hasPlayed] = await Promise.all([
    freeSession(),
    tryStorage(hasHistory),
    nextGame.load(),
    clears.load(),
    courseProgress.load(),
    ratedGames.load(),
  ]);
  const isReturning =
    hasPlayed === true ||
    session.game.peek().hasBegun ||
    clears.value.length > 0 ||
    courseProgress.value.place !== null;
  return (): VNode => <Play session={session} isReturning={isReturning} />;
}
