import { areNearDuplicates, type Likeness } from '../photo/fingerprint/fingerprint';

export interface Candidate extends Likeness {
  id: string;
  dated: string | null;
}

export interface Candidates<Picture> {
  /** Each list is in the album's order. */
  starred: Picture[];
  others: Picture[];
  /** The main photo, unless it is starred. It is not among `others`. */
  main: Picture | undefined;
  /** The owner has put the album in an order of their own. */
  isArranged: boolean;
}

/** Near-duplicates are let in only to make up this many, so that a small album does not look empty. */
const fewest = 3;

/** Up to `count` pictures: the stars, then the others, each in the album's order, then the main photo if there is room. */
export function chooseBest<Picture extends Candidate>(
  { starred, others, main, isArranged }: Candidates<Picture>,
  count: number,
): Picture[] {
  const pick = isArranged ? pickInOrder : pickAcrossYears;
  const stars = pick(starred, count, [], () => true);
  const shown = main ? [...stars, main] : stars;
  const distinct = pick(others, count - stars.length, stars, (picture, picked) =>
    [...shown, ...picked].every((other) => !areNearDuplicates(picture, other)),
  );
  const closing = main && stars.length + distinct.length < count ? [main] : [];
  const lacking = Math.min(fewest, count) - stars.length - distinct.length - closing.length;
  const repeats = others.filter((picture) => !distinct.includes(picture)).slice(0, Math.max(0, lacking));
  return [
    ...starred.filter((picture) => stars.includes(picture)),
    ...others.filter((picture) => distinct.includes(picture) || repeats.includes(picture)),
    ...closing,
  ];
}

/** Up to `count` pictures, the stars first and then the main photo, with no two alike however few that leaves. */
export function chooseDistinct<Picture extends Candidate>(
  { starred, others, main, isArranged }: Candidates<Picture>,
  count: number,
): Picture[] {
  const pick = isArranged ? pickInOrder : pickAcrossYears;
  const chosen: Picture[] = [];
  for (const pictures of [starred, main ? [main] : [], others]) {
    const isNew: Accepts<Picture> = (picture, picked) =>
      [...chosen, ...picked].every((other) => !areNearDuplicates(picture, other));
    chosen.push(...pick(pictures, count - chosen.length, chosen, isNew));
  }
  return chosen;
}

type Accepts<Picture> = (picture: Picture, picked: Picture[]) => boolean;

function pickInOrder<Picture>(
  pictures: Picture[],
  count: number,
  _earlier: Picture[],
  accepts: Accepts<Picture>,
): Picture[] {
  const picked: Picture[] = [];
  for (const picture of pictures) if (picked.length < count && accepts(picture, picked)) picked.push(picture);
  return picked;
}

/** Each turn goes to the year that has had the fewest, counting `earlier`. Undated pictures are one more year. */
function pickAcrossYears<Picture extends Candidate>(
  pictures: Picture[],
  count: number,
  earlier: Picture[],
  accepts: Accepts<Picture>,
): Picture[] {
  const dated = [...new Set(pictures.map(yearOf))].filter(Boolean);
  const years = [...endsThenMiddles(dated), ''].map((year) => ({
    waiting: middlesFirst(pictures.filter((picture) => yearOf(picture) === year)),
    turns: earlier.filter((picture) => yearOf(picture) === year).length,
  }));
  const picked: Picture[] = [];
  while (picked.length < count) {
    const [year] = years.filter(({ waiting }) => waiting.length > 0).sort((a, b) => a.turns - b.turns);
    const picture = year?.waiting.shift();
    if (!year || !picture) break;
    if (!accepts(picture, picked)) continue;
    picked.push(picture);
    year.turns += 1;
  }
  return picked;
}

function yearOf({ dated }: Candidate): string {
  return dated?.slice(0, 4) ?? '';
}

function endsThenMiddles<Item>(items: Item[]): Item[] {
  return [...items.slice(0, 1), ...items.slice(1).slice(-1), ...middlesFirst(items.slice(1, -1))];
}

/** The middle, then the middle of each half, and so on, so that the first few are evenly spread. */
function middlesFirst<Item>(items: Item[]): Item[] {
  const ordered: Item[] = [];
  const runs = [items];
  for (const run of runs) {
    if (run.length === 0) continue;
    const middle = Math.floor(run.length / 2);
    ordered.push(...run.slice(middle, middle + 1));
    runs.push(run.slice(0, middle), run.slice(middle + 1));
  }
  return ordered;
}
