import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import type { OfferingCounts } from '~/features/tributes/candles-and-flowers/offering';
import { CandleIcon, FlowerIcon, LoveIcon } from '~/features/tributes/candles-and-flowers/offering-icons';

/** Stands where the page has its buttons. A memorial's love is counted under its lights. */
export function OfflineCounts({ counts, phase }: { counts: OfferingCounts; phase: Phase }): ReactNode {
  const shown = {
    living: [{ Picture: LoveIcon, total: plural(counts.love ?? 0, { one: '# heart', other: '# hearts' }) }],
    memorial: [
      { Picture: CandleIcon, total: plural(counts.candles, { one: '# candle', other: '# candles' }) },
      { Picture: FlowerIcon, total: plural(counts.flowers, { one: '# flower', other: '# flowers' }) },
    ],
  };
  return (
    <ul className="flex flex-wrap justify-center gap-x-8 text-soft">
      {shown[phase].map(({ Picture, total }) => (
        <li key={total} className="flex items-center gap-2">
          <Picture />
          {total}
        </li>
      ))}
    </ul>
  );
}
