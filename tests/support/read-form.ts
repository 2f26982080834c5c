import { parse } from 'node-html-parser';

/** What a browser would send from the form with this id, as a list of names and values. */
export function readForm(html: string, id: string): [string, string][] {
  return parse(html)
    .querySelectorAll(['input', 'textarea', 'select'].map((tag) => `form#${id} ${tag}[name]`).join())
    .filter(
      (control) =>
        !/^(checkbox|radio)$/.test(control.getAttribute('type')) || control.hasAttribute('checked'),
    )
    .map((control) => [control.getAttribute('name'), valueOf(control)]);
}

function valueOf(control) {
  if (control.tagName === 'TEXTAREA') return control.textContent.replace(/^\n/, '');
  if (control.tagName !== 'SELECT') return control.getAttribute('value') ?? '';
  return (control.querySelector('option[selected]') ?? control.querySelector('option')).getAttribute('value');
}
