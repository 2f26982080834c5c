import { t } from '@lingui/core/macro';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Form, Link, useNavigation } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { formatList } from '~/lib/language/format-list';
import { Alert } from '~/ui/alert';
import { Facts } from '~/ui/facts';
import { KeptNote } from '~/ui/kept-note';
import { showNotice } from '~/ui/toast';
import { useHydrated } from '~/ui/use-hydrated';
import { PinnedDatesNote } from '../fields/pinned-dates-note';
import type { UrlAvailability } from '../fields/use-url-availability';
import { ButtonBar } from './button-bar';
import { EditProblem } from './edit-problem';
import { editPathOf, fieldsInScope } from './edit-scope';
import { KeptElsewhereNote } from './kept-elsewhere-note';
import { labelFields } from './label-fields';
import type { Edit } from './use-edit';

interface Props {
  edit: Edit;
  heading: ReactNode;
  /** The form's fields. */
  children: ReactNode;
  /** Shown after the form, so it may hold forms of its own. */
  after?: ReactNode;
  isUploading?: boolean;
}

const formId = 'edit';

function describeNewPrivacy(privacy: string): string {
  if (privacy === 'public') return t`Saving makes this page public`;
  return privacy === 'unlisted' ? t`Saving makes this page unlisted` : t`Saving makes this page private`;
}

function keptInWholeForm(phase: Phase): string {
  return {
    living: t`What you typed is kept on this device, under Edit Page.`,
    memorial: t`What you typed is kept on this device, under Edit Memorial.`,
  }[phase];
}

/** What the full form and each part share: the notes on unsaved changes, the form itself, and Save and Cancel. */
export function EditFrame({ edit, heading, children, after, isUploading = false }: Props): ReactNode {
  const { memorialId, scope, form, element, unsaved, reply } = edit;
  const { fields } = form;
  const [replaced, setReplaced] = useState<Record<string, string>>({});
  const saving = useNavigation().formMethod === 'POST';
  const obstacle = useHydrated() ? findObstacle(edit.availability, isUploading) : null;
  const blocked = obstacle !== null;
  const changesPrivacy = fieldsInScope(scope).includes('privacy') && fields.privacy !== edit.audience.privacy;
  const barNote =
    obstacle ??
    (changesPrivacy && {
      reason: describeNewPrivacy(fields.privacy),
      anchor: '#privacy',
    });
  const isSettled = reply?.newer?.revision === unsaved.revision;

  function sayChangesAreKept(): void {
    if (!unsaved.isChanged) return;
    showNotice({
      title: t`Nothing was changed`,
      description:
        scope === 'whole'
          ? keptInWholeForm(edit.pagePhase)
          : t`What you typed is kept on this device, for when you edit that part again.`,
    });
  }

  function check(event: SyntheticEvent): void {
    if (form.showErrors()) event.preventDefault();
  }

  return (
    <div className="page-narrow grid grid-cols-1 gap-5 pt-8 sm:pt-12">
      {heading}
      <button form={formId} disabled={blocked || saving} hidden />
      {unsaved.restored.length > 0 && (
        <KeptNote onDiscard={unsaved.discard}>
          <p>{t`Not saved yet: ${{ fieldNames: formatList(Object.keys(labelFields(fields, unsaved.restored))) }}.`}</p>
        </KeptNote>
      )}
      <PinnedDatesNote title={t`Your changes are not saved yet`} dates={reply?.pinnedDates} />
      <KeptElsewhereNote phase={edit.pagePhase} memorialId={memorialId} scopes={unsaved.keptElsewhere} />
      {Object.values(replaced).some(Boolean) && (
        <Alert tone="note" title={t`The form has the newer version`} scrollFor={replaced}>
          <p className="mb-2">{t`This is what you had. Copy anything that you want from it before you leave.`}</p>
          <Facts facts={replaced} />
        </Alert>
      )}
      <Form
        id={formId}
        ref={element}
        method="post"
        noValidate
        onSubmit={check}
        onChange={unsaved.noteOptions}
        className="grid grid-cols-1 gap-5"
      >
        <input type="hidden" name="revision" value={unsaved.revision} />
        <input type="hidden" name="memorial" value={memorialId} />
        {unsaved.base && <input type="hidden" name="base" value={JSON.stringify(unsaved.base)} />}
        {children}
      </Form>
      {after}
      {reply && !isSettled && (
        <EditProblem
          reply={reply}
          scope={scope}
          phase={edit.pagePhase}
          formId={formId}
          editPath={editPathOf(memorialId, scope)}
          onTakeNewer={(newer, conflicts) => {
            setReplaced(labelFields(fields, conflicts));
            edit.takeNewer(newer, conflicts);
          }}
        />
      )}
      <ButtonBar
        note={
          barNote && (
            <a key={barNote.reason} href={barNote.anchor} className="link inline-block py-2.5">
              {barNote.reason}
            </a>
          )
        }
      >
        <Link to={edit.viewPath} onClick={sayChangesAreKept} className="button-outline">
          {t`Cancel`}
        </Link>
        <button form={formId} disabled={blocked || saving} className="button max-sm:flex-1">
          <span key={String(saving)}>{saving ? t`Saving...` : t`Save Changes`}</span>
        </button>
      </ButtonBar>
    </div>
  );
}

/** Why Save Changes is disabled. It is said beside the button, since the cause may be far up the form. */
function findObstacle(
  availability: UrlAvailability,
  isUploading: boolean,
): { reason: string; anchor: string } | null {
  if (availability === false)
    return { reason: t`To save, choose an address that is free`, anchor: '#custom-url' };
  if (availability === 'checking')
    return { reason: t`Checking the new address first`, anchor: '#custom-url' };
  return isUploading ? { reason: t`You can save once your photos have arrived`, anchor: '#photos' } : null;
}
