import { plural } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { maxLineLength } from '~/features/memorials/life/check-life';
import { favoriteKinds, favoriteLabel } from '~/features/memorials/life/favorites';
import { bindField, type FormState } from '../fields/form-state';
import { LineField } from './line-field';

export function FavoriteFields({ form }: { form: FormState }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-x-5 gap-y-4 sm:grid-cols-2">
      <p className="text-soft sm:col-span-2">
        {plural(maxLineLength, { other: 'Fill in any that fit, in up to # characters each.' })}
      </p>
      {favoriteKinds.map((kind) => (
        <LineField key={kind} label={favoriteLabel(kind)} {...bindField(form, `favorite.${kind}`)} />
      ))}
    </div>
  );
}
