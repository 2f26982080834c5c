import { plural } from '@lingui/core/macro';
import type { Phase } from '~/features/memorials/memorial';

export function memoryCountLabel(phase: Phase, count: number): string {
  return phase === 'living'
    ? plural(count, { one: '# Story', other: '# Stories' })
    : plural(count, { one: '# Memory', other: '# Memories' });
}
