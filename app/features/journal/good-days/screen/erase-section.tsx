import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { Checkbox } from '~/ui/checkbox';
import { FieldError } from '~/ui/field';
import { Fold } from '~/ui/fold';
import type { Person } from '../people';

interface Props {
  /** Those whose days the viewer may erase. */
  people: Person[];
  problem: string | undefined;
  onEraseMine: () => void;
}

export function EraseSection({ people, problem, onEraseMine }: Props): ReactNode {
  if (people.length === 0) return null;
  return (
    <Fold
      title={t`Erase days`}
      summary={t`Everything that one person marked or wrote`}
      needsAttention={Boolean(problem)}
      isNested
    >
      <Form key={people.length} method="post" replace className="grid grid-cols-1 gap-3">
        <p className="text-soft">{t`This erases them from every month, right away. Everyone else’s days stay.`}</p>
        <Checkbox name="understood" required label={t`I understand that this cannot be undone`} />
        {people.map(({ id, name, isMine }) => (
          <button
            key={id}
            name="erase"
            value={id}
            onClick={({ currentTarget }) => {
              if (isMine && currentTarget.form?.checkValidity()) onEraseMine();
            }}
            className="button-outline justify-self-start border-danger text-danger wrap-anywhere"
          >
            {isMine ? t`Erase all my days` : t`Erase all of ${{ personName: name }}’s days`}
          </button>
        ))}
        {problem && <FieldError>{problem}</FieldError>}
      </Form>
    </Fold>
  );
}
