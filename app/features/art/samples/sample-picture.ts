import { sittingCat } from '../animals/cat';
import { sittingDog } from '../animals/dog';
import { compose } from '../composition';
import { landscapes } from '../landscapes';
import { place, svgDocument } from '../shapes/svg';

const sizes = new Map<string, [number, number]>([
  ['bella-moon', [800, 900]],
  ['bella-window', [800, 1000]],
  ['bella-asleep', [1200, 800]],
  ['bella-kitten', [900, 900]],
  ['max-sunset', [800, 900]],
  ['max-beach', [1200, 800]],
  ['max-walk', [1200, 800]],
  ['max-puppy', [800, 1000]],
  ['buddy-butterfly', [800, 900]],
  ['buddy-stick', [1200, 800]],
  ['buddy-snow', [900, 900]],
  ['buddy-porch', [1200, 800]],
]);

export function samplePictureSvg(name: string): string | null {
  const size = sizes.get(name);
  if (!size) return null;
  const [width, height] = size;
  const side = Math.max(width, height);
  const theme = name.startsWith('bella') ? 'night' : name.startsWith('max') ? 'sunset' : 'forest';
  const layers = compose(landscapes[theme], theme === 'night' ? sittingCat : sittingDog, { x: 400, y: 616 });
  return svgDocument(width, height, [
    place(layers.join(''), { x: (width - side) / 2, y: (height - side) / 2, scale: side / 800 }),
  ]);
}
