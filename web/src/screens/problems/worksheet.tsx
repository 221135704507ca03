// Problems on paper: twelve to a page, and their answers after them.

import './worksheet.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { everyPointName, moveName } from '../../features/go-words/board';
import { FigureDrawing, notesLabel } from '../../features/paper/figure';
import { type Figure, showFigures } from '../../platform/engine/sharing-calls';
import type { Point } from '../../platform/engine/values';
import { facts } from '../../platform/messages/formats';
import { Drawing } from '../../ui/board/drawing';
import { upTo, widened } from '../../ui/board/geometry';
import { answerOf } from './answer';
import type { Posed } from './posing';
import { sceneOf, targetMarks } from './scene';
import { aimLabel } from './words';

const PER_PAGE = 12;
/** Later moves would hide the first ones, and the point is made by then. */
const MOVES_SHOWN = 9;

export interface Worked {
  number: number;
  /** Undefined when its stones cannot be set up. */
  posed?: Posed;
  line: Point[];
  /** Undefined when no answer is known. */
  figure?: Figure;
}

/** Needs the SGF module. */
export async function workOut(
  number: number,
  posed: Posed | undefined,
  signal: AbortSignal,
): Promise<Worked> {
  if (!posed) return { number, line: [] };
  let { position } = posed.setting;
  for await (const { response } of answerOf(posed.source, sceneOf(position), signal)) {
    position = response.position;
    if (position.moves.length >= MOVES_SHOWN) break;
  }
  const info = { black: '', white: '', date: '', result: '' };
  const [figure] = position.moves.length > 0 ? showFigures({ position, info, movesEach: MOVES_SHOWN }) : [];
  return {
    number,
    posed,
    figure,
    line: position.moves.slice(0, MOVES_SHOWN).map(({ point }: { point: Point }): Point => point),
  };
}

export function ProblemDrawing({ posed: { setting } }: { posed: Posed }): VNode {
  const scene = sceneOf(setting.position, setting.notes);
  return (
    <Drawing
      board={scene.board}
      crop={setting.crop}
      marks={[...targetMarks(scene, setting.fight, setting), ...scene.marks]}
      coordinates
    />
  );
}

function Question({ number, posed }: Worked): VNode {
  return (
    <figure>
      {posed && <ProblemDrawing posed={posed} />}
      <figcaption>
        <strong>{number}</strong>{' '}
        {posed
          ? facts(aimLabel(posed.setting, posed.setting.fight), posed.setting.notes.comment.trim())
          : t`Problem ${number} of this book is damaged: its stones cannot be set up.`}
      </figcaption>
    </figure>
  );
}

function Answer({ number, posed, line, figure }: Worked): VNode {
  const [first] = line;
  const others = (posed?.setting.answers ?? []).filter((point: Point): boolean => point !== first);
  return (
    <figure>
      {posed && figure && <FigureDrawing figure={figure} crop={widened(posed.setting.crop, line, figure)} />}
      <figcaption>
        <strong>{number}</strong>{' '}
        {figure && first !== undefined
          ? facts(
              moveName(first, figure),
              others.length > 0 && t`also right: ${{ points: everyPointName(others, figure) }}`,
              notesLabel(figure),
            )
          : t`No answer is known.`}
      </figcaption>
    </figure>
  );
}

export function Worksheet({ name, all }: { name: string; all: readonly Worked[] }): VNode {
  return (
    <>
      {upTo(Math.ceil(all.length / PER_PAGE)).map(
        (page: number): VNode => (
          <article key={page} class="sheet">
            <header class="worksheet-heading">
              <h2 dir="auto">{name}</h2>
              <p class="name-line">{t`Name`}</p>
            </header>
            <div class="worksheet">
              {all.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(
                (worked: Worked): VNode => (
                  <Question key={worked.number} {...worked} />
                ),
              )}
            </div>
          </article>
        ),
      )}
      <article class="sheet">
        <header>
          <h2>{t`Answers`}</h2>
          <p dir="auto">{name}</p>
        </header>
        <div class={`worksheet${all.length > PER_PAGE ? ' many' : ''}`}>
          {all.map(
            (worked: Worked): VNode => (
              <Answer key={worked.number} {...worked} />
            ),
          )}
        </div>
      </article>
    </>
  );
}
