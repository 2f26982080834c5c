import { shape } from './svg';

export function cloud(color: string, opacity = 1): string {
  return shape(
    'M-120 0Q-116-16-92-16A30 30 0 0 1-48-38A44 44 0 0 1 34-46A30 30 0 0 1 78-22Q118-24 124 0Q0 8-120 0Z',
    color,
    opacity,
  );
}

export function wisp(color: string, opacity = 1): string {
  return shape(
    'M-150 0Q-100-9-60-9Q-30-22 14-15Q50-17 72-8Q120-7 160 0Q90 5 40 4Q90 9 110 13Q20 18-50 12Q-20 6 0 5Q-80 6-150 0Z',
    color,
    opacity,
  );
}

export function distantBird(color: string): string {
  return shape('M-15-4Q-6-9 0-1Q6-11 16-8Q6-6 0 4Q-6-4-15-4Z', color);
}

export function butterfly(color: string): string {
  return shape(
    'M0 0C-2-16 10-26 16-20C20-14 12-4 3 0C14-2 18 6 12 10C7 12 2 7 0 2C-8 0-18-10-14-16C-9-20-2-10 0 0Z',
    color,
  );
}

export function sparkle(color: string): string {
  return shape('M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z', color);
}
