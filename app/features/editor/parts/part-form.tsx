import type { ReactNode } from 'react';
import { EditCard } from '../edit/edit-card';
import { EditFrame } from '../edit/edit-frame';
import type { EditPageData } from '../edit/edit-page';
import type { EditReply } from '../edit/edit-reply';
import { useEdit } from '../edit/use-edit';
import { ErrorElsewhere } from './error-elsewhere';
import { PartFields, type FormPart } from './part-fields';
import { PartHeading } from './part-heading';
import { SettingsLinks } from './settings-links';
import { SwitchedOffNote } from './switched-off-note';

type Props = EditPageData & { part: FormPart; reply: EditReply | undefined };

export function PartForm({ part, reply, ...page }: Props): ReactNode {
  const edit = useEdit(page, part, reply);
  return (
    <EditFrame
      edit={edit}
      heading={<PartHeading part={part} saved={page.saved.fields} />}
      after={
        part === 'settings' && (
          <SettingsLinks memorialId={page.memorialId} phase={page.pagePhase} canDelete={page.canDelete} />
        )
      }
    >
      <SwitchedOffNote edit={edit} />
      <EditCard>
        <PartFields part={part} edit={edit} />
        <ErrorElsewhere edit={edit} />
      </EditCard>
    </EditFrame>
  );
}
