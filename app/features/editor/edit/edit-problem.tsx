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

const wording: Record<Phase, Record<'conflict' | 'failed', string>> = {
  living: { conflict: 'This page was changed somewhere else', failed: 'Failed to update the page' },
  memorial: { conflict: 'This memorial was changed somewhere else', failed: 'Failed to update memorial' },
};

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
    return <Alert title="Error">{reply.message?.length ? reply.message : wording[phase].failed}</Alert>;
  if (reply.problem === 'signed-out') {
    return (
      <Alert title="Please sign in again">
        <p>
          Your sign-in has ended. Your changes are kept on this device, and will be here when you come back.
        </p>
        <a href={withReturnPath(href('/login'), editPath)} className="button mt-3">
          Sign in again
        </a>
      </Alert>
    );
  }

  const { newer, conflicts = [] } = reply;
  if (!newer) return null;
  const differences = Object.entries(labelFields(newer.fields, conflicts)).map(
    ([label, value]): [string, string] => [label, value || '(empty)'],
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
    <Alert title={wording[phaseOf(newer.fields)].conflict}>
      <p className="mb-2">
        It was saved from somewhere else after you began your changes, so they have not been saved yet. Where
        the two differ, the newer version has:
      </p>
      <Facts facts={Object.fromEntries(differences)} />
      <p className="mt-2">{describeChoice(canKeep, Boolean(reply.sent?.base))}</p>
      {keptPrivacy && (
        <p className="mt-2 font-semibold">{`Keeping your version would make this page ${keptPrivacy}.`}</p>
      )}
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
          Load the newer version
        </a>
        {canKeep && (
          <button form={formId} name="overwrite" value={newer.revision} className="button-outline">
            Keep my version
          </button>
        )}
      </div>
    </Alert>
  );
}

function describeChoice(canKeep: boolean, hasBase: boolean): string {
  if (!canKeep) return 'Your dates do not fit with it. Please load the newer version and check them.';
  return hasBase
    ? 'Whichever you choose, every other change is kept.'
    : 'Keeping your version leaves the newer address, and shows nothing that the newer version hides.';
}
