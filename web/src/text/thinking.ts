function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

export const thinkingText = {
  downloading: (loaded: number, total: number): string =>
    `Fetching the network, once only: ${megabytes(loaded)}${total > 0 ? ` of ${megabytes(total)}` : ''} MB`,
  unreachable: 'The network could not be downloaded: the connection failed, or you are offline.',
  stalled: 'The network could not be downloaded: nothing arrived for 20 seconds.',
  httpStatus: (status: number): string =>
    `The network could not be downloaded: the server answered with error ${status}.`,
  damaged: (fault: string): string => `The network arrived damaged: ${fault}.`,
  workerStopped: 'its worker stopped or did not load',
  failed: (cause: string): string => `The engine failed: ${cause}.`,
};
