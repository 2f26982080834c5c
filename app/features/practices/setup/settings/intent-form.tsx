import type { ReactNode } from 'react';
import { Form } from 'react-router';

/** A form whose buttons name their own `intent`. `fields` say what they act on. */
export function IntentForm({
  fields,
  className,
  children,
}: {
  fields: Record<string, string>;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Form method="post" replace preventScrollReset className={className}>
      <HiddenFields fields={fields} />
      {children}
    </Form>
  );
}

export function HiddenFields({ fields }: { fields: Record<string, string> }): ReactNode {
  return Object.entries(fields).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={value} />
  ));
}
