import type { ReactNode, SubmitEvent } from 'react';
import type { FieldName } from '~/features/memorials/fields/fields';
import { draftFieldNames, draftPath, type Draft } from './drafts/draft';
import { wizardFormId } from './drafts/use-draft';

interface Props {
  draft: Draft;
  nextSaveId: string;
  /** The fields that `children` have controls for. */
  asked: FieldName[];
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  children: ReactNode;
}

/** Holds the whole draft, since without scripts each step posts only its own form. */
export function DraftForm({ draft, nextSaveId, asked, onSubmit, children }: Props): ReactNode {
  const hidden = [
    ...draftFieldNames.filter((name) => !asked.includes(name)).map((name) => [name, draft.fields[name]]),
    ...Object.entries({ draft: draft.id, step: String(draft.step), saveId: nextSaveId, after: draft.saveId }),
  ];
  return (
    <form
      id={wizardFormId}
      method="post"
      action={draftPath(draft.id)}
      noValidate
      onSubmit={onSubmit}
      className="grid grid-cols-1 gap-6"
    >
      {hidden.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}
