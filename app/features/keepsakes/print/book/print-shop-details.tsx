import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatNumber } from '~/lib/language/current-language';
import { directionOf, type Language } from '~/lib/language/languages';
import { TextField } from '~/ui/field';
import { bookSizes, pointsPerMillimeter, spineMillimeters, spineProblem, typedSpine } from './book-sizes';

interface Props {
  /** Zero when the preview could not be made. */
  pageCount: number;
  language: Language;
  spine: string;
  onSpineChange: (spine: string) => void;
}

/** Below about this many, few shops will glue a spine. */
const fewestGluedPages = 24;

const { width: side, bleed } = bookSizes.square;

export function PrintShopDetails({ pageCount, language, spine: typed, onSpineChange }: Props): ReactNode {
  const spine = (typedSpine(typed) ?? spineMillimeters(pageCount)) * pointsPerMillimeter;
  const sheet = side + 2 * bleed;
  return (
    <section className="grid grid-cols-1 gap-3 rounded-2xl border border-line bg-card p-4">
      <h2 className="font-semibold">{t`What to tell the print shop`}</h2>
      <ul className="grid list-disc grid-cols-1 gap-1.5 ps-5 text-sm">
        <li>{t`The finished book is ${{ size: both(side) }} square, with a soft cover.`}</li>
        <li>{t`Both files have ${{ bleed: both(bleed) }} of bleed on every edge, to be cut off. Uncut, a page is ${{ height: both(sheet) }} square.`}</li>
        {pageCount > 0 && (
          <>
            <li key={pageCount}>
              {directionOf(language) === 'rtl'
                ? plural(
                    { count: pageCount },
                    { other: `There are # pages, to print on both sides. The first is a left-hand page.` },
                  )
                : plural(
                    { count: pageCount },
                    { other: `There are # pages, to print on both sides. The first is a right-hand page.` },
                  )}
            </li>
            <li
              key={`spine-${spine}`}
            >{t`The cover is one sheet, ${{ width: both(2 * (side + bleed) + spine) }} wide and ${{ height: both(sheet) }} tall, with a spine of ${{ spine: both(spine) }}.`}</li>
            {pageCount < fewestGluedPages && (
              <li>
                {plural(
                  { count: fewestGluedPages },
                  {
                    other: `Most shops need # pages or more to glue a spine. Ask yours, or add more photos.`,
                  },
                )}
              </li>
            )}
          </>
        )}
      </ul>
      <TextField
        label={t`Spine in millimeters`}
        name="spine"
        inputMode="decimal"
        hint={t`Only if the shop gives you a width. Ours is for 150 gsm (100 lb) coated paper.`}
        value={typed}
        error={spineProblem(typed) ?? undefined}
        // Enter would press the form's first button, which makes the pages' PDF.
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
        }}
        onChange={(event) => onSpineChange(event.target.value)}
      />
    </section>
  );
}

function both(points: number): string {
  const inches = formatNumber(points / 72, { maximumFractionDigits: 3 });
  const millimeters = formatNumber(points / pointsPerMillimeter, { maximumFractionDigits: 1 });
  return t({
    message: `${inches} inches (${millimeters} mm)`,
    comment: 'A length, usually with decimals. An abbreviation is fine',
  });
}
