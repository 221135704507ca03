import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { PlayView } from '../play/play-view';
import type { Session } from '../play/session';
import { ReadOut } from '../shell/announcer';
import { Button } from '../shell/controls';
import { focusBoard } from '../shell/focus';
import { levelsText } from '../text/levels';
import { Clock } from './clock';
import { judgeLevel, type Level, type LevelVerdict } from './engine';
import { LevelHeading, Onward, Tips, wordsOf } from './level-parts';
import { recordClear } from './progress';

function verdictWords(level: Level, { result, margin, shortfall, unaided }: LevelVerdict): string {
  if (result === 'cleared') return levelsText.cleared(level.number, margin, unaided);
  return levelsText.failures[result](shortfall);
}

/** Stores a clear before it is announced. */
async function conclude(level: Level, session: Session, verdict: LevelVerdict): Promise<void> {
  const { result, margin, unaided } = verdict;
  if (result === 'cleared') await recordClear({ level: level.number, margin, unaided });
  await session.settled;
  if (session.game.peek().phase === 'over') session.announcer.add(verdictWords(level, verdict));
}

/** A level that is a whole game. */
export function GameView({ level, session }: { level: Level; session: Session }): VNode {
  const { record, result, phase, secondsLeft, canUndo } = session.game.value;
  const verdict = result ? judgeLevel({ level: level.number, record }) : null;
  const isCleared = verdict?.result === 'cleared';
  const { briefing } = wordsOf(level);
  const final = phase === 'over' ? verdict : null;

  useEffect((): void => {
    if (final) void conclude(level, session, final);
  }, [final?.result, final?.margin]);

  function restart(): void {
    scrollTo(0, 0);
    focusBoard();
    session.start(level.setup);
  }

  return (
    <PlayView
      session={session}
      heading={
        <LevelHeading level={level}>{secondsLeft !== null && <Clock session={session} />}</LevelHeading>
      }
      headline={isCleared ? levelsText.clearedHeadline : levelsText.failedHeadline}
      aboutCount={verdict && <p>{levelsText.ifAccepted(verdict.shortfall)}</p>}
      afterGame={
        <>
          {isCleared && level.number === levelsText.byNumber.length && <p>{levelsText.finale}</p>}
          {isCleared && <Onward level={level} />}
          <Button primary={!isCleared} onClick={restart}>
            {isCleared ? levelsText.replay : levelsText.retry}
          </Button>
        </>
      }
    >
      {briefing && record.events.length === 0 && (
        <ReadOut>
          <p class="briefing">{briefing}</p>
        </ReadOut>
      )}
      <Tips level={level} />
      {phase !== 'over' && (
        <Button
          unavailable={!canUndo && record.secondsUsed === 0 && record.help.length === 0}
          onClick={restart}
        >
          {levelsText.restart}
        </Button>
      )}
    </PlayView>
  );
}
