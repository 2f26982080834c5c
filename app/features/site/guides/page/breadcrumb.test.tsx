import { parse } from 'node-html-parser';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { expect, test } from 'vitest';
import { Breadcrumb } from './breadcrumb';

const render = (path, labels = {}) =>
  parse(
    renderToStaticMarkup(
      <MemoryRouter>
        <Breadcrumb origin="https://pets.example.org" path={path} labels={labels} />
      </MemoryRouter>,
    ),
  );

test('the home page has no breadcrumb', () => {
  expect(render('/').toString()).toBe('');
});

test('a segment with no page is left out, and an unknown last one has its hyphens turned to spaces', () => {
  const trail = render('/resources/nowhere/old-dogs', { '/resources': 'Resources' });
  expect(trail.querySelectorAll('li').map((item) => item.text)).toEqual(['Home', 'Resources', 'old dogs']);
  expect(trail.querySelectorAll('a').map((link) => link.getAttribute('href'))).toEqual(['/', '/resources']);
});

test('a label cannot end the structured data early', () => {
  const label = 'Bella </script> & co';
  const { itemListElement } = JSON.parse(
    render('/bella', { '/bella': label }).querySelector('script').rawText,
  );
  expect(itemListElement[1].name).toBe(label);
});
