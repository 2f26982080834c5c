import type { ReactNode } from 'react';
import { groupByYear } from '../album/group-by-year';
import type { MediaItem } from '../media-item';

interface Props {
  photos: MediaItem[];
  /** Draws one picture, which must fill its tile. */
  children: (index: number, sizes: string) => ReactNode;
}

/** Rows of pictures by year, each at its own aspect ratio. Space is reserved before they load, so nothing shifts. */
export function YearRows({ photos, children }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-7 [--row:6.5rem] sm:gap-10 sm:[--row:11rem]">
      {groupByYear(photos).map(({ heading, offset, items }) => (
        <div key={heading}>
          {heading && (
            <h2 className="mb-3 flex items-center gap-4 text-2xl after:flex-1 after:border-t after:border-line">
              {heading}
            </h2>
          )}
          <ul className="flex flex-wrap items-start gap-1.5 sm:gap-3">
            {items.map(({ id, width, height }, at) => {
              const ratio = width / height;
              const sizes = `(min-width: 640px) ${Math.round(ratio * 260)}px, ${Math.round(ratio * 130)}px`;
              return (
                <li
                  key={id}
                  className="relative"
                  style={{
                    flex: `${ratio * 100} 1 calc(var(--row) * ${ratio})`,
                    maxWidth: `calc(var(--row) * ${ratio * 1.8})`,
                  }}
                >
                  <div style={{ aspectRatio: ratio }} />
                  {children(offset + at, sizes)}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}
