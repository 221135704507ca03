import './play.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { announceScore } from '../access/score';
import { Board } from '../board/board';
import type { DrawingProps } from '../board/drawing';
import { atariMarks } from '../board/marks';
import type { Shortcuts } from '../board/point-grid';
import { CoachOffer, hintAction } from '../coach/in-play';
import { CountCard, GroupTools } from '../counting/count-card';
import { ESTIMATE } from '../counting/estimate';
import { PassWarningCard, passWithCare } from '../counting/pass-warning';
import { doubtMarks } from '../counting/reasons';
import { type Game, isPersonsTurn } from '../engine/game';
import { ownershipFrom, PASS, type Point } from '../engine/values';
import { KeepSafe } from '../offline/keep-safe';
import { RescueButton, ReviewButton } from '../records/in-play';
import { settings } from '../settings/settings';
import { SettingsPanel } from '../settings/settings-panel';
import { Status } from '../shell/announcer';
import { Button } from '../shell/controls';
import { countingText } from '../text/counting';
import { playText } from '../text/play';
import { NetworkProgress } from '../thinking/network-progress';
import { toggleAid } from './aid';
import { Failure, ResignationOffer } from './interruptions';
import { pickPoint, toggleLiberties } from './picking';
import { ResultCard } from './result-card';
import { Seats } from './seats';
import type { Overlay, Session } from './session';

/** A button beside Pass and Undo, with its key on the board. */
export interface Action {
  label: string;
  key: string;
  available: boolean;
  pressed?: boolean;
  run(): void;
}

export interface PlayViewProps {
  session: Session;
  /** Above the board on a phone, and above the buttons beside it. */
  heading?: ComponentChildren;
  /** In place of who won, at the top of the result's card. */
  headline?: string;
  /** In the count's card. */
  aboutCount?: ComponentChildren;
  /** Buttons in the result's card, which say what to do next. */
  afterGame?: ComponentChildren;
  /** The rest of the panel. */
  children?: ComponentChildren;
  shortcuts?: Shortcuts;
  /** Bots that may take the computer's seat if it fails. */
  standIns?: readonly string[];
}

function gameActions(session: Session, game: Game, overlay: Overlay | null): Action[] {
  return [
    {
      label: playText.pass,
      key: 'p',
      available: isPersonsTurn(game) && overlay?.kind !== 'passCheck',
      run: (): void => void passWithCare(session),
    },
    { label: playText.undo, key: 'u', available: game.canUndo, run: (): void => session.undo() },
    { label: playText.redo, key: 'r', available: game.canRedo, run: (): void => session.redo() },
    { label: playText.resign, key: 'q', available: game.phase !== 'over', run: (): void => session.resign() },
  ];
}

/** Of no use once there is a count or a result. */
function aids(session: Session, game: Game, overlay: Overlay | null): Action[] {
  if (game.result) return [];
  return [
    {
      label: playText.estimate,
      key: 'e',
      available: isPersonsTurn(game),
      pressed: overlay?.kind === 'estimate',
      run: (): void => void toggleAid(session, ESTIMATE),
    },
    hintAction(session),
  ];
}

function picture(game: Game, overlay: Overlay | null): DrawingProps {
  const { board, count } = game;
  if (overlay?.board) return { board: overlay.board, marks: overlay.marks };
  if (count)
    return { board, dead: count.dead, ownership: ownershipFrom(count.owners), marks: overlay?.marks };
  const marks = [
    ...(settings.value.markAtari ? atariMarks(board) : []),
    ...doubtMarks(game),
    ...(overlay?.marks ?? []),
  ];
  return { board, marks, ownership: overlay?.ownership };
}

/** A session on screen, from the first move to the result. Free play and the levels both use it. */
export function PlayView(props: PlayViewProps): VNode {
  const { session } = props;
  const game = session.game.value;
  const overlay = session.overlay.value;
  useLayoutEffect((): (() => void) => session.attend(), [session]);

  const actions = [...gameActions(session, game, overlay), ...aids(session, game, overlay)];
  const asking: ConsoleProps = {
    board: game.board,
    announcer: session.announcer,
    onPick: (point: Point): void => pickPoint(session, point),
    onPass: (): void => (isPersonsTurn(game) ? void passWithCare(session) : session.play(PASS)),
    onScore: (): void => announceScore(session),
  };
  const shortcuts: Record<string, (point: Point) => void> = {
    ...consoleShortcuts(asking),
    l: (point: Point): void => toggleLiberties(session, point),
    ...props.shortcuts,
  };
  for (const action of actions) if (action.available) shortcuts[action.key] = action.run;

  const buttons = (
    <div class="actions">
      {actions.map(
        ({ label, available, pressed, run }: Action): VNode => (
          <Button key={label} unavailable={!available} pressed={pressed} onClick={run}>
            {label}
          </Button>
        ),
      )}
    </div>
  );

  return (
    <div class="play">
      {props.heading && <div class="play-heading">{props.heading}</div>}
      <div class="play-table">
        <Board
          {...picture(game, overlay)}
          ghost={isPersonsTurn(game) ? game.position.toMove : undefined}
          shortcuts={shortcuts}
          onPick={asking.onPick}
        />
        <Seats game={game} isHeld={overlay?.kind === 'blunder'} />
      </div>
      <div class="play-panel stack">
        {!game.result && buttons}
        <Status announcer={session.announcer} />
        {game.phase === 'playing' && game.contested.length > 0 && (
          <p class="faint">{countingText.contested}</p>
        )}
        <NetworkProgress>
          {game.phase === 'judging' && (
            <Button onClick={(): void => session.think('atHand')}>{countingText.withoutNetwork}</Button>
          )}
        </NetworkProgress>
        <Failure session={session} standIns={props.standIns ?? []} />
        <PassWarningCard session={session} />
        <CoachOffer session={session} />
        <RescueButton session={session} />
        {game.remark === 'offersResignation' && <ResignationOffer session={session} />}
        <GroupTools session={session} />
        {game.phase === 'counting' && <CountCard session={session}>{props.aboutCount}</CountCard>}
        {game.phase === 'over' && (
          <ResultCard game={game} title={props.headline}>
            {props.afterGame}
            <ReviewButton session={session} />
          </ResultCard>
        )}
        {game.result && buttons}
        {game.phase === 'over' && <KeepSafe />}
        {props.children}
        <BoardConsole {...asking} />
        <SettingsPanel />
      </div>
    </div>
  );
}
