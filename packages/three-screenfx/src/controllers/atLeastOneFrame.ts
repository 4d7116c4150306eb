/** Returns a function of a hit's time, from 0 to 1. A hit that would end in its first frame shows its middle there. */
export function atLeastOneFrame(duration: number): (time: number) => number {
  let hasBeenSeen = duration === 0;
  return (time) => {
    const t = hasBeenSeen || time < 1 ? time : 0.5;
    hasBeenSeen = true;
    return t;
  };
}
