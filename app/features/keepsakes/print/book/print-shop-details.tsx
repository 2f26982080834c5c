import type { ReactNode } from 'react';
import { TextField } from '~/ui/field';
import { bookSizes, pointsPerMillimeter, spineMillimeters, spineProblem, typedSpine } from './book-sizes';

interface Props {
  /** Zero when the preview could not be made. */
  pageCount: number;
  spine: string;
  onSpineChange: (spine: string) => void;
}

/** Below about this many, few shops will glue a spine. */
const fewestGluedPages = 24;

const { width: side, bleed } = bookSizes.square;

export function PrintShopDetails({ pageCount, spine: typed, onSpineChange }: Props): ReactNode {
  const spine = (typedSpine(typed) ?? spineMillimeters(pageCount)) * pointsPerMillimeter;
  const sheet = side + 2 * bleed;
  return (
    <section className="grid grid-cols-1 gap-3 rounded-2xl border border-line bg-card p-4">
      <h2 className="font-semibold">What to tell the print shop</h2>
      <ul className="grid list-disc grid-cols-1 gap-1.5 ps-5 text-sm">
        <li>{`The finished book is ${both(side)} square, with a soft cover.`}</li>
        <li>{`Both files have ${both(bleed)} of bleed on every edge, to be cut off. Uncut, a page is ${both(sheet)} square.`}</li>
        {pageCount > 0 && (
          <>
            <li
              key={pageCount}
            >{`There are ${pageCount} pages, to print on both sides. The first is a right-hand page.`}</li>
            <li
              key={`spine-${spine}`}
            >{`The cover is one sheet, ${both(2 * (side + bleed) + spine)} wide and ${both(sheet)} tall, with a spine of ${both(spine)}.`}</li>
            {pageCount < fewestGluedPages && (
              <li>{`Most shops need ${fewestGluedPages} pages or more to glue a spine. Ask yours, or add more photos.`}</li>
            )}
          </>
        )}
      </ul>
      <TextField
        label="Spine in millimeters"
        name="spine"
        inputMode="decimal"
        hint="Only if the shop gives you a width. Ours is for 150 gsm (100 lb) coated paper."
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
  const format = (length: number, digits: number): string =>
    length.toLocaleString('en-US', { maximumFractionDigits: digits });
  return `${format(points / 72, 3)} inches (${format(points / pointsPerMillimeter, 1)} mm)`;
}
