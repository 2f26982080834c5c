import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { fieldNames } from '~/features/memorials/fields/fields';
import { Alert } from '~/ui/alert';
import { editPathOf, fieldsInScope, scopeOfField, scopeTitles } from '../edit/edit-scope';
import type { Edit } from '../edit/use-edit';

/** An error in a field that this part does not show, as when a new birth date falls after the homecoming. */
export function ErrorElsewhere({ edit: { form, scope, memorialId } }: { edit: Edit }): ReactNode {
  const own = fieldsInScope(scope);
  const name = fieldNames.find((other) => !own.includes(other) && form.checked.errors[other]);
  if (!name) return null;

  const error = form.errors[name];
  const elsewhere = scopeOfField(name);
  const title =
    name === 'homecoming'
      ? t`The day they came home is saved as ${{ date: form.fields.homecoming }}`
      : t`Another part needs a change first`;
  // The wrapper is there before the error is shown, so that Save Changes can move the focus to it.
  return (
    <div data-wrong={name} tabIndex={-1} className="empty:sr-only">
      {error && (
        <Alert title={title} scrollFor={name}>
          <p>{error}</p>
          <Link to={editPathOf(memorialId, elsewhere)} className="link inline-flex min-h-11 items-center">
            {scopeTitles(form.checked.values.phase)[elsewhere]}
          </Link>
        </Alert>
      )}
    </div>
  );
}
