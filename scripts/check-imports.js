import { cruise } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { fail } from './project.js';

const options = await extractOptions('./.dependency-cruiser.cjs');
const { output } = await cruise(
  ['app', 'server', 'migrations'],
  options,
  {},
  { tsConfig: extractTsConfig('tsconfig.json') },
);
if (typeof output === 'string') throw new Error('dependency-cruiser gave a report in place of its results.');

const scanned = output.modules.filter(({ source }) => /^(app|server|migrations)\/.+\.tsx?$/.test(source));
if (scanned.length === 0) fail('No TypeScript files were scanned, so the import rules were not checked.');

const problems = output.summary.violations.map(({ rule, from, to, cycle }) => {
  return `${rule.name}: ${[from, ...(cycle?.map(({ name }) => name) ?? [to])].join(' → ')}`;
});

console.log(`Checked the imports of ${scanned.length} TypeScript files.`);
if (problems.length > 0) fail(problems.join('\n'));
