import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { lastMoveWords, moveName, refusalWords } from '../../features/go-words/board';
import { colourName } from '../../features/go-words/players';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import type { Analysis } from '../../features/reviews/analysis';
import { DownloadProgress } from '../../features/thinking/download-progress';
import { type Branch, type NodeId, showNode } from '../../platform/engine/explorer-calls';
import { tryMove } from '../../platform/engine/position-calls';
import { COLOURS, type Colour, type Move, PASS, type Point } from '../../platform/engine/values';
import { numberOf, sentences } from '../../platform/messages/formats';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Button, type Option, Segments } from '../../ui/controls/controls';
import { useHeadingFocus } from '../../ui/controls/focus';
import { BoardScreen } from '../../ui/layout/board-screen';
import { useAsking } from './asking';
import { type Guessing, guessingOf, NO_GUESSES, type Tally } from './guessing';
import type { Walk } from './walk';
import { explain, explanationWords } from './why';

type Side = Guessing['side'];

interface GuessProps {
  walk: Walk;
  analysis: Analysis;
  /** They lead away from it. */
  children: ComponentChildren;
}

function tallyWords({ guesses, matches, pointsLost }: Tally): string {
  if (guesses === 0)
    return t`Each guess is scored by the points that it loses, so a good move need not be the game’s.`;
  const average = numberOf(pointsLost / guesses, { maximumFractionDigits: 1 });
  return t`${matches} of ${plural(guesses, { one: '# guess', other: '# guesses' })} matched the game. Points lost for each guess: ${average}.`;
}

/** The next move of the line that the player is on, and its node. Nothing at the end. */
function nextMove(walk: Walk): Move | undefined {
  const next = walk.line.peek()[walk.index + 1];
  return walk.place.peek().branches.find(({ node }: Branch): boolean => node === next)?.move ?? undefined;
}

/** Steps on to the next position in which `side` has a move to guess, or to the end. */
function stepToGuess(walk: Walk, side: Side): void {
  const line = walk.line.peek();
  const isToGuess = (node: NodeId): boolean => {
    const { move } = showNode({ node });
    return move !== null && (side === 'both' || move.colour === side);
  };
  const next = line.findIndex(
    (node: NodeId, index: number): boolean => index > walk.index && isToGuess(node),
  );
  walk.stepTo(next < 0 ? line.length - 1 : next - 1);
}

/** Guess the next move, from the player's place to the end of the line. */
export function GuessView({ walk, analysis, children }: GuessProps): VNode {
  const heading = useHeadingFocus();
  const announcer = useAnnouncer(t`Play the move that you expect.`);
  const guessing = guessingOf(analysis.review.value);
  const { side } = guessing;
  const keep = (change: Partial<Guessing>): void =>
    analysis.keepGuessing({ ...guessingOf(analysis.review.peek()), ...change });
  const { isWaiting, ask } = useAsking<Awaited<ReturnType<typeof explain>>>(announcer, side);
  useLayoutEffect((): void => stepToGuess(walk, side), [side]);

  const place = walk.place.value;
  const { board } = place;
  const actual = useMemo((): Move | undefined => nextMove(walk), [place]);
  const position = { ...place.position, toMove: actual?.colour ?? place.position.toMove };

  /** Plays the game's move, and gives all that the board now shows, in words. */
  function playOn(): string {
    walk.stepTo(walk.index + 1);
    const played = walk.place.peek();
    stepToGuess(walk, side);
    const reached = walk.place.peek();
    return sentences(
      reached.node !== played.node && lastMoveWords(reached.board),
      !nextMove(walk) && t`That was the last move.`,
    );
  }

  function guess(point: Point): void {
    if (!actual || isWaiting) return;
    const isMatch = point === actual.point;
    const tried = tryMove({ position, point });
    if ('refusal' in tried && !isMatch) {
      announcer.say(refusalWords(point, board, tried.refusal));
      return;
    }
    ask(
      t`Thinking…`,
      (signal: AbortSignal): ReturnType<typeof explain> => explain(position, point, signal),
      (answer: Awaited<ReturnType<typeof explain>>): string => {
        const reached = playOn();
        const { guesses, matches, pointsLost } = guessingOf(analysis.review.peek());
        keep({
          guesses: guesses + 1,
          matches: matches + Number(isMatch),
          pointsLost: pointsLost + answer.study.pointsLost,
          path: nextMove(walk) ? walk.path : null,
        });
        return sentences(
          explanationWords(answer),
          isMatch
            ? t`The game has the same move.`
            : t`The game has ${{ move: moveName(actual.point, board) }}.`,
          reached,
        );
      },
    );
  }

  const pass = (): void => guess(PASS);
  const reset = (): void => {
    keep({ ...NO_GUESSES, path: null });
    announcer.say(t`The score starts afresh.`);
  };
  const asking: ConsoleProps = {
    board,
    announcer,
    onPick: guess,
    onPass: pass,
    onScore: (): void => announcer.say(tallyWords(guessing)),
  };
  return (
    <BoardScreen
      class="review"
      heading={<h2 ref={heading} tabIndex={-1}>{t`Guess the next move`}</h2>}
      table={
        <PlayableBoard
          board={board}
          ghost={isWaiting ? undefined : actual?.colour}
          turn={place.node}
          shortcuts={{ ...consoleShortcuts(asking), p: pass }}
          onPick={guess}
        />
      }
      status={
        <>
          <Status announcer={announcer} question={actual ? undefined : t`There is no more to guess.`} />
          <DownloadProgress />
        </>
      }
    >
      <div class="actions">
        <Button unavailable={!actual} onClick={pass}>{t`Pass`}</Button>
        {children}
      </div>
      <p class="tally">{tallyWords(guessing)}</p>
      <Segments<Side>
        label={t`Guess for`}
        options={[
          { value: 'both', label: t`Both sides` },
          ...COLOURS.map((value: Colour): Option<Side> => ({ value, label: colourName(value) })),
        ]}
        value={side}
        onChange={(value: Side): void => keep({ side: value })}
      />
      <Button unavailable={guessing.guesses === 0} onClick={reset}>{t`Reset the score`}</Button>
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}
