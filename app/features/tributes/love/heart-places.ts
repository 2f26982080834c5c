/** With more, the leaves would not show. */
const mostHearts = 80;

/**
 * Each heart takes the loneliest of some random spots in the crown, so any number look evenly spread, and a new one
 * never moves the others. The arithmetic is exact, so the server and every browser agree.
 */
function spreadHearts(): string[] {
  const taken: [x: number, y: number][] = [[0, 190]];
  let seed = 7;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  while (taken.length < mostHearts) {
    let best: [number, number] = [0, 0];
    let mostRoom = 0;
    for (let attempt = 0; attempt < 30; attempt++) {
      const y = Math.round(122 + random() * 156);
      // The crown is a dome, and the first hearts keep to its middle.
      const reach = Math.min(182, 46 + (y - 122) * 1.3, 70 + taken.length * 16);
      const x = Math.round((random() * 2 - 1) * reach);
      const room = Math.min(...taken.map(([atX, atY]) => (atX - x) * (atX - x) + (atY - y) * (atY - y)));
      if (room > mostRoom) [best, mostRoom] = [[x, y], room];
    }
    taken.push(best);
  }
  return taken.map(
    ([x, y], index) =>
      `translate(${x} ${y})rotate(${((index * 17 + 20) % 41) - 20})scale(${(0.52 + 9 / (index + 10)).toFixed(2)})`,
  );
}

/** The transform of each heart in the tree, from the top center of the meadow, in the order of filling. */
export const heartPlaces = spreadHearts();
