import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { hiddenSectionTitles, sectionSwitches } from '~/features/memorials/fields/section-visibility';
import { formatList } from '~/lib/language/format-list';
import { Fold } from '~/ui/fold';
import type { FormState } from './form-state';
import { SectionSwitchField } from './section-switch-field';
import type { CheckedForm } from './use-fields';

function partsTitle(): string {
  return t`Parts of the page`;
}

export function VisiblePartsField({
  form,
  hasTitle = true,
}: {
  form: FormState;
  hasTitle?: boolean;
}): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2.5 sm:grid-cols-2">
      <legend className={hasTitle ? 'font-semibold' : 'sr-only'}>{partsTitle()}</legend>
      <p className="text-sm text-soft sm:col-span-2">
        {t`A part appears once there is something in it. Switching one off deletes nothing.`}
      </p>
      {sectionSwitches.map(({ field }) => (
        <SectionSwitchField key={field} form={form} name={field} />
      ))}
    </fieldset>
  );
}

export function VisiblePartsFold({
  form,
  needsAttention,
}: {
  form: CheckedForm;
  needsAttention: boolean;
}): ReactNode {
  const { shows, phase } = form.checked.values;
  const hidden = hiddenSectionTitles(shows, phase);
  return (
    <Fold
      isNested
      id="parts"
      title={partsTitle()}
      summary={
        hidden.length > 0 ? t`Switched off: ${{ partNames: formatList(hidden) }}` : t`All are switched on`
      }
      needsAttention={needsAttention}
    >
      <VisiblePartsField form={form} hasTitle={false} />
    </Fold>
  );
}
