// Whether this player has Premium, by the host's config.json and the code that they have entered.

import { computed, signal } from '@preact/signals';
import { readFields, StoredValue } from '../storage/stored-value';
import { type CodeFault, checkCode, importPublicKey } from './code';
import { type LockFault, readLock } from './lock';

export type Premium =
  | { state: 'included' }
  | { state: 'unlocked'; holder: string }
  | { state: 'locked'; link: string; key: CryptoKey }
  | { state: 'unusable'; fault: LockFault | 'insecure' };

/** `config` is the file as it was last fetched, for when there is no connection. */
export interface Kept {
  config: string;
  code: string;
}

const NO_CONFIG = '{}';
const LONGEST_WAIT_MS = 4000;

const initial: Kept = { config: NO_CONFIG, code: '' };
export const keptPremium = new StoredValue<Kept>({
  key: 'premium',
  version: 1,
  initial,
  read: readFields(initial),
});

export const premium = signal<Premium>({ state: 'included' });
export const hasPremium = computed((): boolean => ['included', 'unlocked'].includes(premium.value.state));

async function fetchConfig(): Promise<string | undefined> {
  try {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    const response = await fetch('config.json', { cache: 'no-cache', signal });
    if (response.status === 404) return NO_CONFIG;
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** The code is checked afresh each time, so a new key ends the old codes. */
async function standing({ config, code }: Kept): Promise<Premium> {
  const reading = readLock(config);
  if ('fault' in reading) return { state: 'unusable', fault: reading.fault };
  if (!reading.lock) return { state: 'included' };
  if (!isSecureContext) return { state: 'unusable', fault: 'insecure' };
  const key = await importPublicKey(reading.lock.publicKey).catch((): null => null);
  if (!key) return { state: 'unusable', fault: 'badKey' };
  const check = await checkCode(key, code);
  return 'holder' in check
    ? { state: 'unlocked', ...check }
    : { state: 'locked', link: reading.lock.link, key };
}

async function keep(change: Partial<Kept>): Promise<void> {
  await keptPremium.update((old: Kept): Kept => ({ ...old, ...change }));
  premium.value = await standing(keptPremium.value);
}

export async function loadPremium(): Promise<void> {
  const config = await fetchConfig();
  await keep(config === undefined ? {} : { config });
}

/** Resolves to what is wrong with the code, if anything. */
export async function unlock(key: CryptoKey, code: string): Promise<CodeFault | null> {
  const check = await checkCode(key, code);
  if ('fault' in check) return check.fault;
  await keep({ code });
  return null;
}
