import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { petTypeList } from '~/features/memorials/pets/pet-type-list';
import { readPetType } from '~/features/memorials/pets/read-pet-type';

export function KindField({
  value: typed,
  onChange,
}: {
  value: string;
  onChange: (kind: string) => void;
}): ReactNode {
  // A form that was kept may have been begun in another language.
  const value = petTypeLabel(readPetType(typed)?.value ?? '');
  const oneTap = ['dog', 'cat'].map(petTypeLabel);
  const labels = petTypeList().map((type) => petTypeLabel(type.value));
  const isOther = value !== '' && !oneTap.includes(value);
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-semibold">{t`Kind of pet`}</legend>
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
          aria-label={t({ message: 'Another kind', comment: 'Of animal' })}
          value={isOther ? value : ''}
          onChange={(event) => onChange(event.target.value)}
          className={clsx('input min-w-0 flex-1 basis-32', isOther && 'border-accent bg-tint font-semibold')}
        >
          <option value="">{t({ message: 'Another…', comment: 'Kind of animal' })}</option>
          {labels.map((label) => !oneTap.includes(label) && <option key={label}>{label}</option>)}
        </select>
      </div>
    </fieldset>
  );
}
