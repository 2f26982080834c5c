import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { FieldName } from '~/features/memorials/fields/fields';
import type { FormState } from '../fields/form-state';
import { PetNameField } from '../fields/pet-fields';
import { StillWithUsField } from './still-with-us-field';

interface Props {
  form: FormState;
  publishing: boolean;
  /** Why the page was not made. */
  children: ReactNode;
}

/** The fields that `LetterStart` asks for. */
export const letterFieldNames: FieldName[] = ['petName', 'stillWithUs'];

/** The whole wizard, for someone who came to write a letter. */
export function LetterStart({ form, publishing, children }: Props): ReactNode {
  return (
    <>
      <div>
        <h1 className="heading">{t`Who is your letter to?`}</h1>
        <p className="mt-2 text-soft">
          {t`Letters are kept with a page for your pet, so we start one that is private. No visitor can see it, and you can add to it whenever you like.`}
        </p>
      </div>
      <div className="grid gap-3">
        <PetNameField form={form} />
        <StillWithUsField form={form} />
      </div>
      {children}
      <button name="intent" value="publish" disabled={publishing} className="button sm:justify-self-end">
        <span key={String(publishing)}>{publishing ? t`One moment...` : t`Start writing`}</span>
      </button>
    </>
  );
}
