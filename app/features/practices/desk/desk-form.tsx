import type { ReactNode } from 'react';
import { Form } from 'react-router';

/** A small form that posts to the screen that it is on, and leaves that where it is. */
export function DeskForm({
  fields,
  className,
  children,
}: {
  fields: { intent: string } & Record<string, string>;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Form method="post" replace preventScrollReset noValidate className={className}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </Form>
  );
}
