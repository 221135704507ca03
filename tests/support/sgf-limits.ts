// Records that the reader accepts, and that one more move, value or byte would take past a limit.

export const MOST_BYTES: number = 32 * 2 ** 20;
export const MOST_MOVES: number = 20_000;

// Already as Ponnuki writes it, so that opening the record adds nothing.
const ROOT: string = '(;GM[1]FF[4]CA[UTF-8]SZ[9]KM[7.5]';
const ROOT_VALUES: number = 5;

/** Written back, it is exactly `bytes` long. */
export function recordOfBytes(bytes: number): string {
  const [before, after] = [`${ROOT}C[`, ']\n;B[ee])\n'];
  return before + 'x'.repeat(bytes - before.length - after.length) + after;
}

export const FULL_RECORDS: Record<string, () => string> = {
  tooLarge: (): string => recordOfBytes(MOST_BYTES),
  tooManyNodes: (): string => `${ROOT}(;B[ee])${`(${';'.repeat(62)})`.repeat(16_129)})`,
  tooManyValues: (): string => `${ROOT}XX${'[]'.repeat(4_000_000 - ROOT_VALUES - 1)};B[ee])`,
  tooDeep: (): string => `${ROOT}${';'.repeat(MOST_MOVES - 1)};B[ee])`,
};
