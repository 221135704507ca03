// Fetches the problems that come with Ponnuki, a part at a time. docs/problems.md describes the files.

import * as v from 'valibot';
import { type ListedProblem, Theme } from '../../platform/engine/choice-calls';

/** As assets they have hashed names, and are saved for offline use with the rest of the site. */
const ADDRESSES: Record<string, string> = import.meta.glob('./*.txt', {
  base: '../../../../problems',
  query: '?url',
  import: 'default',
  eager: true,
});

const fetched = new Map<string, string[]>();

/** Empty if there is no such file. Rejects when it does not arrive, and the next call tries again. */
async function linesOf(name: string): Promise<string[]> {
  const address = ADDRESSES[`./${name}.txt`];
  if (!address) return [];
  let lines = fetched.get(address);
  if (!lines) {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    lines = (await response.text()).match(/[^\r\n]+/g) ?? [];
    fetched.set(address, lines);
  }
  return lines;
}

/** A problem's own line starts as its line in the index does. */
function listed(line: string): ListedProblem {
  const [id = '', theme, rating] = line.split(' ');
  return { id, theme: v.parse(Theme, theme), rating: Number(rating) };
}

export async function listProblems(): Promise<ListedProblem[]> {
  return (await linesOf('index')).map(listed);
}

export interface CatalogueEntry extends ListedProblem {
  /** For the engine to read. */
  line: string;
}

export async function findEntry(id: string): Promise<CatalogueEntry | undefined> {
  const lines = await linesOf(`part-${id.charAt(0)}`);
  const line = lines.find((each: string): boolean => each.startsWith(`${id} `));
  return line === undefined ? undefined : { ...listed(line), line };
}
