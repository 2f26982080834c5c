import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form, Link, useNavigation } from 'react-router';
import { portraitUrl, type Pet, type Phase } from '~/features/memorials/memorial';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import { restoreDays } from '~/features/memorials/restore-period';
import { Alert } from '~/ui/alert';
import { MessagePage } from '~/ui/message-page';
import { HelpLink } from '~/ui/help-link';

export interface DeletePageData {
  pet: Pet;
  pagePhase: Phase;
  isDraft: boolean;
  /** It has a handover link that works. */
  isOffered: boolean;
}

const wording: Record<Phase, { question: (name: string) => string; effect: string; button: string }> = {
  living: {
    question: (name) => `Delete the page for ${name}?`,
    effect: `The page closes for everyone right away. You can restore it from your dashboard for ${restoreDays} days. After that its words, photos and stories are gone for good.`,
    button: 'Delete page',
  },
  memorial: {
    question: (name) => `Delete the memorial for ${name}?`,
    effect: `The page closes for everyone right away. You can restore it from your dashboard for ${restoreDays} days. After that its words, photos and memories are gone for good.`,
    button: 'Delete memorial',
  },
};

/** A page rather than a dialog, so that it asks for confirmation even without scripts. */
export function DeletePage({
  pet,
  isDraft,
  isOffered,
  problem,
}: DeletePageData & { problem?: string }): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const { question, effect, button } = wording[pet.phase];
  const draft = pet.name ? `the draft for ${pet.name}` : 'this draft';
  return (
    <MessagePage
      title={isDraft ? `Discard ${draft}?` : question(pet.name)}
      picture={portraitUrl(animalKindOf(pet.species), pet.theme)}
    >
      {isDraft ? (
        <p className="text-lg text-soft">Its words and photos will be gone for good.</p>
      ) : (
        <>
          <p className="text-lg text-soft">{effect}</p>
          {isOffered && (
            <p className="font-semibold">
              Its handover link and any printed card will stop working, so the family could not accept it.
            </p>
          )}
          <p className="text-soft">
            Any private letters that you wrote on it go with it. Co-owners keep their own.
          </p>
          <p className="text-soft">If you only want some quiet, you can make it private instead.</p>
        </>
      )}
      {problem && <Alert>{problem}</Alert>}
      <Form method="post" replace className="mt-3 button-row">
        <Link to="/dashboard" className="button">
          Keep it
        </Link>
        <button
          name="intent"
          value={isDraft ? 'discard' : 'delete'}
          disabled={busy}
          className="button-outline text-danger"
        >
          {isDraft ? 'Discard draft' : button}
        </button>
      </Form>
      <HelpLink topic="undoing-a-deletion">{t`What can be brought back`}</HelpLink>
    </MessagePage>
  );
}
