import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { phaseOf } from '~/features/memorials/fields/fields';
import type { SectionFields } from '~/features/memorials/fields/section-visibility';
import type { Phase } from '~/features/memorials/memorial';
import { Choice } from '~/ui/choice';
import type { FormState } from './form-state';

// "Tribute" is the name of a field on the same form, so no other label contains that word.
type SwitchWording = Record<keyof SectionFields, { label: string; detail: string }>;

function forMemorial(): SwitchWording {
  return {
    showTimeline: { label: t`Show Timeline`, detail: t`Milestones and dated photos, in order.` },
    showAudio: { label: t`Show Audio`, detail: t`Sounds and spoken memories.` },
    showFavorites: { label: t`Show Favorites`, detail: t`A toy, a treat, a friend and a place.` },
    showTributes: {
      label: t`Show the wall of memories`,
      detail: t`The Tribute Wall, where visitors write, and the names on candles and flowers.`,
    },
  };
}

function wording(phase: Phase): SwitchWording {
  return {
    memorial: forMemorial(),
    living: {
      ...forMemorial(),
      showAudio: { label: t`Show Audio`, detail: t`Sounds and spoken stories.` },
      showTributes: {
        label: t`Show the wall of stories`,
        detail: t`The wall, where visitors write, and the names of those who send love.`,
      },
    },
  }[phase];
}

export function SectionSwitchField({
  form,
  name,
}: {
  form: FormState;
  name: keyof SectionFields;
}): ReactNode {
  return (
    <>
      {/* A browser sends nothing for an unchecked box. When checked, its later value overrides this. */}
      <input type="hidden" name={name} value="off" />
      <Choice
        type="checkbox"
        name={name}
        value="on"
        {...wording(phaseOf(form.fields))[name]}
        checked={form.fields[name] !== 'off'}
        onChange={(event) => {
          form.change({ [name]: event.target.checked ? 'on' : 'off' });
        }}
      />
    </>
  );
}
