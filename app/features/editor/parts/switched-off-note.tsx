import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { sectionSwitches, type SectionFields } from '~/features/memorials/fields/section-visibility';
import { fieldsInScope } from '../edit/edit-scope';
import type { Edit } from '../edit/use-edit';
import { SectionSwitchField } from '../fields/section-switch-field';

function titles(): Record<keyof SectionFields, string> {
  return {
    showTimeline: t`The timeline is switched off`,
    showAudio: t`Audio is switched off`,
    showFavorites: t`Favorite things are switched off`,
    showTributes: t`The wall is switched off`,
  };
}

/** Says that visitors cannot see the part being edited, and offers its switch. Settings has every switch already. */
export function SwitchedOffNote({ edit: { scope, form, unsaved, saved } }: { edit: Edit }): ReactNode {
  const name = sectionSwitches.find(({ field }) => fieldsInScope(scope).includes(field))?.field;
  if (scope === 'settings' || !name || (unsaved.base ?? saved.fields)[name] !== 'off') return null;
  return (
    <div className="card grid grid-cols-1 gap-3 p-5 max-sm:-mx-2 sm:px-10 sm:py-7">
      <div>
        <h2 className="text-xl">{titles()[name]}</h2>
        <p className="text-soft">{t`Visitors do not see this part. To show it, check the box and save.`}</p>
      </div>
      <SectionSwitchField form={form} name={name} />
    </div>
  );
}
