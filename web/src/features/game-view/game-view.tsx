import { t } from '@lingui/core/macro';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { networkProgress } from '../../platform/engine/network';
import { ownershipFrom, type Point } from '../../platform/engine/values';
import { ActionButtons, shortcutsOf } from '../../ui/actions/actions';
import { Status } from '../../ui/announcer/announcer';
import type { DrawingProps } from '../../ui/board/drawing';
import { instant, type Shortcuts } from '../../ui/board/shortcuts';
import { useCelebration } from '../../ui/celebration/celebration';
import { Button } from '../../ui/controls/controls';
import { Answers } from '../../ui/controls/next-step';
import { BoardScreen } from '../../ui/layout/board-screen';
import { onDemand } from '../../ui/layout/on-demand';
import { clockShortcuts, GameClocks, isTimed } from '../clocks/in-play';
import { askForScore, doubtMarks, StopOffer } from '../counting/in-play';
import { passWarningChoices, passWithCare } from '../counting/pass-warning';
import { seatCoach } from '../hints/in-play';
import { KeepSafe } from '../keep-safe/keep-safe';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../position/board-console';
import { atariMarks } from '../position/marks';
import { PlayableBoard } from '../position/playable-board';
import { recordResult } from '../rating/recording';
import type { Session } from '../session/session';
import { settings } from '../settings/settings';
import { SettingsPanel } from '../settings/settings-panel';
import { DownloadProgress } from '../thinking/download-progress';
import { actionsOf } from './actions';
import type { EndingProps } from './ending';
import { FailureButtons, FailureWords } from './failure';
import { pickPoint, toggleLiberties } from './picking';
import { openQuestion } from './questions';
import { RescueButton } from './record-buttons';
import { Seats } from './seats';

export interface GameViewProps extends EndingProps {
  /** In place of the clocks, which it must then show itself. */
  heading?: ComponentChildren;
  /** Beside the status while the count awaits an answer. */
  aboutCount?: ComponentChildren;
  /** In the status's last line, which a new game leaves empty. */
  wayIn?: ComponentChildren;
  /** Above the row of buttons. */
  firstStep?: ComponentChildren;
  /** The rest of the panel. */
  children?: ComponentChildren;
  shortcuts?: Shortcuts;
  /** Bots that may take the computer's seat if it fails. */
  standIns?: readonly string[];
}

function picture(session: Session): DrawingProps {
  const game = session.game.value;
  const overlay = session.overlay.value;
  const { board, count } = game;
  if (session.isPaused.value)
    return { board: { ...board, stones: '.'.repeat(board.stones.length), lastMove: null, lastCaptured: [] } };
  if (overlay?.board) return { board: overlay.board, marks: overlay.marks };
  if (count)
    return { board, dead: count.dead, ownership: ownershipFrom(count.owners), marks: overlay?.marks };
  const marks = [
    ...(settings.value.markAtari ? atariMarks(board) : []),
    ...doubtMarks(game),
    ...(overlay?.marks ?? []),
    ...(session.hold.value?.marks ?? []),
  ];
  return { board, marks, ownership: overlay?.ownership };
}

const Ending = onDemand(async (): Promise<ComponentType<EndingProps>> => (await import('./ending')).Ending);

/** A session on screen, from the first move to the result. Free play, the levels and the course all use it. */
export function GameView(props: GameViewProps): VNode {
  const { session } = props;
  const game = session.game.value;
  useLayoutEffect((): (() => void) => {
    seatCoach(session);
    return session.attend();
  }, [session]);
  useLayoutEffect((): void => {
    if (game.phase === 'over') void recordResult(session);
  }, [session, game.phase]);

  const winner = game.phase === 'over' ? game.result?.winner : undefined;
  const isSuccess = winner ? (props.isSuccess ?? game.seats[winner].bot === null) : false;
  useCelebration(isSuccess);

  const isPaused = session.isPaused.value;
  const isHere = !session.slot.isElsewhere.value && !isPaused;
  const actions = isHere ? actionsOf(session) : [];
  const question = openQuestion(session);
  const warningChoices = passWarningChoices(session);
  const asking: ConsoleProps = {
    board: game.board,
    announcer: session.announcer,
    onPick: (point: Point): void => pickPoint(session, point),
    onPass: (): void => void passWithCare(session),
    onScore: (): void => askForScore(session),
  };
  const shortcuts: Shortcuts = {
    ...consoleShortcuts(asking),
    l: instant((point: Point): void => toggleLiberties(session, point)),
    ...(isTimed(game) && clockShortcuts(session)),
    ...props.shortcuts,
    ...shortcutsOf(actions),
  };

  return (
    <BoardScreen
      class={isPaused ? 'paused' : ''}
      heading={props.heading ?? (isTimed(game) && <GameClocks session={session} />)}
      table={
        <>
          <PlayableBoard
            {...picture(session)}
            ghost={isHere && game.awaited.what === 'personsMove' ? game.awaited.colour : undefined}
            turn={session.turn.value}
            shortcuts={isPaused ? { z: (): void => session.unpause() } : shortcuts}
            onPick={isPaused ? undefined : asking.onPick}
          />
          <Seats session={session} />
        </>
      }
      status={
        <>
          <Status announcer={session.announcer} question={question?.words} />
          {game.phase === 'counting' && !question && props.aboutCount}
          {props.wayIn}
          <FailureWords session={session} />
          <DownloadProgress />
        </>
      }
    >
      {question && <Answers key={question.words} question={question} />}
      <FailureButtons session={session} standIns={props.standIns ?? []} />
      {isHere && !question && game.phase !== 'playing' && <Ending {...props} isSuccess={isSuccess} />}
      {game.phase === 'judging' && networkProgress.value && (
        <Button onClick={(): void => session.think('atHand')}>{t`Count without it`}</Button>
      )}
      {!question && props.firstStep}
      {!session.question.value && <ActionButtons actions={actions} />}
      {isHere && game.mayStop && warningChoices.length === 0 && !question && (
        <StopOffer key={session.turn.value} session={session} />
      )}
      {warningChoices.length > 0 && !question && (
        <Answers question={{ words: '', choices: warningChoices }} />
      )}
      {game.phase === 'playing' && game.contested.length > 0 && (
        <p class="faint">{t`Stones marked ? live unless they are captured before the next two passes.`}</p>
      )}
      <RescueButton session={session} />
      {game.phase === 'over' && <KeepSafe />}
      {props.children}
      {!isPaused && <BoardConsole {...asking} />}
      <SettingsPanel />
    </BoardScreen>
  );
}
