import type { ReactNode } from 'react';
import { favoriteLabel } from '~/features/memorials/life/favorites';
import type { Thing } from '../things/thing';
import { thingLabel } from '../things/thing-label';

interface Props {
  things: Thing[];
  ticked: string[];
  /** What the server has for this day. */
  wasTicked: string[];
  onChange: (label: string, isTicked: boolean) => void;
}

/** The list as it is now, and whatever else was ticked on this day before the list changed. */
export function TickList({ things, ticked, wasTicked, onChange }: Props): ReactNode {
  const earlier = [...new Set([...wasTicked, ...ticked])].filter(
    (label) => !things.some((thing) => thing.label === label),
  );
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {[...things, ...earlier.map((label) => ({ label, favorite: null }))].map(({ label, favorite }) => (
        <label
          key={label}
          className="relative isolate flex min-h-11 max-w-full cursor-pointer items-center gap-2.5 py-1.5 ps-3 pe-4 leading-tight"
        >
          <input
            type="checkbox"
            name="tick"
            value={label}
            checked={ticked.includes(label)}
            onChange={({ target }) => onChange(label, target.checked)}
            className="peer size-5 shrink-0 cursor-pointer accent-accent"
          />
          <span className="absolute inset-0 -z-10 rounded-2xl border border-line bg-paper peer-checked:border-accent peer-checked:bg-tint" />
          <span className="min-w-0 wrap-anywhere">
            {favorite && <span className="block text-[0.8125rem] text-soft">{favoriteLabel(favorite)} </span>}
            <bdi>{favorite ? label : thingLabel(label)}</bdi>
          </span>
        </label>
      ))}
      {wasTicked.map((label) => (
        <input key={label} type="hidden" name="wasTicked" value={label} />
      ))}
    </div>
  );
}
