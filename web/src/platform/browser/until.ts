/** Rejects as soon as `signal` aborts, though the work goes on. */
export function until<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve: (value: T) => void, reject: (reason: unknown) => void): void => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally((): void => signal.removeEventListener('abort', abort));
  });
}
