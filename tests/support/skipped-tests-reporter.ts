import { relative } from 'node:path';
import { hasFfmpeg } from './has-ffmpeg';

const { MEDIA_CORPUS, TEST_DATABASE_URL, TEST_S3_ENDPOINT, WEBKIT_DRIVER_PATH, GECKODRIVER_PATH } =
  process.env;
const needs = {
  MEDIA_CORPUS,
  TEST_DATABASE_URL,
  TEST_S3_ENDPOINT,
  WEBKIT_DRIVER_PATH,
  GECKODRIVER_PATH,
  ffmpeg: hasFfmpeg,
};

/** Names the files that skipped tests, and what the machine lacks, so that no suite is skipped unnoticed. */
export default class SkippedTestsReporter {
  onTestRunEnd(modules) {
    const files = modules
      .filter(({ children }) => [...children.allSuites(), ...children.allTests()].some(isSkipped))
      .map(({ moduleId }) => `  ${relative('.', moduleId)}`);
    const missing = Object.keys(needs).filter((name) => !needs[name]);
    const lack = missing.length > 0 ? `This run has no ${missing.join(', ')}. ` : '';
    if (files.length > 0) console.log([`${lack}Tests were skipped in:`, ...files.sort()].join('\n'));
  }
}

function isSkipped({ options }) {
  return options.mode === 'skip';
}
