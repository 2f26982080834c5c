import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { Dictation } from '~/ui/dictation';
import { Icon } from '~/ui/icon';
import { Tabs } from '~/ui/tabs';
import { TributeField } from '../fields/tribute-field';
import type { CheckedForm } from '../fields/use-fields';
import { CollapsibleAnswerFields } from '../life-fields/collapsible-answer-fields';
import { memoryPrompts, withPrompt } from './memory-prompts';

function promptsTitles(phase: Phase): string {
  return {
    living: t({ message: 'Prompts', comment: 'Questions that help someone start writing' }),
    memorial: t`Memory Prompts`,
  }[phase];
}

export function TributeStep({ form }: { form: CheckedForm }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const { tribute, petName } = form.fields;
  const { phase, gender } = form.checked.values;

  const prompts = (
    <ul className="grid grid-cols-1 gap-2">
      {memoryPrompts({ name: petName.trim(), gender, phase }).map((prompt) => (
        <li key={prompt}>
          <button
            type="button"
            aria-pressed={prompt === chosen}
            className={clsx(
              'menu-item written border py-2',
              prompt === chosen ? 'border-accent bg-tint font-semibold' : 'border-line',
            )}
            onClick={() => {
              setChosen(prompt);
              form.change({ tribute: withPrompt(tribute, prompt) });
            }}
          >
            <Icon name={prompt === chosen ? 'check' : 'plus'} className="size-5 text-accent" />
            {prompt}
          </button>
        </li>
      ))}
    </ul>
  );

  // The tribute field is shown under both tabs, so that the user sees a chosen prompt being added to it.
  return (
    <div className="grid grid-cols-1 gap-4">
      <Tabs
        label={t`Ways to begin`}
        tabs={[
          {
            title: t({
              message: 'Write',
              context: 'tab',
              comment: 'Verb: write the tribute freely, without prompts',
            }),
            panel: (
              <p className="text-soft">{t`Write it as you would tell a friend, or leave it for later.`}</p>
            ),
          },
          { title: promptsTitles(phase), panel: prompts },
        ]}
      />
      <TributeField form={form} />
      <Dictation
        text={tribute}
        onChange={(text) => {
          form.change({ tribute: text });
        }}
      />
      <CollapsibleAnswerFields form={form} />
    </div>
  );
}
