import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { href } from 'react-router';
import { withReturnPath } from '~/features/accounts/return-path';
import { describePrivacy } from '~/features/memorials/access/privacy';
import { phaseOf, type FieldName } from '~/features/memorials/fields/fields';
import { hasWiderPrivacy } from '~/features/memorials/fields/shows-more';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { Facts } from '~/ui/facts';
import type { EditReply, SavedVersion } from './edit-reply';
import { canOverwrite, fieldsInScope, type EditScope } from './edit-scope';
import { labelFields } from './label-fields';

function wording(phase: Phase): Record<'conflict' | 'failed', string> {
  return {
    living: { conflict: t`This page was changed somewhere else`, failed: t`Failed to update the page` },
    memorial: { conflict: t`This memorial was changed somewhere else`, failed: t`Failed to update memorial` },
  }[phase];
}

interface Props {
  reply: EditReply;
  scope: EditScope;
  phase: Phase;
  formId: string;
  editPath: string;
  onTakeNewer: (newer: SavedVersion, conflicts: FieldName[]) => void;
}

export function EditProblem(props: Props): ReactNode {
  const notice = useRef<HTMLDivElement>(null);
  // The Save Changes bar is sticky, so this message may be off screen. Focusing it scrolls it into view.
  useEffect(() => {
    if (notice.current?.hasChildNodes()) notice.current.focus();
  }, [props.reply]);
  return (
    <div ref={notice} tabIndex={-1} className="empty:hidden">
      <Explanation {...props} />
    </div>
  );
}

function Explanation({ reply, scope, phase, formId, editPath, onTakeNewer }: Props): ReactNode {
  if (reply.problem === 'failed')
    return <Alert title={t`Error`}>{reply.message?.length ? reply.message : wording(phase).failed}</Alert>;
  if (reply.problem === 'signed-out') {
    return (
      <Alert title={t`Please sign in again`}>
        <p>
          {t`Your sign-in has ended. Your changes are kept on this device, and will be here when you come back.`}
        </p>
        <a href={withReturnPath(href('/login'), editPath)} className="button mt-3">
          {t`Sign in again`}
        </a>
      </Alert>
    );
  }

  const { newer, conflicts = [] } = reply;
  if (!newer) return null;
  const differences = Object.entries(labelFields(newer.fields, conflicts)).map(
    ([label, value]): [string, string] => [
      label,
      value || t({ message: '(empty)', comment: 'In place of a field that has nothing in it' }),
    ],
  );
  const canKeep = canOverwrite(scope, conflicts);
  // A part that has no privacy control must still say that it would put the earlier privacy back.
  const keptPrivacy =
    reply.sent?.base &&
    canKeep &&
    conflicts.includes('privacy') &&
    (hasWiderPrivacy(reply.sent.fields, newer.fields) || !fieldsInScope(scope).includes('privacy')) &&
    reply.sent.fields.privacy;

  return (
    <Alert title={wording(phaseOf(newer.fields)).conflict}>
      <p className="mb-2">
        {t`It was saved from somewhere else after you began your changes, so they have not been saved yet. Where the two differ, the newer version has:`}
      </p>
      <Facts facts={Object.fromEntries(differences)} />
      <p className="mt-2">{describeChoice(canKeep, Boolean(reply.sent?.base))}</p>
      {keptPrivacy && <p className="mt-2 font-semibold">{describeKeptPrivacy(keptPrivacy)}</p>}
      {keptPrivacy === 'public' && reply.audience && <p>{describePrivacy('public', reply.audience)}</p>}
      <div className="mt-3 flex flex-wrap gap-2">
        <a
          href={editPath}
          onClick={(event) => {
            event.preventDefault();
            onTakeNewer(newer, conflicts);
          }}
          className="button-outline"
        >
          {t`Load the newer version`}
        </a>
        {canKeep && (
          <button form={formId} name="overwrite" value={newer.revision} className="button-outline">
            {t`Keep my version`}
          </button>
        )}
      </div>
    </Alert>
  );
}

function describeChoice(canKeep: boolean, hasBase: boolean): string {
  if (!canKeep) return t`Your dates do not fit with it. Please load the newer version and check them.`;
  return hasBase
    ? t`Whichever you choose, every other change is kept.`
    : t`Keeping your version leaves the newer address, and shows nothing that the newer version hides.`;
}

function describeKeptPrivacy(privacy: string): string {
  if (privacy === 'public') return t`Keeping your version would make this page public.`;
  return privacy === 'unlisted'
    ? t`Keeping your version would make this page unlisted.`
    : t`Keeping your version would make this page private.`;
}
