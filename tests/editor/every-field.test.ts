import { expect, test } from 'vitest';
import { fieldDetails, fieldsWhere } from '~/features/editor/fields/field-details';
import { draftFieldNames, draftPath, lastStep } from '~/features/editor/wizard/drafts/draft';
import { blankFields, fieldNames } from '~/features/memorials/fields/fields';
import { downloadCopy, importCopy } from '../keepsakes/import-steps';
import { edit, publish, revisionOf, saveDraft } from '../support/memorials';
import { readForm } from '../support/read-form';
import { startSite } from '../support/start-site';
import { changesOfForm, everyField, everyFieldForm } from './every-field';

/** These only serve the wizard, and end with the draft. */
const draftOnly = ['suggestedUrl', 'suggestedFor', 'privacyChosenFor', 'startsWith'];
const publishedNames = fieldNames.filter((name) => !draftOnly.includes(name));

/** No edit changes the phase. */
const editableNames = publishedNames.filter((name) => name !== 'stillWithUs');

const pick = (fields, names) => Object.fromEntries(names.map((name) => [name, fields[name]]));

/** A living pet's edit form has no control for these, and its wizard has none for the second. */
const asked = ({ stillWithUs }, names, unasked = ['passingDate', 'answer.miss']) =>
  names.filter((name) => stillWithUs !== 'on' || !unasked.includes(name));

async function newOwner() {
  return (await startSite()).visitor().register();
}

/** The memorial's fields among a form's controls. A field that has no control is absent. */
function fieldsIn(form) {
  const sent = new URLSearchParams(form);
  const fields = Object.fromEntries(form.filter(([name]) => name in blankFields));
  if (!sent.has('milestoneDate')) return fields;
  const titles = sent.getAll('milestoneTitle');
  const rows = sent.getAll('milestoneDate').map((date, row) => ({ date, title: titles[row] }));
  return { ...fields, milestones: JSON.stringify(rows.filter(({ date }) => date)) };
}

async function editForm(owner, { path }) {
  return readForm((await owner.get(`${path}/edit`)).body, 'edit');
}

async function expectEditFormToShow(owner, memorial, fields, stage) {
  expect(fieldsIn(await editForm(owner, memorial)), stage).toEqual(
    pick(fields, asked(fields, publishedNames)),
  );
}

test('every field is given a value that is not its default', () => {
  const given = { ...everyField, ...changesOfForm };
  const unfilled = fieldNames.filter((name) => [undefined, blankFields[name]].includes(given[name]));
  expect(unfilled, 'Give these a value in tests/editor/every-field.ts').toEqual([]);
});

test.each([
  ['a memorial', {}],
  ['a living pet', { stillWithUs: 'on', privacyChosenFor: 'living', 'answer.miss': '' }],
])('every field of %s is carried through draft, publish, edit, export and import', async (_, phase) => {
  const fields = { ...everyField, ...phase };
  const posted = { ...everyFieldForm, ...phase };
  const owner = await newOwner();
  const memorial = await saveDraft(owner, { ...posted, step: '1' });

  // Without scripts, each step posts only what its own form holds, so each must hold the whole draft.
  for (let step = 1; step <= lastStep; step++) {
    const form = readForm((await owner.get(draftPath(memorial.id))).body, 'wizard');
    expect(form).toContainEqual(['step', String(step)]);
    const names = asked(fields, draftFieldNames, step === 3 ? ['answer.miss'] : []);
    expect(fieldsIn(form), `at step ${step}`).toEqual(pick(fields, names));
    const button = step < lastStep ? ['goTo', step + 1] : ['intent', 'publish'];
    expect((await owner.post(draftPath(memorial.id), [...form, button])).status).toBe(302);
  }
  const published = { ...blankFields, ...pick(fields, draftFieldNames) };
  await expectEditFormToShow(owner, memorial, published, 'after publishing');

  await edit(owner, memorial, posted);
  await expectEditFormToShow(owner, memorial, fields, 'after an edit');
  expect((await owner.post(`${memorial.path}/edit`, await editForm(owner, memorial))).status).toBe(302);
  await expectEditFormToShow(owner, memorial, fields, 'after saving the form untouched');
  expect((await edit(owner, memorial, {})).status).toBe(302);
  await expectEditFormToShow(owner, memorial, fields, 'after a form that lacks every field');

  const importer = await newOwner();
  const { zip, copy } = await downloadCopy(owner, memorial);
  expect(copy.settings.privacy).toBe(fields.privacy);
  const [imported] = await importCopy(importer, zip);
  expect(fieldsIn(await editForm(importer, imported)).privacy).toBe('private');
  await edit(importer, imported, { privacy: fields.privacy });
  await expectEditFormToShow(importer, imported, fields, 'after an import');
});

test('an edit from an older tab undoes none of the fields that a newer edit changed', async () => {
  const owner = await newOwner();
  const memorial = await publish(owner);
  const olderTab = Object.fromEntries(await editForm(owner, memorial));
  await edit(owner, memorial, everyFieldForm);

  expect((await owner.post(`${memorial.path}/edit`, olderTab)).status).toBe(302);
  await expectEditFormToShow(owner, memorial, everyField, 'after the older tab was saved');
});

test('an older tab that does not say what it began from is told of every field that differs', async () => {
  const owner = await newOwner();
  const memorial = await publish(owner);
  const olderTab = { ...blankFields, ...Object.fromEntries(await editForm(owner, memorial)), base: '' };
  await edit(owner, memorial, everyFieldForm);
  await expectEditFormToShow(owner, memorial, everyField, 'after the newer edit');

  const { status, text } = await owner.post(`${memorial.path}/edit`, olderTab);
  expect(status).toBe(409);
  const shown = {
    ...everyField,
    gender: 'He',
    language: 'Español',
    theme: 'Forest',
    privacy: 'Unlisted',
    guestPosts: 'Only the owners, and people with a family link, can write.',
    tribute: 'He loved the lake. And us.',
    milestones: 'July 2012: First swim',
  };
  const [, differences] = text.split('the newer version has:');
  const untold = editableNames.filter(
    (name) => !differences.includes(`${fieldDetails[name].label()} ${shown[name]}`),
  );
  expect(untold).toEqual([]);
});

test('an older tab that differs in any one field is a conflict, and not a repeated request', async () => {
  const owner = await newOwner();
  const memorial = await publish(owner);
  const revision = await revisionOf(owner, memorial);
  const send = (fields) => owner.post(`${memorial.path}/edit`, { ...everyFieldForm, revision, ...fields });
  await send({});
  expect((await send({})).status).toBe(302);

  const validChanges = {
    language: { language: 'en' },
    petName: { petName: 'Max' },
    milestones: { milestoneTitle: 'First snow' },
  };
  for (const name of editableNames)
    expect((await send(validChanges[name] ?? { [name]: blankFields[name] })).status, name).toBe(409);
});

test('no two fields share a label, which would hide one of them from a comparison', () => {
  const labels = fieldsWhere(({ label }) => label !== null).map((name) => fieldDetails[name].label());
  expect(labels).toEqual([...new Set(labels)]);
});
