import type { ReactNode } from 'react';
import { Form } from 'react-router';

/** A small form that posts to its own screen, and leaves that where it is. A field or a button names its `intent`. */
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
    <Form method="post" replace preventScrollReset noValidate className={className}>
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
