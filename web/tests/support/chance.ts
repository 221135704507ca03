/** A seeded source of whole numbers below a bound (Park and Miller's generator). */
export function chance(seed: number) {
  let state = seed * 7919 + 1;
  return (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}
