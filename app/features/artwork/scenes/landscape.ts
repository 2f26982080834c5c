import type { Inks } from '../animals/figure';

export interface Landscape {
  inks: Inks;
  /** The colors of the water's gradient, from the surface to the bottom. */
  water: string[];
  /** The layers of the 1600 by 420 banner. The page's own ground covers it from about y = 370. */
  banner: () => string[];
  /** The layers of an 800 by 800 view, with the light at (400, 400) and the land from about y = 520 to 700. */
  backdrop: () => string[];
  /**
   * The layers of the 2000 by 520 view at dusk, the sky first, of which a phone shows x = 770 to 1230. Lights stand anywhere below
   * y = 268, so whatever is tall has its root above that. The flat ground covers it from about y = 420.
   */
  dusk: () => string[];
  /** The layers of the 2000 by 220 band, of which a phone shows x = 720 to 1280. Paper covers it from about y = 195. */
  closing: () => string[];
  /** What grows in the foreground, rooted at the origin and up to about 110 tall. */
  plant: () => string;
}
