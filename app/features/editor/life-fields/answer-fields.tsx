import { plural } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { maxLineLength } from '~/features/memorials/life/check-life';
import { topics, type Topic } from '~/features/memorials/life/life';
import { promptsFor } from '~/features/memorials/life/prompts';
import { truncate } from '~/lib/text';
import { bindField } from '../fields/form-state';
import type { CheckedForm } from '../fields/use-fields';
import { LineField } from './line-field';

export function AnswerFields({ form }: { form: CheckedForm }): ReactNode {
  // A prompt for another kind of animal is shown only while it has an answer. Tracking the focused one keeps
  // it visible while its answer is cleared and retyped.
  const [focusedTopic, setFocusedTopic] = useState<Topic>();
  const answered = topics.filter((topic) => topic === focusedTopic || form.fields[`answer.${topic}`] !== '');
  const { name, species, gender, phase } = form.checked.values;

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-soft">
        {plural(maxLineLength, {
          other: 'Answer any that you like, in up to # characters each. Only those appear on the page.',
        })}
      </p>
      {promptsFor({ name: truncate(name, 30), species, gender, phase }, answered).map(({ topic, words }) => (
        <LineField
          key={topic}
          label={words}
          {...bindField(form, `answer.${topic}`)}
          onFocus={() => {
            setFocusedTopic(topic);
          }}
        />
      ))}
    </div>
  );
}
