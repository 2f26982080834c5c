import { t } from '@lingui/core/macro';
import type { ChangeEvent, ReactNode } from 'react';
import { truncate } from '~/lib/text';
import { currentLocale } from '~/lib/language/current-language';
import { Field } from '~/ui/field';
import { Fold } from '~/ui/fold';
import { describeDamage } from '../file/damaged-letters';
import { roles, type Columns, type Role } from '../file/reading';

interface Props {
  headers: string[];
  columns: Columns;
  onChange: (event: ChangeEvent<HTMLSelectElement>) => void;
}

function labels(): Record<Role, string> {
  return {
    name: t`Pet’s name`,
    kind: t`Kind of pet`,
    passing: t`Date of passing`,
    status: t`Whether it has died`,
    birth: t`Date of birth`,
  };
}

function ifMissing(headers: string[]): Partial<Record<Role, string>> {
  const damage = describeDamage(headers);
  if (damage) return { name: damage, passing: damage };
  return {
    name: t`Please choose the column with the pet’s name, not the owner’s.`,
    passing: t`Please choose the column with the date of passing. If there is none, export the file again with it.`,
  };
}

export function ColumnChoices({ headers, columns, onChange }: Props): ReactNode {
  const names = headers.map((header, at) => {
    const name = truncate(header, 60);
    const isClear = header && headers.indexOf(header) === headers.lastIndexOf(header);
    return isClear ? name : t`${{ columnName: name }} (column ${{ number: at + 1 }})`.trim();
  });
  const used = roles.flatMap((role) => names[columns[role] ?? -1] ?? []);
  const columnNames = new Intl.ListFormat(currentLocale(), { style: 'narrow' }).format(used);
  return (
    <Fold
      isNested
      title={t`Columns`}
      summary={used.length > 0 ? t`Using ${columnNames}. The rest are ignored.` : t`None is chosen yet.`}
      needsAttention={columns.name === null || columns.passing === null}
    >
      <div className="grid grid-cols-1 gap-4 sm:max-lg:grid-cols-2">
        {roles.map((role) => (
          <Field
            key={role}
            label={labels()[role]}
            error={columns[role] === null ? ifMissing(headers)[role] : undefined}
          >
            {(control) => (
              <select
                {...control}
                name={`column.${role}`}
                defaultValue={columns[role] ?? 'none'}
                onChange={onChange}
                className="input"
              >
                <option value="none">{t`No column`}</option>
                {names.map((name, at) => (
                  <option key={at} value={at}>
                    {name}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
      </div>
    </Fold>
  );
}
