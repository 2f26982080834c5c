import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { arrowStep } from '~/lib/language/reading-order';

interface Props {
  label: string;
  tabs: { title: string; panel: ReactNode }[];
}

export function Tabs({ label, tabs }: Props): ReactNode {
  const id = useId();
  const [selected, setSelected] = useState(0);

  function move(event: KeyboardEvent): void {
    const step = arrowStep(event.key);
    const target = step ? selected + step : { Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    setSelected(index);
    document.getElementById(`${id}-${index}`)?.focus();
  }

  return (
    <div>
      <div role="tablist" aria-label={label} className="flex rounded-full bg-tint p-1">
        {tabs.map(({ title }, index) => (
          <button
            key={title}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === selected}
            aria-controls={`${id}-panel`}
            tabIndex={index === selected ? 0 : -1}
            className="min-h-11 flex-auto rounded-full px-3 font-semibold text-soft aria-selected:bg-card aria-selected:text-ink aria-selected:shadow-sm"
            onKeyDown={move}
            onClick={() => {
              setSelected(index);
            }}
          >
            {title}
          </button>
        ))}
      </div>
      <div id={`${id}-panel`} role="tabpanel" aria-labelledby={`${id}-${selected}`} className="pt-4">
        {tabs[selected]?.panel}
      </div>
    </div>
  );
}
