import { plural, t } from '@lingui/core/macro';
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

function wording({ phase, name: petName }: Pet): Record<'question' | 'effect' | 'button', string> {
  return {
    living: {
      question: t`Delete the page for ${petName}?`,
      effect: plural(restoreDays, {
        other:
          'The page closes for everyone right away. You can restore it from your dashboard for # days. After that its words, photos and stories are gone for good.',
      }),
      button: t`Delete page`,
    },
    memorial: {
      question: t`Delete the memorial for ${petName}?`,
      effect: plural(restoreDays, {
        other:
          'The page closes for everyone right away. You can restore it from your dashboard for # days. After that its words, photos and memories are gone for good.',
      }),
      button: t`Delete memorial`,
    },
  }[phase];
}

export function DeletePage({
  pet,
  isDraft,
  isOffered,
  problem,
}: DeletePageData & { problem?: string }): ReactNode {
  const busy = useNavigation().state !== 'idle';
  const { question, effect, button } = wording(pet);
  const draftQuestion = pet.name
    ? t`Discard the draft for ${{ petName: pet.name }}?`
    : t`Discard this draft?`;
  return (
    <MessagePage
      title={isDraft ? draftQuestion : question}
      picture={portraitUrl(animalKindOf(pet.species), pet.theme)}
    >
      {isDraft ? (
        <p className="text-lg text-soft">{t`Its words and photos will be gone for good.`}</p>
      ) : (
        <>
          <p className="text-lg text-soft">{effect}</p>
          {isOffered && (
            <p className="font-semibold">
              {t`Its handover link and any printed card will stop working, so the family could not accept it.`}
            </p>
          )}
          <p className="text-soft">
            {t`Any private letters that you wrote on it go with it. Co-owners keep their own.`}
          </p>
          <p className="text-soft">{t`If you only want some quiet, you can make it private instead.`}</p>
        </>
      )}
      {problem && <Alert>{problem}</Alert>}
      <Form method="post" replace className="mt-3 button-row">
        <Link to="/dashboard" className="button">
          {t({ message: 'Keep it', comment: 'Button: do not delete the page or draft' })}
        </Link>
        <button
          name="intent"
          value={isDraft ? 'discard' : 'delete'}
          disabled={busy}
          className="button-outline text-danger"
        >
          {isDraft ? t`Discard draft` : button}
        </button>
      </Form>
      <HelpLink topic="undoing-a-deletion">{t`What can be brought back`}</HelpLink>
    </MessagePage>
  );
}
