import type { Theme } from '~/features/memorials/themes';
import { beige } from './scenes/beige';
import { blue } from './scenes/blue';
import { classic } from './scenes/classic';
import { floral } from './scenes/floral';
import { forest } from './scenes/forest';
import { gray } from './scenes/gray';
import { lavender } from './scenes/lavender';
import { night } from './scenes/night';
import { sky } from './scenes/sky';
import { sunset } from './scenes/sunset';
import type { Landscape } from './scenes/landscape';

export const landscapes: Record<Theme, Landscape> = {
  lavender,
  blue,
  floral,
  sky,
  beige,
  night,
  gray,
  sunset,
  forest,
  classic,
};
