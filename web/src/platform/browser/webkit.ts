// Where Safari, and every browser on iOS, keeps storage differently from the others.
// See https://webkit.org/tracking-prevention/ on partitioned storage and on Home Screen web applications.

/** WebKit keeps what a frame of another site stores only until the browser is closed. */
export function isInForgetfulFrame(): boolean {
  if (!navigator.vendor.startsWith('Apple')) return false;
  return Array.from(location.ancestorOrigins ?? []).some(
    (origin: string): boolean => origin !== location.origin,
  );
}

/** A page that is added to the Home Screen gets storage of its own. Undefined where there is no such thing. */
export function isOnHomeScreen(): boolean | undefined {
  return 'standalone' in navigator ? navigator.standalone === true : undefined;
}
