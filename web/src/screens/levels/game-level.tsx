import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { recordClear } from '../../features/campaign/progress';
import { Introduction } from '../../features/characters/introduction';
import { GameClocks } from '../../features/clocks/game-clocks';
import { isTimed } from '../../features/clocks/in-play';
import { freeSession } from '../../features/free-play/free-session';
import { withHandicap } from '../../features/free-play/next-game';
import { GameView } from '../../features/game-view/game-view';
import type { Session } from '../../features/session/session';
import { judgeLevel, type Level, type LevelVerdict } from '../../platform/engine/level-calls';
import { numberOf, sentences } from '../../platform/messages/formats';
import { storageTrouble } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { focusBoard } from '../../ui/controls/focus';
import { AGAIN_ICON } from '../../ui/icons/game-icons';
import { isLastLevel, LevelHeading, Onward, Tips, wordsOf } from './level-parts';

/** Only success may say "cleared", which a listener waits for. */
function verdictWords({ number }: Level, verdict: LevelVerdict): string {
  const { shortfall } = verdict;
  const margin = numberOf(verdict.margin);
  const fellShort = t`You fell ${plural(shortfall, { one: '# point', other: '# points' })} short of the goal.`;
  switch (verdict.result) {
    case 'cleared':
      return verdict.unaided
        ? t`Level ${number} cleared, unaided, with a margin of ${margin}!`
        : t`Level ${number} cleared with a margin of ${margin}!`;
    case 'wonTooNarrowly':
      return sentences(t`The win is too narrow.`, fellShort);
    case 'drawn':
      return sentences(t`A draw is not enough.`, fellShort);
    case 'lost':
      return fellShort;
    case 'resigned':
      return t`The level is lost.`;
    case 'outOfTime':
      return t`Your time ran out, so the level is lost.`;
  }
}

function ifAcceptedWords({ shortfall }: LevelVerdict): string {
  return shortfall > 0
    ? t`This count is ${plural(shortfall, { one: '# point', other: '# points' })} short of the goal.`
    : t`This count reaches the goal.`;
}

/** Stores a clear before it is announced. */
async function conclude(level: Level, session: Session, verdict: LevelVerdict): Promise<void> {
  const { result, margin, unaided } = verdict;
  if (result === 'cleared') await recordClear({ level: level.number, margin, unaided });
  await session.settled;
  if (session.game.peek().phase === 'over') session.announcer.add(verdictWords(level, verdict), 'verdict');
}

/** A level that is a whole game. */
export function GameLevel({ level, session }: { level: Level; session: Session }): VNode {
  const { record, result, phase, hasBegun, isUntouched } = session.game.value;
  const verdict = result ? judgeLevel({ level: level.number, record }) : null;
  const isCleared = verdict?.result === 'cleared';
  const { briefing } = wordsOf(level);
  const theirs = level.player === 'black' ? 'white' : 'black';
  const { bot } = session.game.value.seats[theirs];
  const final = phase === 'over' ? verdict : null;

  useEffect((): void => {
    if (final) void conclude(level, session, final);
  }, [final?.result, final?.margin]);

  useEffect((): void => {
    if (!briefing || hasBegun) return;
    void session.settled.then((): void => {
      if (!session.game.peek().hasBegun) session.announcer.add(briefing, 'briefing');
    });
  }, [session.turn.value]);

  function restart(): void {
    scrollTo(0, 0);
    focusBoard();
    session.start(level.setup);
  }

  /** A level's terms never change, so an easier game against its bot is a free one. */
  async function playEasier(handicap: number): Promise<void> {
    (await freeSession()).start(withHandicap(session.game.peek().setup, handicap));
    location.hash = '#/play';
  }

  function askToRestart(): void {
    session.ask({
      words: sentences(
        t`Start this level again?`,
        hasBegun &&
          (storageTrouble.value ? t`The game so far will be lost.` : t`The game so far stays in your games.`),
      ),
      choices: [{ label: t`Yes, restart`, run: restart }],
    });
  }

  return (
    <GameView
      session={session}
      heading={
        <LevelHeading level={level}>
          {isTimed(session.game.value) && <GameClocks session={session} />}
        </LevelHeading>
      }
      headline={isCleared ? t`Level cleared` : t`Not this time`}
      isSuccess={isCleared}
      onEasierGame={(handicap: number): void => void playEasier(handicap)}
      aboutCount={verdict && <p>{ifAcceptedWords(verdict)}</p>}
      afterGame={
        <>
          {isCleared && <Onward level={level} />}
          <Button primary={!isCleared} icon={AGAIN_ICON} onClick={restart}>
            {isCleared ? t`Play again` : t`Try again`}
          </Button>
        </>
      }
    >
      {final && isCleared && isLastLevel(level) && (
        <p>{t`That was the last level. In a free game, “Match me” has stronger opponents still.`}</p>
      )}
      {bot !== null && <Introduction bot={bot} colour={theirs} size={level.setup} />}
      <Tips level={level} />
      {phase !== 'over' && (
        <Button unavailable={isUntouched || session.slot.isElsewhere.value} onClick={askToRestart}>
          {t`Restart level`}
        </Button>
      )}
    </GameView>
  );
}
