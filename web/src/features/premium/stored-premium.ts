import * as v from 'valibot';
import { StoredValue } from '../../platform/storage/stored-value';

const Kept = v.object({
  /** The host's config.json as last fetched, for when there is no connection. Null if it never has been. */
  config: v.fallback(v.nullable(v.string()), null),
  code: v.fallback(v.string(), ''),
});
export type Kept = v.InferOutput<typeof Kept>;

/** What stands for a host that has no such file. */
const NO_CONFIG = '{}';

export const keptPremium = new StoredValue<Kept>({
  key: 'premium',
  version: 2,
  migrations: {
    // Version 1 also wrote NO_CONFIG when the host had not answered.
    1: (old: unknown): unknown =>
      v.is(Kept, old) && old.config === NO_CONFIG ? { ...old, config: null } : old,
  },
  schema: Kept,
  initial: { config: null, code: '' },
  // The code is the player's, but the configuration is this host's.
  merge: (own: Kept, restored: Kept): Kept => ({ ...own, code: own.code || restored.code }),
});

async function fetchConfig(): Promise<string | undefined> {
  try {
    const response = await fetch('config.json', { cache: 'no-cache' });
    if (response.status === 404) return NO_CONFIG;
    // Amazon S3 answers so for a file that is not there. It does not lift a lock that has been seen.
    if (response.status === 403) return keptPremium.value.config ?? NO_CONFIG;
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/** Stores the host's config.json, if it can be had. */
export async function fetchHostsChoice(): Promise<void> {
  await keptPremium.load();
  const config = await fetchConfig();
  if (config !== undefined) await keptPremium.update((old: Kept): Kept => ({ ...old, config }));
}

/** So that the levels know the host's choice, even if they are first opened without a connection. */
export async function learnHostsChoice(): Promise<void> {
  await keptPremium.load();
  if (keptPremium.value.config === null) await fetchHostsChoice();
}
