// Checks for data that was stored or restored, and may be anything at all.

export type Check = (value: unknown) => boolean;

export const isText: Check = (value: unknown): boolean => typeof value === 'string';
export const isFlag: Check = (value: unknown): boolean => typeof value === 'boolean';
export const isNumber: Check = Number.isFinite;

export function isWhole(least: number, most: number): Check {
  return (value: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** Milliseconds since 1970, within what a Date can hold. */
export const isTime: Check = isWhole(0, 8.64e15);
export const isSide: Check = isWhole(2, 25);

export function matches(pattern: RegExp): Check {
  return (value: unknown): boolean => typeof value === 'string' && pattern.test(value);
}

/** Safe in an address. */
export const isId: Check = matches(/^[\w~-]{1,200}$/);

export function isOneOf(...allowed: readonly unknown[]): Check {
  return (value: unknown): boolean => allowed.includes(value);
}

export function orNull(check: Check): Check {
  return (value: unknown): boolean => value === null || check(value);
}

export function optional(check: Check): Check {
  return (value: unknown): boolean => value === undefined || check(value);
}

export function listOf(check: Check): Check {
  return (value: unknown): boolean =>
    Array.isArray(value) && value.every((item: unknown): boolean => check(item));
}

export function hasFields(fields: Readonly<Record<string, Check>>): Check {
  const checks = Object.entries(fields);
  return (value: unknown): boolean =>
    typeof value === 'object' &&
    value !== null &&
    checks.every(([name, check]: [string, Check]): boolean =>
      check((value as Record<string, unknown>)[name]),
    );
}
