import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LESSONS } from '../../features/course/course';
import { rankName, rankRangeName } from '../../features/go-words/ranks';
import { dateCode, download } from '../../platform/browser/download';
import { dateOf } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { DOWNLOAD_ICON } from '../../ui/icons/other-icons';
import { asText, type Cell, csvOf } from './csv';
import type { Standing } from './standing';

function headings(): string[] {
  return [
    t`Name`,
    t`Rank`,
    t`Lessons done, of ${{ all: LESSONS.length }}`,
    t`Levels cleared`,
    t`Problems solved`,
    t`Problem rating`,
    t`Games finished`,
    t`Last played`,
  ];
}

/** All but the name. */
function cellsOf(standing: Standing, day: (time: number) => string): Cell[] {
  const { rating, lessons, levels, solved, problemRating, games, lastPlayed } = standing;
  const rank = rating && (rating.isProvisional ? rankRangeName(rating) : rankName(rating.rank));
  return [
    rank,
    lessons,
    levels,
    solved,
    problemRating,
    games,
    lastPlayed === undefined ? undefined : day(lastPlayed),
  ];
}

function downloadCsv(standings: readonly Standing[]): void {
  const rows = standings.map((standing: Standing): Cell[] => [
    asText(standing.name),
    ...cellsOf(standing, dateCode),
  ]);
  download(
    `ponnuki-progress-${dateCode(Date.now())}.csv`,
    new Blob([csvOf([headings(), ...rows])], { type: 'text/csv' }),
  );
}

export function ClassTable({ standings }: { standings: readonly Standing[] }): VNode {
  return (
    <>
      <h3 id="everyone">{t`Everyone’s progress`}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways on a phone, which the keyboard must be able to do. */}
      <section class="class-table" aria-labelledby="everyone" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headings().map(
                (heading: string): VNode => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {standings.map(
              (standing: Standing): VNode => (
                <tr key={standing.id}>
                  <th scope="row">
                    <bdi>{standing.name}</bdi>
                  </th>
                  {cellsOf(standing, dateOf).map(
                    (cell: Cell, column: number): VNode => (
                      <td key={column}>{cell ?? '–'}</td>
                    ),
                  )}
                </tr>
              ),
            )}
          </tbody>
        </table>
      </section>
      <Button icon={DOWNLOAD_ICON} onClick={(): void => downloadCsv(standings)}>{t`Download as CSV`}</Button>
    </>
  );
}
