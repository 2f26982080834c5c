import { disc, line, place, shape } from './svg';

export function daisy(petals: string, heart: string): string {
  const outline = 'M-3-4C-11-18 11-18 3-4C14-16 21 5 5 1C20 8 2 21 0 5C-2 21-20 8-5 1C-21 5-14-16-3-4Z';
  return shape(outline, petals) + disc(0, 0, 3.2, heart);
}

export function wildflower(stem: string, petals: string, heart: string): string {
  return (
    line('M0 0Q-4-30 2-58', stem, 2) +
    shape('M-1-12Q2-30 16-32Q14-16-1-12ZM-2-22Q-14-26-16-40Q-4-36-2-22Z', stem) +
    place(daisy(petals, heart), { x: 2, y: -60, scale: 0.85 })
  );
}

export function lavenderSprigs(stem: string, bloom: string): string {
  const buds = [0, 1, 2, 3, 4].map((row) => {
    const reach = 6 - row * 0.8;
    return `M${-reach} ${-61 - row * 9}L0 ${-55 - row * 9}L${reach} ${-61 - row * 9}`;
  });
  const sprig = line('M0 0V-96', stem, 1.8) + line(`${buds.join('')}M0-98v-5`, bloom, 4.6);
  return [
    place(sprig, { x: -4, y: 0, turn: -17, scale: 0.8 }),
    place(sprig, { x: 0, y: 0, turn: -2 }),
    place(sprig, { x: 4, y: 0, turn: 15, scale: 0.86 }),
    grass(stem),
  ].join('');
}

export function grass(color: string): string {
  return shape(
    'M-7 4Q-8-14-20-26Q-6-18-3-2Q-3-24-7-42Q2-24 1-2Q5-22 15-33Q7-16 5-1Q11-12 23-15Q11-8 8 4Z',
    color,
  );
}

export function seaGrass(color: string): string {
  return (
    shape(
      'M-8 4Q-12-34-36-52Q-8-40-3-4Q-6-50-14-78Q2-48 1-4Q8-52 36-72Q12-44 5-2Q20-34 52-38Q22-28 9 4Z',
      color,
    ) +
    line('M0 0Q0-64 18-98', color, 1.5) +
    shape('M14-90Q18-112 42-116Q34-96 14-90Z', color)
  );
}

export function reeds(color: string): string {
  return (
    line('M-4 0Q-6-50-12-100M4 0Q6-40 14-80', color, 2) +
    line('M-9-72L-11-90M10-56L12-71', color, 7) +
    shape('M-8 4Q-12-36-34-60Q-8-42-3 0Q-2-40 2-66L3 0Q14-34 36-46Q16-26 9 4Z', color)
  );
}

export function fern(color: string): string {
  const leaflets = [0, 1, 2, 3, 4, 5, 6].map((row) => {
    const size = 22 - row * 2.7;
    const root = `M${row * row * 0.42} ${-16 - row * 10}`;
    const rise = -row * 0.8;
    return `${root}q${-size / 2} 2 ${-size} ${rise - 8}q${size * 0.7}-1 ${size} ${8 - rise}q${size / 2}-10 ${size}-3q${-size / 2} 6 ${-size} 3Z`;
  });
  return line('M0 4Q-3-50 21-86', color, 2) + shape(leaflets.join(''), color);
}
