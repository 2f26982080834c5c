import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href, Link } from 'react-router';
import { useHydrated } from '~/ui/use-hydrated';
import { GenderField } from '../fields/gender-field';
import { BirthDateField, PassingDateField, PetNameField } from '../fields/pet-fields';
import { PetTypeField } from '../fields/pet-type-field';
import type { Edit } from './use-edit';

/** The name and the dates. The phase has pages of its own, which say what changing it does. */
export function DetailsFields({ edit: { form, memorialId: id } }: { edit: Edit }): ReactNode {
  // Without scripts, leaving this page would lose what was typed.
  const target = useHydrated() ? undefined : '_blank';
  return (
    <div className="grid gap-5">
      <input type="hidden" name="stillWithUs" value={form.fields.stillWithUs} />
      <PetNameField form={form} />
      <div className="grid gap-5 sm:grid-cols-2">
        <PetTypeField form={form} />
        <GenderField form={form} />
      </div>
      <div className="grid gap-x-5 gap-y-3 sm:grid-cols-2">
        <BirthDateField form={form} />
        {form.checked.values.phase === 'living' ? (
          <div>
            <p className="font-semibold">{t({ message: 'Still with us', comment: 'The pet is alive' })}</p>
            <Link
              to={href('/memorial/:id/goodbye', { id })}
              target={target}
              className="link inline-flex min-h-11 items-center text-sm sm:mt-2"
            >
              {t({
                message: 'When the day comes',
                comment: 'A gentle link to the step for when the pet has died',
              })}
            </Link>
          </div>
        ) : (
          <PassingDateField
            form={form}
            whenInFuture={
              <Link
                to={href('/memorial/:id/still-with-us', { id })}
                target={target}
                className="button-outline"
              >
                {t({ message: 'Still with us', comment: 'The pet is alive' })}
              </Link>
            }
          />
        )}
      </div>
    </div>
  );
}
