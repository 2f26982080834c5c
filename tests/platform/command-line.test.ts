import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { applyEnvFile } from '../../server/env-file';
import { runCommand } from '../support/run-command';

function fileOf(content) {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-settings-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'site.env'), content);
  return join(folder, 'site.env');
}

function settingsIn(path, environment = {}) {
  applyEnvFile(path, environment);
  return environment;
}

test('--version and --help answer on standard output, and succeed', async () => {
  expect(await runCommand(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  const help = await runCommand(['--help']);
  expect(help).toMatchObject({ code: 0, stderr: '' });
  expect(help.stdout).toMatch(/--env-file.*serve.*Exit codes/s);
});

test.each([
  [[], 'Usage: pawlight'],
  [['serv'], 'Did you mean serve?'],
  [['serve', '--loud'], "unknown option '--loud'"],
])('the arguments %j are not understood, and exit with 2', async (args, advice) => {
  expect(await runCommand(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
});

test('a command reads the settings file, named before or after it', async () => {
  const file = fileOf('\uFEFFPORT=eighty\r\n');
  for (const args of [
    ['--env-file', file, 'serve'],
    ['serve', `--env-file=${file}`],
  ]) {
    expect(await runCommand(args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('PORT must be'),
    });
  }
});

test('a settings file that is missing is named, and nothing starts', async () => {
  const { code, stderr } = await runCommand(['--env-file', 'no-such.env', 'serve']);
  // Some versions of Node look for the file themselves, and exit with 9.
  expect([1, 9]).toContain(code);
  expect(stderr).toContain('no-such.env');
});

const text = `SITE_NAME=Tom & Zoë's <Pets>\n# One\n  # PORT=1\n   \nexport HOST = ::1 # ours\nSMTP_URL=\nSECRET='a#b'\n`;
const fromWindows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;

test.each([
  ['UTF-8', text],
  ['Notepad', fromWindows],
  ['PowerShell', Buffer.from(fromWindows, 'utf16le')],
  ['Notepad, as UTF-16 BE', Buffer.from(fromWindows, 'utf16le').swap16()],
])('a file from %s gives the same settings', (_source, content) => {
  expect(settingsIn(fileOf(content))).toEqual({
    SITE_NAME: "Tom & Zoë's <Pets>",
    HOST: '::1',
    SECRET: 'a#b',
  });
});

test.each([
  ['Latin-1', Buffer.from(text, 'latin1')],
  ['UTF-16 with no byte order mark', Buffer.from('PORT=1', 'utf16le')],
  ['UTF-16 that is cut short', Buffer.from(fromWindows, 'utf16le').subarray(0, 31)],
])('a file in %s is refused', (_encoding, content) => {
  expect(() => settingsIn(fileOf(content))).toThrow('site.env must be saved as UTF-8');
});

test('the environment wins over the file, and a relative folder is found beside the file', () => {
  const file = fileOf('PORT=1\nHOST=::1\nDATA_DIR=data');
  expect(settingsIn(file, { PORT: '2', HOST: '' })).toEqual({
    PORT: '2',
    HOST: '::1',
    DATA_DIR: join(file, '../data'),
  });
});

test.each(['hunter2', 'SECRET=hunter2#more', 'SECRET="hunter2', 'SECRET="hunter2" more'])(
  'the line %s is refused by its number, and not repeated',
  (line) => {
    const read = () => settingsIn(fileOf(`PORT=1\n${line}\nHOST=::1`));
    expect(read).toThrow('site.env, line 2: ');
    expect(read).not.toThrow('hunter2');
  },
);
