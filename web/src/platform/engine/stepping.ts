// In a worker: makes a long call a step at a time, and shares its search with other workers.
// The other half is src/wasm/thinking/long_calls.cpp.

import type { Loan, LongCall } from '@wasm/thinking.js';

/** Runs the network on another worker. */
export type Helper = (inputs: Float32Array) => Promise<Float32Array>;

/** So that a helper has its next leaf at hand while this worker is busy with one of its own. */
const LOANS_PER_HELPER = 2;
/** Messages are heard between slices. Steps that the cache answers are too short to pause after each. */
const SLICE_MS = 1;

/** Unlike a timer, a message is not delayed by 4 ms, nor by a second in a hidden tab. */
function hearMessages(channel: MessageChannel): Promise<unknown> {
  return new Promise((resolve: (event: unknown) => void): void => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** The call's answer, or nothing once `signal` aborts. */
export async function stepThrough(
  call: LongCall,
  helpers: readonly Helper[],
  signal: AbortSignal,
): Promise<string> {
  const channel = new MessageChannel();
  const free = Array.from({ length: LOANS_PER_HELPER }, (): readonly Helper[] => helpers).flat();
  const returned: { helper: Helper; ticket: number; outputs: Float32Array }[] = [];
  const send = (helper: Helper, { ticket, inputs }: Loan): void => {
    helper(inputs).then(
      (outputs: Float32Array): number => returned.push({ helper, ticket, outputs }),
      // A helper that fails gets no more leaves, and the search evaluates its last ones itself.
      (): void => {},
    );
  };
  try {
    while (!signal.aborted) {
      for (const { helper, ticket, outputs } of returned.splice(0)) {
        call.takeBack(ticket, outputs);
        free.push(helper);
      }
      for (const helper of free.splice(0)) {
        const loan = call.lend();
        if (loan) send(helper, loan);
        else free.push(helper);
      }
      const end = performance.now() + SLICE_MS;
      do {
        const answer = call.advance();
        if (answer) return answer;
      } while (performance.now() < end);
      await hearMessages(channel);
    }
    return '';
  } finally {
    channel.port1.close();
    call.delete();
  }
}
