// The text of a link, to and from its parcel. docs/links.md describes the format, which is a released one.

import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { withoutChatMarks } from './chat-marks';

const LINK_VERSION = 1;
/** After `#/link/`. Browsers take far more, but few chat programs do. */
export const LONGEST_LINK = 16_000;
const MOST_UNPACKED_BYTES = 2 ** 18;
const MOST_ITEMS = 20_000;
/** One more than the points of the largest board. */
const LARGEST_RADIX = 626;
const CHECK_DIGITS = 8;

/** Deflate starts as if it had just seen this, which is most of a short link's text. It must never change. */
const DICTIONARY = new TextEncoder().encode(
  '{"kind":"problems","name":"","items":[null,null,{"kind":"position","items":["(;AB[AW[PL[W]PL[B]TR[LB[C[' +
    '{"colour":"black","type":"resign"},{"type":"dispute"},{"point":1,"type":"toggle"},{"type":"accept"}' +
    '{"chains":[0,1,2,3,4,5,6,7,8,9],"fates":"aaadddaa","openBorders":[]},"asItStands""chinese""japanese"' +
    '{"kind":"friend","id":"","terms":{"ending":"markDead","freeHandicap":false,"handicap":0,"height":19,' +
    '"komi":7.5,"remote":"white","rules":"area","width":19},"items":[0,0,0,0],"radix":362}' +
    '{"kind":"game","items":["(;GM[1]FF[4]CA[UTF-8]AP[Ponnuki:0.1.0]SZ[19]RU[Chinese]RU[Japanese]KM[6.5]' +
    'PB[]PW[]BR[k]WR[d]GN[ vs. ]DT[2026-01-01]RE[B+R]RE[W+.5]HA[",0,0,0,0,0,0,0,0,")\\n"],"radix":',
);

/** A number among the items is a move. Those are packed apart, in about a byte each. */
export interface Parcel {
  items: readonly unknown[];
  [field: string]: unknown;
}

export type LinkFault = 'tooLong' | 'newer' | 'damaged';

const Packed = v.looseObject({
  items: v.pipe(v.array(v.unknown()), v.maxLength(MOST_ITEMS)),
  radix: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LARGEST_RADIX)),
});

/** 32-bit FNV-1a of each start of `text`, from the empty one on. It finds accidents, and is no signature. */
function checksOf(text: string): string[] {
  let hash = 0x811c9dc5;
  const hashes = [hash];
  for (const letter of text) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193) >>> 0;
    hashes.push(hash);
  }
  return hashes.map((each: number): string => each.toString(16).padStart(CHECK_DIGITS, '0'));
}

/** `bytes` as a link's text. The check comes last, so that it never ends in a mark that a chat program would drop. */
export function sealed(bytes: readonly number[]): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  const text = `${LINK_VERSION}-${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return text + checksOf(text).at(-1);
}

function isMove(item: unknown): item is number {
  return typeof item === 'number';
}

/** Undefined when it would be past a limit. */
export function pack(parcel: Parcel): string | undefined {
  if (parcel.items.length > MOST_ITEMS) return undefined;
  const moves = parcel.items.filter(isMove);
  const radix = Math.max(0, ...moves) + 1;
  const items = parcel.items.map((item: unknown): unknown => (isMove(item) ? 0 : item));
  const json = new TextEncoder().encode(JSON.stringify({ ...parcel, items, radix }));
  if (json.length > MOST_UNPACKED_BYTES) return undefined;
  const head = deflateSync(json, { level: 9, dictionary: DICTIONARY });
  const bytes = [head.length >> 8, head.length & 0xff, ...head.subarray(0, LONGEST_LINK)];
  let digits = moves.reduceRight(
    (sum: bigint, move: number): bigint => sum * BigInt(radix) + BigInt(move),
    0n,
  );
  for (; digits > 0n; digits >>= 8n) bytes.push(Number(digits & 0xffn));
  const text = sealed(bytes);
  return text.length <= LONGEST_LINK ? text : undefined;
}

/** Throws if the bytes are no parcel. */
function parcelOf(bytes: Uint8Array): Parcel {
  const end = 2 + new DataView(bytes.buffer).getUint16(0);
  // Given `out`, it unpacks no more than fits. What is cut off there is then no JSON.
  const json = inflateSync(bytes.subarray(2, end), {
    dictionary: DICTIONARY,
    out: new Uint8Array(DICTIONARY.length + MOST_UNPACKED_BYTES),
  });
  const { radix, ...parcel } = v.parse(Packed, JSON.parse(new TextDecoder().decode(json)));
  let digits = bytes
    .subarray(end)
    .reduceRight((sum: bigint, byte: number): bigint => (sum << 8n) | BigInt(byte), 0n);
  const items = parcel.items.map((item: unknown): unknown => {
    if (!isMove(item)) return item;
    const move = Number(digits % BigInt(radix));
    digits /= BigInt(radix);
    return move;
  });
  return { ...parcel, items };
}

/** `written` is what follows `#/link/`, with whatever spaces, line breaks and punctuation a chat program has added. */
export function unpack(written: string): { parcel: Parcel; check: string } | LinkFault {
  // A line break takes up to six characters in an address.
  if (written.length > 2 * LONGEST_LINK) return 'tooLong';
  const text = withoutChatMarks(written);
  if (text.length > LONGEST_LINK) return 'tooLong';
  // The link ends at its check. In a pasted message, words may follow.
  const end = checksOf(text).findLastIndex((each: string, at: number): boolean => text.startsWith(each, at));
  const [, version, body] = /^(\d+)-(.*)$/.exec(text.slice(0, Math.max(0, end))) ?? [];
  if (body === undefined) return 'damaged';
  const check = text.slice(end, end + CHECK_DIGITS);
  if (Number(version) !== LINK_VERSION) return 'newer';
  try {
    const binary = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    return { parcel: parcelOf(Uint8Array.from(binary, (byte: string): number => byte.charCodeAt(0))), check };
  } catch {
    return 'damaged';
  }
}
