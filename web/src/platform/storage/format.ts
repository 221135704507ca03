import * as v from 'valibot';

/** Why something stored cannot be read. A newer one was written by a later release, and may well be sound. */
export type Fault = 'newer' | 'damaged';

export type Read<T> = { value: T } | { fault: Fault };

export interface Format<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** For each earlier version, the step to the next. Its input is unchecked, and the schema checks the end result. */
  migrations?: Readonly<Record<number, (old: unknown) => unknown>>;
}

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Reads `content`, whose version is a field of `holder`. */
export function readFormat<T>(format: Format<T>, holder: unknown, content: unknown): Read<T> {
  if (!v.is(Versioned, holder)) return { fault: 'damaged' };
  if (holder.version > format.version) return { fault: 'newer' };
  let migrated = content;
  for (let version = holder.version; version < format.version; version++) {
    const step = format.migrations?.[version];
    if (!step) throw new RangeError(`no migration from version ${version}`);
    migrated = step(migrated);
  }
  const parsed = v.safeParse(format.schema, migrated, { abortEarly: true });
  return parsed.success ? { value: parsed.output } : { fault: 'damaged' };
}

/** Safe in an address. */
export const Id = v.pipe(v.string(), v.regex(/^[\w~-]{1,200}$/));

/** Milliseconds since 1970, within what a Date can hold. */
export const Time = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(8.64e15));

/** Without randomUUID, which needs HTTPS. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (word: number): string =>
    word.toString(36),
  ).join('-');
}
