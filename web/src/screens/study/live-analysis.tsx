// A search of the position on the board that goes on for as long as the player looks at it.

import { plural, t } from '@lingui/core/macro';
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { moveName } from '../../features/go-words/board';
import { failureWords } from '../../features/thinking/failure-words';
import { LargerNetwork } from '../../features/thinking/larger-network';
import { analysePosition, type Candidate, type Searched } from '../../platform/engine/analysis-calls';
import { type Move, PASS, type Point, type Position } from '../../platform/engine/values';
import { listOf, numberOf, sentences } from '../../platform/messages/formats';
import type { Mark } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import { revealBoard } from '../../ui/controls/focus';
import type { Editor } from './editor';
import type { Walk } from './walk';

/** The first answer comes quickly. Later ones change less, and each costs a redrawing of the board. */
const FIRST_SECONDS = 0.1;
const LONGEST_SECONDS = 1;

/** Browsers draw no frames for a hidden page, so its analysis waits. */
function pageInView(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

async function searchOn(
  asked: { position: Position; isDeep: boolean },
  signal: AbortSignal,
  show: (found: Searched) => void,
): Promise<void> {
  for (let seconds = FIRST_SECONDS; ; seconds = Math.min(2 * seconds, LONGEST_SECONDS)) {
    const found = await analysePosition(
      { ...asked, seconds },
      { network: 'required', workers: 'all', signal },
    );
    show(found);
    if (found.isFinished) return;
    if (document.hidden) await pageInView();
  }
}

export interface LiveAnalysis {
  isOn: Signal<boolean>;
  isDeep: Signal<boolean>;
  /** Of the position on the board. */
  found: Searched | undefined;
  /** The candidate that was tapped, whose line stays on the board. */
  chosen: Signal<Point | null>;
}

export function useLiveAnalysis(walk: Walk): LiveAnalysis {
  const { position } = walk.place.value;
  const isOn = useSignal(false);
  const isDeep = useSignal(false);
  const chosen = useSignal<Point | null>(null);
  const latest = useSignal<{ position: Position; found: Searched } | null>(null);

  useLayoutEffect((): void => {
    chosen.value = null;
  }, [position]);

  useEffect((): (() => void) | undefined => {
    if (!isOn.value) return undefined;
    const leaving = new AbortController();
    searchOn({ position, isDeep: isDeep.value }, leaving.signal, (found: Searched): void => {
      latest.value = { position, found };
    }).catch((error: unknown): void => {
      if (leaving.signal.aborted) return;
      isOn.value = false;
      walk.announcer.add(failureWords(error));
    });
    return (): void => leaving.abort();
  }, [position, isOn.value, isDeep.value]);

  const found = isOn.value && latest.value?.position === position ? latest.value.found : undefined;
  return { isOn, isDeep, chosen, found };
}

function signed(points: number): string {
  return numberOf(points, { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function percent(chance: number): string {
  return numberOf(chance, { style: 'percent' });
}

/** The first is ringed, and each other shows its points against the first's. */
export function candidateMarks({ candidates }: Searched): Mark[] {
  const best = candidates[0]?.lead ?? 0;
  return candidates.flatMap(({ point, lead, win }: Candidate, index: number): Mark | [] => {
    const meaning = t`choice ${{ rank: index + 1 }}, lead ${{ lead: signed(lead) }}, chance ${{ chance: percent(win) }}`;
    if (point === PASS) return [];
    return index === 0
      ? { point, shape: 'rim', label: '1', meaning }
      : { point, shape: 'label', label: signed(lead - best), meaning };
  });
}

function searchWords({ blackWin = 0.5, visits, isFinished }: Searched, isDeep: boolean): string {
  return sentences(
    t`Black’s chance of winning: ${{ chance: percent(blackWin) }}.`,
    plural(visits, { one: '# position searched.', other: '# positions searched.' }),
    isFinished && isDeep && t`That is as far as it goes.`,
  );
}

interface LiveFiguresProps {
  live: LiveAnalysis;
  editor: Editor;
  pointedAt: Signal<Point | null>;
}

function Candidates({ live: { found, chosen }, editor, pointedAt }: LiveFiguresProps): VNode {
  const { announcer, place } = editor.walk;
  const { board } = place.value;
  const candidates = found?.candidates ?? [];
  const chosenLine = candidates.find(({ point }: Candidate): boolean => point === chosen.value)?.line;
  const row = ({ point, lead, win, line }: Candidate): VNode => (
    <tr key={point}>
      <th scope="row">
        <button
          type="button"
          aria-pressed={chosen.value === point}
          onPointerEnter={({ pointerType }: PointerEvent): void => {
            pointedAt.value = pointerType === 'touch' ? null : point;
          }}
          onPointerLeave={(): void => {
            pointedAt.value = null;
          }}
          onClick={(): void => {
            chosen.value = chosen.value === point ? null : point;
            const moves = listOf(line.map((move: Move): string => moveName(move.point, board)));
            if (chosen.value === null) return;
            announcer.say(t`The expected play: ${moves}.`);
            revealBoard();
          }}
        >
          {moveName(point, board)}
        </button>
      </th>
      <td>{signed(lead)}</td>
      <td>{percent(win)}</td>
    </tr>
  );
  return (
    <>
      <table class="candidates">
        <thead>
          <tr>
            <th scope="col">{t`Candidate`}</th>
            <th scope="col">{t`Its side’s lead`}</th>
            <th scope="col">{t`Chance of winning`}</th>
          </tr>
        </thead>
        <tbody>{candidates.map(row)}</tbody>
      </table>
      {chosenLine && (
        <Button onClick={(): void => editor.play(...chosenLine.map(({ point }: Move): Point => point))}>
          {t`Add this line to the tree`}
        </Button>
      )}
    </>
  );
}

/** Not announced, since it changes every second. */
export function LiveFigures(props: LiveFiguresProps): VNode | null {
  const { isOn, isDeep, found } = props.live;
  if (!isOn.value) return null;
  return (
    <>
      <p class="faint live-figures">{found ? searchWords(found, isDeep.value) : t`Thinking…`}</p>
      <Button
        pressed={isDeep.value}
        onClick={(): void => {
          isDeep.value = !isDeep.value;
        }}
      >
        {t`Look deeper`}
      </Button>
      <Candidates {...props} />
      <details>
        <summary>{t`Stronger analysis`}</summary>
        <div class="stack">
          <LargerNetwork />
        </div>
      </details>
    </>
  );
}
