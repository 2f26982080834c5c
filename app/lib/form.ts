export const maxFormBytes = 1024 * 1024;

/** A form's text field, or '' when it is missing or is a file. */
export function textOf(form: FormData | URLSearchParams, name: string): string {
  const value = form.get(name);
  return typeof value === 'string' ? value : '';
}

/** A body that is not a form reads as an empty one, so that validation names what is missing. */
export async function readForm(request: Request): Promise<FormData> {
  try {
    return await request.formData();
  } catch {
    return new FormData();
  }
}

export function isMultipart(request: Request): boolean {
  return /^multipart\/form-data;/i.test(request.headers.get('content-type') ?? '');
}

/** The entries of `fields` that differ from `saved`. */
export function changesFrom<Fields extends object>(saved: Fields, fields: Partial<Fields>): Partial<Fields> {
  const changed = Object.entries(fields).filter(
    ([name, value]) => name in saved && value !== saved[name as keyof Fields],
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}
