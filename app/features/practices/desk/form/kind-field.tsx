import clsx from 'clsx';
import type { ReactNode } from 'react';
import { petTypeList } from '~/features/memorials/pets/pet-type-list';

const oneTap = ['Dog', 'Cat'];

export function KindField({
  value,
  onChange,
}: {
  value: string;
  onChange: (kind: string) => void;
}): ReactNode {
  const isOther = value !== '' && !oneTap.includes(value);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-semibold">Kind of pet</legend>
      <div className="flex flex-wrap gap-2">
        {oneTap.map((kind) => (
          <label key={kind} className="relative flex">
            <input
              type="radio"
              name="petType"
              value={kind}
              checked={value === kind}
              onChange={() => onChange(kind)}
              className="peer absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <span className="flex min-h-12 items-center rounded-xl border border-field bg-card px-4 font-semibold outline-offset-2 outline-accent peer-checked:border-accent peer-checked:bg-accent peer-checked:text-on-accent peer-focus-visible:outline-3 forced-colors:peer-checked:underline">
              {kind}
            </span>
          </label>
        ))}
        <select
          name="petType"
          aria-label="Another kind"
          value={isOther ? value : ''}
          onChange={(event) => onChange(event.target.value)}
          className={clsx('input min-w-0 flex-1 basis-32', isOther && 'border-accent bg-tint font-semibold')}
        >
          <option value="">Another…</option>
          {petTypeList.map(({ label }) => !oneTap.includes(label) && <option key={label}>{label}</option>)}
        </select>
      </div>
    </fieldset>
  );
}
