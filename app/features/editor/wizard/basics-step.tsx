import type { MouseEvent, ReactNode } from 'react';
import type { FormState } from '../fields/form-state';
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
      <div className="-mt-2">
        <StillWithUsField form={form}>
          <div className="col-span-2 mt-4 grid gap-x-5 gap-y-3 peer-checked:*:last:hidden sm:grid-cols-2">
            <BirthDateField form={form} />
            <PassingDateField
              form={form}
              whenInFuture={
                <button name="intent" value="still-with-us" onClick={acceptOffer} className="button-outline">
                  Still with us
                </button>
              }
            />
          </div>
        </StillWithUsField>
      </div>
    </div>
  );
}
