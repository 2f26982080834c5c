import { expect, test } from 'vitest';
import { fieldNames } from '~/features/memorials/fields/fields';
import { publish, rowsOf, wizardForm } from '../support/memorials';
import { startSite } from '../support/start-site';

const rows = (count) => Array.from({ length: count }, (_, at) => ({ date: '2012', title: `Day${at + 1}x` }));
const asFields = (milestones) =>
  milestones.flatMap(({ date, title }) => [
    ['milestoneTitle', title],
    ['milestoneDate', date],
  ]);
const boxesIn = (body) => body.match(/name="milestoneTitle"/g)?.length ?? 0;
const titlesIn = (body) => new Set(body.replace(/<script.*?<\/script>/gs, '').match(/Day\d+x/g)).size;
const elementsIn = (body) => body.match(/<\w/g)?.length ?? 0;

async function setUp() {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, path: (await publish(owner)).path };
}

test('20,000 milestones are refused with a small page, which keeps more of them than anyone could type', async () => {
  const { site, owner, path } = await setUp();
  const many = rows(20_000);
  const inBase = [['base', JSON.stringify({ milestones: JSON.stringify(many.slice(0, 10_000)) })]];
  for (const [form, fields] of [
    ['edit', asFields(many)],
    ['edit/milestones', asFields(many)],
    ['edit', inBase],
  ]) {
    const { status, body } = await owner.post(`${path}/${form}`, [...fields, ['story', 'We went to look.']]);
    expect([status, boxesIn(body)]).toEqual([422, 201]);
    expect(titlesIn(body)).toBeGreaterThan(1000);
    expect(body).toContain('A timeline can have up to 100 milestones.');
    expect(body.includes('We went to look.')).toBe(form === 'edit');
    expect(body.length).toBeLessThan(400_000);
  }
  expect(await rowsOf(site, 'lives')).toMatchObject([{ milestones: '[]' }]);
});

test('someone who goes over keeps a box for each milestone, and is offered more only up to 200', async () => {
  const { owner, path } = await setUp();
  for (const [typed, boxes] of [
    [101, 102],
    [200, 200],
    [1000, 201],
  ]) {
    const { status, body } = await owner.post(`${path}/edit`, asFields(rows(typed)));
    expect([status, boxesIn(body), titlesIn(body)]).toEqual([422, boxes, typed]);
  }
});

test('fields that the form does not have are not sent back', async () => {
  const { owner, path } = await setUp();
  const { status, body } = await owner.post(`${path}/edit`, { petName: '', base: '{"madeUp":"x"}' });
  expect([status, body.includes('madeUp')]).toEqual([422, false]);
});

test('no flood of rows, repeats or lines adds elements to the wizard, a draft or an edit', async () => {
  const { site, owner, path } = await setUp();
  const floods = [
    asFields(rows(5000)),
    fieldNames.flatMap((name) => Array(500).fill([name, 'x'])),
    fieldNames.map((name) => [name, 'x\n\n'.repeat(2000)]),
  ];
  for (const flood of floods) {
    const pages = [
      await site.visitor().post(`${path}/edit`, flood),
      await owner.post(`${path}/edit`, [...flood, ['petName', '']]),
    ];
    const wizard = wizardForm({ intent: 'publish', petName: '' });
    pages.push(await owner.post('/create', [...flood, ...Object.entries(wizard)]));
    for (const step of '12345') {
      const draft = wizardForm({ step });
      await owner.post('/create/draft', [...flood, ...Object.entries(draft)]);
      pages.push(await owner.get(`/create?draft=${draft.draft}`));
    }
    // The first is signed out, and is sent to sign in unless there are words to keep.
    expect(pages.slice(1).map(({ status }) => status)).toEqual([422, 422, 200, 200, 200, 200, 200]);
    for (const { body } of pages) expect(elementsIn(body)).toBeLessThan(4000);
  }
});
