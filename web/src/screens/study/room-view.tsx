import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { RecordedClocks } from '../../features/clocks/recorded-clocks';
import { capturesWords } from '../../features/go-words/board';
import { Share } from '../../features/links/share';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import { downloadSgf, fileNameOf } from '../../features/records/download';
import { DownloadProgress } from '../../features/thinking/download-progress';
import { writeRecord } from '../../platform/engine/explorer-calls';
import { isCaptureGo, type Move, PASS, type Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Status } from '../../ui/announcer/announcer';
import { instant } from '../../ui/board/shortcuts';
import { Button } from '../../ui/controls/controls';
import { revealBoard } from '../../ui/controls/focus';
import { Icon } from '../../ui/icons/icon';
import { PRINT_ICON } from '../../ui/icons/other-icons';
import { BoardScreen } from '../../ui/layout/board-screen';
import { RecordLayer, SequenceLayer } from './board-layers';
import { UndoButtons } from './edit-panel';
import { LiveFigures } from './live-analysis';
import { glanceWords, OverlayButtons } from './overlays';
import { downloadPicture } from './picture';
import { PlayOn } from './play-on';
import { RecordFacts, UnplayableAlert } from './record-facts';
import { type Room, recordOnBoard, roomOnBoard, sequenceOf, showsNumbers } from './room';
import { Stepper, type Steps, stepShortcuts } from './stepper';
import { Variations } from './variations';
import type { Place } from './walk';
import { type Shown, WhyAnswer } from './why';

/** On its own, so that a moving pointer redraws nothing else. */
function Sequence({ room }: { room: Room }): VNode {
  return <SequenceLayer moves={sequenceOf(room)} board={room.editor.walk.place.value.board} />;
}

/** The grade of the last move, and the lead. Live analysis keeps changing that, so it is read out once it has finished. */
export function LeadWords({ room, grade = '' }: { room: Room; grade?: string }): VNode {
  const { editor, glance, live } = room;
  const { node, board } = editor.walk.place.value;
  const lead = glanceWords(glance, board);
  const isChanging = live.isOn.value && !live.found?.isFinished;
  // The keys have the same words read out again at the next move.
  return (
    <p class="faint lead-words">
      <span aria-live="polite">
        <span key={`grade ${node}`}>{grade}</span> {!isChanging && <span key={`lead ${node}`}>{lead}</span>}
      </span>
      {isChanging && lead}
    </p>
  );
}

/** What a step brings that the eye takes from the board and the tree. */
function Signposts({ place: { node, branches, markup } }: { place: Place }): VNode {
  const count = branches.length;
  const words = sentences(
    count > 1 &&
      plural(count, { one: '# variation goes on from here.', other: '# variations go on from here.' }),
    markup.marks.length + markup.lines.length > 0 && t`There are marks on the board.`,
  );
  return (
    <p class="visually-hidden signposts" aria-live="polite">
      <span key={node}>{words}</span>
    </p>
  );
}

/** What the engine can be asked about the position, and its answers. */
export function Questions({ room, onShow }: { room: Room; onShow(shown: Shown): void }): VNode {
  const { editor, tools, live, why } = room;
  const { walk } = editor;
  const place = walk.place.value;
  const isAsking = tools.tool.value === 'ask';
  const toggleAsking = (): void => {
    tools.choose(isAsking ? 'move' : 'ask');
    if (isAsking) return;
    walk.announcer.say(t`Choose a point, and the coach will say what it thinks of a move there.`);
    revealBoard();
  };
  return (
    <>
      {!isCaptureGo(walk.record) && (
        <>
          <div class="actions">
            <Button unavailable={!place.move} onClick={why.askOfLastMove}>{t`Why?`}</Button>
            <Button pressed={isAsking} onClick={toggleAsking}>{t`Why not here?`}</Button>
          </div>
          {why.answer && <WhyAnswer answer={why.answer} onShow={onShow} />}
          <div class="actions">
            <OverlayButtons isOn={live.isOn} />
          </div>
          <LiveFigures live={live} editor={editor} pointedAt={room.pointedAt} />
        </>
      )}
      {place.unplayable && <UnplayableAlert {...place.unplayable} />}
      <div class="actions">
        <Button onClick={(): void => editor.play(PASS)}>{t`Pass`}</Button>
        <UndoButtons editor={editor} />
      </div>
      <RecordedClocks clocks={walk.record.clocks} timeLeft={place.timeLeft} />
      <Variations editor={editor} />
    </>
  );
}

