import { t } from '@lingui/core/macro';
import type { MouseEvent, ReactNode } from 'react';
import { hasGenderedGrammar } from '~/features/memorials/pets/gender';
import { currentLanguage } from '~/lib/language/current-language';
import type { FormState } from '../fields/form-state';
import { GenderField } from '../fields/gender-field';
import { BirthDateField, PassingDateField, PetNameField } from '../fields/pet-fields';
import { PetTypeField } from '../fields/pet-type-field';
import { stillWithUsOffer } from './drafts/draft';
import { StillWithUsField } from './still-with-us-field';

/** Step 1 of the wizard. A passing date is hidden for a living pet, and stays in the draft. */
export function BasicsStep({ form }: { form: FormState }): ReactNode {
  function acceptOffer(event: MouseEvent<HTMLButtonElement>): void {
    event.preventDefault();
    event.currentTarget.form?.querySelector<HTMLElement>('[type=checkbox][name=stillWithUs]')?.focus();
    form.change(stillWithUsOffer);
  }

  return (
    <div className="grid gap-5">
      <PetNameField form={form} />
      <PetTypeField form={form} />
      {hasGenderedGrammar(currentLanguage()) ? (
        <GenderField form={form} />
      ) : (
        <input type="hidden" name="gender" value={form.fields.gender} />
      )}
      <div className="-mt-2">
        <StillWithUsField form={form}>
          <div className="col-span-2 mt-4 grid gap-x-5 gap-y-3 peer-checked:*:last:hidden sm:grid-cols-2">
            <BirthDateField form={form} />
            <PassingDateField
              form={form}
              whenInFuture={
                <button name="intent" value="still-with-us" onClick={acceptOffer} className="button-outline">
                  {t({ message: 'Still with us', comment: 'The pet is alive' })}
                </button>
              }
            />
          </div>
        </StillWithUsField>
      </div>
    </div>
  );
}
