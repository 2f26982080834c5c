import { expect, test } from 'vitest';
import { contrast } from '~/features/artwork/contrast';
import { themes } from '~/features/memorials/themes';
import { paperColors } from './paper-colors';

test.each(themes)('the %s theme’s letters can be read on white paper', (theme) => {
  const { ink, soft, accent } = paperColors(theme);
  for (const color of [ink, soft, accent]) expect(contrast(color, '#ffffff')).toBeGreaterThan(4.5);
});
