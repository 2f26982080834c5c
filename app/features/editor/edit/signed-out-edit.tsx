import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { href } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { MessagePage } from '~/ui/message-page';
import { fieldsWhere } from '../fields/field-details';
import type { UnsavedWriting } from './edit-reply';
import { labelFields } from './label-fields';

const otherWriting = fieldsWhere(({ isWriting }) => isWriting).filter((name) => name !== 'tribute');

export function SignedOutEdit({ unsaved: fields, editPath }: UnsavedWriting): ReactNode {
  const writing = Object.entries({
    [t({ message: 'Tribute', comment: 'The owner’s own words about the pet' })]: fields.tribute,
    ...labelFields(fields, otherWriting),
  }).filter(([, words]) => words);
  return (
    <MessagePage title={t`Authentication Required`}>
      <p className="text-soft">
        {t`Your sign-in had ended. Nothing was saved, so please copy your words before you sign in again.`}
      </p>
      {writing.map(([label, words]) => (
        <div key={label} className="card w-full p-5 text-start">
          <p className="text-sm text-soft">{label}</p>
          <p dir="auto" className="written font-serif select-all">
            {words}
          </p>
        </div>
      ))}
      <a href={withReturnPath(href('/login'), editPath)} className="button">
        {t`Sign in again`}
      </a>
    </MessagePage>
  );
}
