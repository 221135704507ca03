import type { GenericSchema } from 'valibot';
import type { Contract } from './binding';
import { Thinker } from './thinker';

const solver = new Thinker(
  (): Worker => new Worker(new URL('./solving-worker.ts', import.meta.url), { type: 'module' }),
);

/** A call that the solver's worker answers. It rejects if `signal` aborts, or with a ThinkingFailure. */
export interface SolvingCall<Args, Reply> {
  (args: Args, signal?: AbortSignal): Promise<Reply>;
  contract: Contract<Reply>;
}

/** Declares a call that a file in src/wasm/solving exposes. */
export function solvingCall<Args extends object, Reply>(
  name: string,
  reply: GenericSchema<unknown, Reply>,
): SolvingCall<Args, Reply> {
  const contract: Contract<Reply> = { module: 'solving', name, reply };
  const call = (args: Args, signal?: AbortSignal): Promise<Reply> =>
    solver.ask(contract, args, { network: 'none', signal });
  return Object.assign(call, { contract });
}
