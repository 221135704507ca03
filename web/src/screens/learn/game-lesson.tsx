import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Introduction } from '../../features/characters/introduction';
import { said } from '../../features/course/course';
import type { Lesson, LessonGame } from '../../features/course/format';
import { lessonSlot, recordLesson } from '../../features/course/progress';
import { GameView } from '../../features/game-view/game-view';
import { lastMoveWords } from '../../features/go-words/board';
import { Slot } from '../../features/records/slot';
import { Session } from '../../features/session/session';
import type { SetupRequest } from '../../platform/engine/game-calls';
import type { Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { pointNamed } from '../../ui/board/geometry';
import { Button } from '../../ui/controls/controls';
import { focusBoard } from '../../ui/controls/focus';
import { AGAIN_ICON } from '../../ui/icons/game-icons';
import { useEndingTips } from './ending-tips';
import { LessonHeading, NextLesson } from './lesson-parts';

function setupOf({ size, opponent, handicap, komi = 0, captures, black, white }: LessonGame): SetupRequest {
  const board = { width: size, height: size };
  const points = (names?: string[]): Point[] | undefined =>
    names?.flatMap((name: string): Point | Point[] => pointNamed(name, board) ?? []);
  return {
    ...board,
    black: points(black),
    white: points(white),
    handicap,
    komi,
    bots: { white: opponent },
    rules: captures ? `capture-${captures}` : undefined,
    toTheCount: true,
  };
}

/** Kept while the page lives, so that a game outlasts a visit to the map even where storage is blocked. */
const sessions = new Map<string, Promise<Session>>();

export function sessionOf(id: string, game: LessonGame): Promise<Session> {
  const session = sessions.get(id) ?? Session.open(new Slot(lessonSlot(id), true), setupOf(game));
  sessions.set(id, session);
  return session;
}

function goalWords({ captures }: LessonGame): string {
  return captures
    ? t`Be the first to capture ${plural(captures, { one: 'a stone', other: '# stones' })}.`
    : t`Hold more of the board than White.`;
}

interface GameLessonProps {
  lesson: Lesson;
  game: LessonGame;
  session: Session;
}

/** It is done once a game has been played to its end, won or lost, so that nobody is held up. */
export function GameLesson({ lesson, game, session }: GameLessonProps): VNode {
  const { phase, result, canUndo } = session.game.value;
  const isWon = phase === 'over' && result?.winner === 'black';
  const isFinished = phase === 'over' && (isWon || result?.finish !== 'resignation');
  useEndingTips(session, game.guided === true);

  useEffect((): void => {
    if (isFinished) void recordLesson(lesson.id, isWon);
  }, [isFinished, isWon]);

  useEffect((): void => {
    const turn = session.turnSignal;
    if (canUndo || phase !== 'playing') return;
    void session.settled.then((): void => {
      if (!turn.aborted)
        session.announcer.say(sentences(lastMoveWords(session.game.peek().board), said(game.say)));
    });
  }, [session.turn.value]);

  function begin(handicap: number | undefined = game.handicap): void {
    scrollTo(0, 0);
    focusBoard();
    session.start(setupOf({ ...game, handicap }));
  }

  return (
    <GameView
      session={session}
      heading={
        <>
          <LessonHeading title={said(lesson.title)} />
          <p class="faint lesson-goal">{goalWords(game)}</p>
        </>
      }
      onEasierGame={begin}
      afterGame={
        <>
          {isWon && <NextLesson lesson={lesson} />}
          <Button primary={!isWon} icon={AGAIN_ICON} onClick={begin}>
            {isWon ? t`Play again` : t`Try again`}
          </Button>
          {!isWon && <NextLesson lesson={lesson} primary={false} />}
        </>
      }
    >
      <Introduction bot={game.opponent} colour="white" />
    </GameView>
  );
}
