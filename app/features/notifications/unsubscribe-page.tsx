import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { Alert } from '~/ui/alert';
import { MessagePage } from '~/ui/message-page';

export function UnsubscribePage({ wanted, problem }: { wanted: boolean; problem?: string }): ReactNode {
  return (
    <MessagePage
      key={String(wanted)}
      title={wanted ? 'Stop emails about new memories?' : 'These emails have stopped'}
      picture="/art/portrait/bird/sky.svg"
    >
      <p className="text-lg text-soft">
        Your memorials stay just as they are, and new memories will be on your dashboard whenever you want to
        look.
      </p>
      {problem && <Alert>{problem}</Alert>}
      <Form method="post" replace className="mt-3">
        <button
          name="intent"
          value={wanted ? 'stop' : 'resume'}
          className={wanted ? 'button' : 'button-outline'}
        >
          {wanted ? 'Stop these emails' : 'Turn them back on'}
        </button>
      </Form>
    </MessagePage>
  );
}
