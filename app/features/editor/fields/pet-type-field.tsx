import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useCombobox } from 'downshift';
import type { ReactNode } from 'react';
import { petTypeLabel } from '~/features/memorials/pets/pet-type-label';
import { isCommonPetType, petTypeList } from '~/features/memorials/pets/pet-type-list';
import { readPetType, searchPetTypes } from '~/features/memorials/pets/read-pet-type';
import { isBlank } from '~/lib/text';
import { Field } from '~/ui/field';
import { Icon } from '~/ui/icon';
import type { FormState } from './form-state';

export function PetTypeField({ form }: { form: FormState }): ReactNode {
  const typed = form.fields.petType;
  const match = readPetType(typed);
  const chosen = match && petTypeLabel(match.value) === typed ? match : null;
  const isSearching = !chosen && !isBlank(typed);
  const others = petTypeList().filter((type) => type !== chosen);
  // Once a type is chosen the list shows them all again, with that one first.
  const options = isSearching ? searchPetTypes(typed) : [...(chosen ? [chosen] : []), ...others];
  const firstUncommon = isSearching ? undefined : others.find((type) => !isCommonPetType(type));

  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: options,
    inputValue: typed,
    selectedItem: null,
    itemToString: (type) => petTypeLabel(type?.value ?? ''),
    onSelectedItemChange({ selectedItem }) {
      if (selectedItem) form.change({ petType: petTypeLabel(selectedItem.value) });
    },
    stateReducer: (_state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputChange
        ? { ...changes, highlightedIndex: changes.inputValue ? 0 : -1 }
        : changes,
  });

  const matchHint =
    isBlank(typed) || chosen || isOpen
      ? null
      : t`We will list this as ${{ petType: petTypeLabel(match?.value ?? 'other') }}.`;
  return (
    <Field
      label={t`Pet Type`}
      hint={<span key={matchHint}>{matchHint ?? t`Choose from the list, or type to search.`}</span>}
    >
      {(control) => (
        <div className="relative">
          <input
            {...getInputProps({
              ...control,
              name: 'petType',
              className: 'input pe-11',
              onChange: (event) => {
                form.change({ petType: event.currentTarget.value });
              },
            })}
            aria-labelledby={undefined}
          />
          <Icon name="down" className="pointer-events-none absolute top-3.5 end-4 size-5 text-soft" />
          <ul
            {...getMenuProps({ 'aria-label': t`Kinds of animal` })}
            hidden={!isOpen}
            className="card absolute inset-x-0 z-20 mt-1 max-h-60 overflow-y-auto p-1.5 shadow-lift"
          >
            {isOpen &&
              options.map((type, index) => (
                <li
                  key={type.value}
                  {...getItemProps({ item: type, index })}
                  className={clsx(
                    'menu-item cursor-pointer',
                    index === highlightedIndex && 'bg-tint font-semibold',
                    type === firstUncommon &&
                      'relative mt-3 before:absolute before:inset-x-3 before:-top-1.5 before:border-t before:border-line',
                  )}
                >
                  {petTypeLabel(type.value)}
                </li>
              ))}
          </ul>
        </div>
      )}
    </Field>
  );
}
