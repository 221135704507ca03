import '../records/game-list.css';
import { type Signal, signal, useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Drawing } from '../board/drawing';
import { showBoard } from '../engine/position';
import { Button } from '../shell/controls';
import { useHeadingFocus } from '../shell/focus';
import { type Database, tryStorage } from '../storage/database';
import { practiceText } from '../text/coach';
import { playText } from '../text/play';
import { recordsText } from '../text/records';
import { PuzzleView } from './puzzle-view';
import { type Puzzle, readPuzzles, settlePuzzle } from './puzzles';

/** Enough for one sitting; the rest move up as these are solved. */
const MOST_SHOWN = 24;

interface ListProps {
  puzzles: readonly Puzzle[];
  onChoose(puzzle: Puzzle): void;
  onDrop(puzzle: Puzzle): void;
}

function PracticeList({ puzzles, onChoose, onDrop }: ListProps): VNode {
  const heading = useHeadingFocus();
  const row = (puzzle: Puzzle, index: number): VNode => (
    <li key={puzzle.id} class="game-row">
      <Drawing board={showBoard({ position: puzzle.position })} />
      <div id={`puzzle-${index}`} class="game-facts">
        <h3>{playText.toPlay(puzzle.position.toMove)}</h3>
        <p>{practiceText.worth(puzzle.study)}</p>
        <p class="faint">{puzzle.due <= Date.now() ? practiceText.due : practiceText.resting}</p>
      </div>
      <div class="game-actions">
        <button
          type="button"
          class="lead"
          aria-describedby={`puzzle-${index}`}
          onClick={(): void => onChoose(puzzle)}
        >
          {practiceText.solve}
        </button>
        <button type="button" aria-describedby={`puzzle-${index}`} onClick={(): void => onDrop(puzzle)}>
          {practiceText.drop}
        </button>
      </div>
    </li>
  );
  return (
    <div class="prose">
      <h2 ref={heading} tabIndex={-1}>
        {practiceText.heading}
      </h2>
      <p role="status">
        {puzzles.length > 0 ? practiceText.introduction(puzzles.length) : practiceText.empty}
      </p>
      <ul class="game-list">{puzzles.slice(0, MOST_SHOWN).map(row)}</ul>
      <a href="#/games">{recordsText.back}</a>
    </div>
  );
}

function Practice({ puzzles }: { puzzles: Signal<Puzzle[]> }): VNode {
  const chosen = useSignal<Puzzle | undefined>(undefined);
  const current = chosen.value;

  async function show(puzzle: Puzzle | undefined): Promise<void> {
    puzzles.value = (await tryStorage(readPuzzles)) ?? puzzles.peek();
    chosen.value = puzzle;
  }

  async function drop(puzzle: Puzzle): Promise<void> {
    await tryStorage((store: Database): Promise<void> => settlePuzzle(store, puzzle, true));
    await show(undefined);
  }

  if (!current) return <PracticeList puzzles={puzzles.value} onChoose={show} onDrop={drop} />;
  const place = puzzles.value.findIndex(({ id }: Puzzle): boolean => id === current.id);
  const next = puzzles.value.slice(place + 1).find(({ due }: Puzzle): boolean => due <= Date.now());
  return (
    <PuzzleView key={current.id} puzzle={current}>
      <div class="row">
        {next && (
          <Button primary onClick={(): void => void show(next)}>
            {practiceText.next}
          </Button>
        )}
        <Button onClick={(): void => void show(undefined)}>{practiceText.backToList}</Button>
      </div>
    </PuzzleView>
  );
}

export async function practicePage(): Promise<ComponentType> {
  const puzzles = signal((await tryStorage(readPuzzles)) ?? []);
  return (): VNode => <Practice puzzles={puzzles} />;
}
