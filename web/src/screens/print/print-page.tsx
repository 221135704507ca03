// `#/print/ID`: a game as numbered diagrams. With no id, the study board.

import './print.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { rulesAndKomiLabel } from '../../features/go-words/rules';
import { FigureDrawing, notesLabel, PrintButton } from '../../features/paper/figure';
import { Players } from '../../features/records/players';
import { findSource } from '../../features/records/source';
import { studyBoard } from '../../features/records/study-board';
import { detailsLabel, resultCodeLabel } from '../../features/records/words';
import { describeSource, type OpenRecord } from '../../platform/engine/explorer-calls';
import type { Source } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { type Figure, showFigures } from '../../platform/engine/sharing-calls';
import { facts, numberOf } from '../../platform/messages/formats';
import { type Option, Select, Switch } from '../../ui/controls/controls';
import { deadEnd } from '../../ui/layout/dead-end';

/** A fourth digit does not fit on a stone. */
const MOST_MOVES_EACH = 999;

function GameFigure({ figure, hasComments }: { figure: Figure; hasComments: boolean }): VNode {
  const { first, last, comments } = figure;
  return (
    <section class="game-figure">
      <figure>
        <FigureDrawing figure={figure} />
      </figure>
      <div>
        {last > 0 && <h3>{t`Moves ${first}–${last}`}</h3>}
        <p>{notesLabel(figure)}</p>
        {hasComments &&
          comments.map(
            ({ number, text }: Figure['comments'][number]): VNode => (
              <p key={number} class="printed-comment" dir="auto">
                {number > 0 && <strong>{number} </strong>}
                {text.trim()}
              </p>
            ),
          )}
      </div>
    </section>
  );
}

function Printout({ source, record, back }: { source: Source; record: OpenRecord; back: string }): VNode {
  const { summary } = record;
  const movesEach = useSignal(summary.width > 13 ? 100 : 50);
  const hasComments = useSignal(true);
  const figures = useMemo(
    (): Figure[] => showFigures({ ...source, movesEach: movesEach.value }),
    [movesEach.value],
  );
  const lengths = [10, 25, 50, 100].map(
    (value: number): Option<number> => ({ value, label: numberOf(value) }),
  );
  const ranked = (name: string, rank: string): string => [name, rank].filter(Boolean).join(' ');
  return (
    <div class="paper-screen stack">
      <div class="row print-choices">
        <Select<number>
          label={t`Moves in each diagram`}
          options={[...lengths, { value: MOST_MOVES_EACH, label: t`All moves` }]}
          value={movesEach.value}
          onChange={(value: number): void => {
            movesEach.value = value;
          }}
        />
        <PrintButton />
        <a class="button" href={back}>{t`Back to the board`}</a>
      </div>
      {figures.some(({ comments }: Figure): boolean => comments.length > 0) && (
        <Switch
          label={t`With the comments`}
          value={hasComments.value}
          onChange={(value: boolean): void => {
            hasComments.value = value;
          }}
        />
      )}
      <article class="sheet">
        <header>
          <h2>
            <Players
              names={{
                black: ranked(summary.black, record.blackRank),
                white: ranked(summary.white, record.whiteRank),
              }}
            />
          </h2>
          <p>
            {facts(
              detailsLabel(summary),
              rulesAndKomiLabel(record),
              summary.result && resultCodeLabel(summary.result),
            )}
          </p>
        </header>
        {figures.map(
          (figure: Figure): VNode => (
            <GameFigure key={figure.first} figure={figure} hasComments={hasComments.value} />
          ),
        )}
      </article>
    </div>
  );
}

async function sourceOf(id: string): Promise<Source | undefined> {
  if (id) return (await findSource(id))?.source;
  await Promise.all([loadSgf(), studyBoard.load()]);
  return { sgf: studyBoard.value || '(;SZ[19])' };
}

export async function printPage(id: string): Promise<ComponentType> {
  const source = await sourceOf(id);
  const record = source && describeSource(source);
  if (source && record && !('error' in record))
    return (): VNode => <Printout source={source} record={record} back={id ? `#/games/${id}` : '#/board'} />;
  return deadEnd(t`That game is no longer stored here, or cannot be read.`, {
    href: '#/games',
    label: t`All games`,
  });
}