/** The solver, move numbers and pictures. `children` are more buttons for their row. */
export function PositionTools({ room, children }: { room: Room; children?: ComponentChildren }): VNode {
  const { editor, solving } = room;
  const { walk } = editor;
  const place = walk.place.value;
  const line = solving.solved?.line ?? [];
  const save = (format: 'svg' | 'png'): void => {
    const picture = { ...recordOnBoard(room), overlay: <RecordLayer {...place} /> };
    downloadPicture(`${fileNameOf(walk.record.summary)}-${place.moveNumber}`, format, picture).then(
      (): void => walk.announcer.say(t`The file has been downloaded.`),
      (): void => walk.announcer.say(t`This browser could not make that picture. Try the other kind.`),
    );
  };
  return (
    <>
      <div class="actions">
        {!isCaptureGo(walk.record) && (
          <Button onClick={solving.solve}>
            {t({ message: 'Solve', context: 'has the computer solve the position' })}
          </Button>
        )}
        {line.length > 0 && (
          <Button onClick={(): void => editor.play(...line.map(({ point }: Move): Point => point))}>
            {t`Add the solution to the tree`}
          </Button>
        )}
        {children}
      </div>
      <div class="actions">
        <Button
          pressed={showsNumbers.value}
          onClick={(): void => {
            showsNumbers.value = !showsNumbers.value;
          }}
        >
          {t`Move numbers`}
        </Button>
        <Button onClick={(): void => save('svg')}>{t`Save as SVG`}</Button>
        <Button onClick={(): void => save('png')}>{t`Save as PNG`}</Button>
      </div>
    </>
  );
}

interface RoomViewProps {
  room: Room;
  heading: ComponentChildren;
  /** Of a game of the list. The study board has none. */
  id?: string;
  /** The panel, down to the parts that every room ends with. */
  children: ComponentChildren;
}

/** The open record on the board. */
export function RoomView({ room, heading, id, children }: RoomViewProps): VNode {
  const { editor, tools, glance, pointedAt } = room;
  const { walk } = editor;
  const { record } = walk;
  const place = walk.place.value;
  const pass = (): void => editor.play(PASS);
  const download = (): void => {
    downloadSgf(record.summary, writeRecord({}));
    walk.announcer.say(t`The file has been downloaded.`);
  };
  const steps: Steps = {
    index: walk.index,
    last: walk.line.value.length - 1,
    onStep: (index: number): void => walk.stepTo(index),
  };
  const asking: ConsoleProps = {
    board: place.board,
    announcer: walk.announcer,
    onPick: (point: Point): void => tools.pick(point),
    onPass: pass,
    onScore: (): void =>
      walk.announcer.say(
        isCaptureGo(record)
          ? capturesWords(place.board)
          : glanceWords(glance, place.board) ||
              t`The lead is not known here yet. In a variation, turn on Best moves to get it.`,
      ),
  };
  const mainLine = { is: 'mainLine', label: t`The game` } as const;
  const wholeRecord = { is: 'wholeRecord', label: t`All of it, with comments and variations` } as const;
  const position = { is: 'position', node: place.node, label: t`This position` } as const;
  return (
    <BoardScreen
      class="review room"
      heading={heading}
      table={
        <>
          <PlayableBoard
            {...roomOnBoard(room)}
            shortcuts={{
              ...consoleShortcuts(asking),
              ...stepShortcuts(steps),
              p: pass,
              k: instant((): void => walk.sayMarks()),
            }}
            onPick={asking.onPick}
            onPointAt={(point: Point | null): void => {
              pointedAt.value = point;
            }}
          >
            <RecordLayer {...place} />
            <Sequence room={room} />
          </PlayableBoard>
          <Stepper {...steps} />
        </>
      }
      status={
        <>
          <Status announcer={walk.announcer} />
          <Signposts place={place} />
          <DownloadProgress />
        </>
      }
    >
      {children}
      <div class="review-part">
        <PlayOn place={place} />
        <BoardConsole {...asking} />
        <details>
          <summary>{t`Keys`}</summary>
          <p class="faint">{t`The left and right arrows step through the game; Home and End go to its ends. On the board, where the arrows choose a point, B goes back, F goes forward, P passes and K reads out the marks. Control and Z undo an edit, and with Shift redo it.`}</p>
        </details>
      </div>
      <RecordFacts record={record} />
      <Share
        subjects={
          id && record.summary.moves > 0 ? [mainLine, wholeRecord, position] : [position, wholeRecord]
        }
        revision={place}
      />
      <div class="row">
        <Button onClick={download}>{t`Download as SGF`}</Button>
        <a class="button" href={`#/print/${id ?? ''}`}>
          <Icon path={PRINT_ICON} />
          {t`Print`}
        </a>
      </div>
    </BoardScreen>
  );
}
