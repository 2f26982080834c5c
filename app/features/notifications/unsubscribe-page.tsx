import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import type { Phase } from '~/features/memorials/memorial';
import { Alert } from '~/ui/alert';
import { MessagePage } from '~/ui/message-page';

interface Props {
  wanted: boolean;
  phase: Phase;
  problem?: string;
}

export function unsubscribeWording(): Record<Phase, { title: string; question: string; promise: string }> {
  return {
    living: {
      title: t`Emails about what is new`,
      question: t`Stop emails about what is new?`,
      promise: t`Your pages stay just as they are, and what is new will be on your dashboard whenever you want to look.`,
    },
    memorial: {
      title: t`Emails about new memories`,
      question: t`Stop emails about new memories?`,
      promise: t`Your pages stay just as they are, and new memories will be on your dashboard whenever you want to look.`,
    },
  };
}

export function UnsubscribePage({ wanted, phase, problem }: Props): ReactNode {
  const { question, promise } = unsubscribeWording()[phase];
  return (
    <MessagePage
      key={String(wanted)}
      title={wanted ? question : t`These emails have stopped`}
      picture="/art/portrait/bird/sky.svg"
    >
      <p className="text-lg text-soft">{promise}</p>
      {problem && <Alert>{problem}</Alert>}
      <Form method="post" replace className="mt-3">
        <button
          name="intent"
          value={wanted ? 'stop' : 'resume'}
          className={wanted ? 'button' : 'button-outline'}
        >
          {wanted ? t`Stop these emails` : t({ message: 'Turn them back on', comment: 'The emails' })}
        </button>
      </Form>
    </MessagePage>
  );
}
