export type ThinkingTrouble =
  | { code: 'unreachable' | 'damaged' | 'workerStopped' }
  | { code: 'stalled'; seconds: number }
  | { code: 'httpStatus'; status: number };

/** The computer could not think: its network did not arrive whole, or its worker kept stopping. */
export class ThinkingFailure extends Error {
  constructor(readonly trouble: ThinkingTrouble) {
    super(trouble.code);
  }
}
