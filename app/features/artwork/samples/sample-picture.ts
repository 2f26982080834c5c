import { bellaAsleep } from './bella/asleep';
import { bellaKitten } from './bella/kitten';
import { bellaMoon } from './bella/moon';
import { bellaWindow } from './bella/window';
import { buddyButterfly } from './buddy/butterfly';
import { buddyPorch } from './buddy/porch';
import { buddySnow } from './buddy/snow';
import { buddyStick } from './buddy/stick';
import { clementineBlossom } from './clementine/blossom';
import { clementineBooks } from './clementine/books';
import { clementineFlowerpot } from './clementine/flowerpot';
import { clementineLeap } from './clementine/leap';
import { maxBeach } from './max/beach';
import { maxPuppy } from './max/puppy';
import { maxSunset } from './max/sunset';
import { maxWalk } from './max/walk';

// The first picture of each pet keeps the animal between y = 150 and 750, which a centered 4:3 crop shows.
const pictures = new Map<string, () => string>([
  ['bella-moon', bellaMoon],
  ['bella-window', bellaWindow],
  ['bella-asleep', bellaAsleep],
  ['bella-kitten', bellaKitten],
  ['max-sunset', maxSunset],
  ['max-beach', maxBeach],
  ['max-walk', maxWalk],
  ['max-puppy', maxPuppy],
  ['buddy-butterfly', buddyButterfly],
  ['buddy-stick', buddyStick],
  ['buddy-snow', buddySnow],
  ['buddy-porch', buddyPorch],
  ['clementine-blossom', clementineBlossom],
  ['clementine-books', clementineBooks],
  ['clementine-flowerpot', clementineFlowerpot],
  ['clementine-leap', clementineLeap],
]);

/** The drawing that stands in for one of a sample memorial's photos. */
export function samplePictureSvg(name: string): string | null {
  return pictures.get(name)?.() ?? null;
}
