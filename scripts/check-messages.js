import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { fail, projectRoot } from './project.js';
import { readPoFile } from './translation/catalogs.js';
import { translationProblems } from './translation/translation-problems.js';

const config = getConfig({ cwd: projectRoot });
const [catalog] = await getCatalogs(config);
const inSource = (await catalog?.collect()) ?? fail('The messages could not be read from the source.');

const problems = [];
for (const language of config.locales) {
  const translated = await readPoFile(language);
  for (const [id, { message = '' }] of Object.entries(inSource)) {
    const found = translationProblems(language, message, translated[id]?.translation ?? '');
    problems.push(...found.map((problem) => `${language}.po: "${message}": ${problem}`));
  }
  for (const [id, { message = id }] of Object.entries(translated))
    if (!(id in inSource)) problems.push(`${language}.po: "${message}": The source no longer has it.`);
}

if (problems.length > 0)
  fail(
    `${problems.slice(0, 100).join('\n')}\n\nProblems: ${problems.length}. Run "npm run messages", and see docs/languages.md.`,
  );
