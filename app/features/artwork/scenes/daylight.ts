import type { Theme } from '~/features/memorials/themes';

export interface Daylight {
  /** From overhead to the horizon. */
  sky: string[];
  /** The far hills, then the near ones. */
  hills: [string, string];
  /** From its far edge to the viewer's feet. */
  meadow: [string, string];
  /** From the shade to the sunlit side. */
  leaves: [string, string, string];
  petals: string;
}

const spring: Daylight['leaves'] = ['#5f9170', '#7dab7c', '#a0c48d'];
const summer: Daylight['leaves'] = ['#41795f', '#5a956c', '#80b27c'];
const olive: Daylight['leaves'] = ['#6c8457', '#8a9f66', '#adba7d'];

/** Each theme's colors on a fine day. */
export const daylight: Record<Theme, Daylight> = {
  lavender: {
    sky: ['#cfc8f0', '#e2daf5', '#fdeedd'],
    hills: ['#d5c5e8', '#bba8dc'],
    meadow: ['#dbe3b8', '#b5cc9c'],
    leaves: spring,
    petals: '#9678cc',
  },
  blue: {
    sky: ['#a9d0ee', '#cde5f4', '#f8f4e4'],
    hills: ['#b6d2e4', '#96bdd4'],
    meadow: ['#d3e6c2', '#a6cba6'],
    leaves: summer,
    petals: '#6d9fdc',
  },
  floral: {
    sky: ['#f8d2dc', '#fce3e0', '#fff4dc'],
    hills: ['#f0cfd2', '#d5d5b0'],
    meadow: ['#dfe8ba', '#b7d09c'],
    leaves: spring,
    petals: '#e8829f',
  },
  sky: {
    sky: ['#9ccdf5', '#c8e5fa', '#f2f9fb'],
    hills: ['#c3def0', '#b2d7cb'],
    meadow: ['#d6ebbf', '#a9d29e'],
    leaves: spring,
    petals: '#ffffff',
  },
  beige: {
    sky: ['#dbe6df', '#f3ebd3', '#fdefcf'],
    hills: ['#ead8b4', '#ddc493'],
    meadow: ['#eee0a8', '#d3c888'],
    leaves: olive,
    petals: '#fffaf0',
  },
  night: {
    sky: ['#6f86cf', '#a9bfea', '#fde7c6'],
    hills: ['#a9afdc', '#8599c8'],
    meadow: ['#a9c9ab', '#55857f'],
    leaves: summer,
    petals: '#f7dc9b',
  },
  gray: {
    sky: ['#c5d6e0', '#dfe8ea', '#faf5e6'],
    hills: ['#ccd6d9', '#b0c2c2'],
    meadow: ['#d9e3c8', '#b1c7ab'],
    leaves: spring,
    petals: '#ffffff',
  },
  sunset: {
    sky: ['#fbd0b0', '#fde2bd', '#fff3cf'],
    hills: ['#f5cba6', '#ebbb8c'],
    meadow: ['#ece0a0', '#c8cb86'],
    leaves: olive,
    petals: '#e8794f',
  },
  forest: {
    sky: ['#bfe0dc', '#dcedd9', '#faf6d8'],
    hills: ['#bcd8bf', '#9bc3a2'],
    meadow: ['#d2e4ac', '#a0c58c'],
    leaves: summer,
    petals: '#fffdf2',
  },
  classic: {
    sky: ['#c8dfe6', '#e4eddf', '#fcf3d4'],
    hills: ['#d4dcb8', '#bcca98'],
    meadow: ['#e2e5ac', '#bcca8a'],
    leaves: olive,
    petals: '#f2c14e',
  },
};
