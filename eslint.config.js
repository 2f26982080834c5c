import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { tableOwners } from './scripts/eslint-table-owners.js';
import { messageRules } from './scripts/translation/eslint-messages.js';

const tests = ['tests/**/*.{ts,tsx}', '**/*.test.{ts,tsx}'];
const unusedVariables = ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }];

export default defineConfig(
  globalIgnores(['build', 'data', '.react-router', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    name: 'source',
    files: ['**/*.{ts,tsx}', '{scripts,server}/**/*.js'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': unusedVariables,
      '@typescript-eslint/only-throw-error': [
        'error',
        {
          allow: [
            { from: 'lib', name: 'Response' },
            { from: 'package', package: 'react-router', name: 'DataWithResponseInit' },
          ],
        },
      ],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
    },
  },
  {
    name: 'return types',
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    name: 'table owners',
    files: ['{app,server}/**/*.{ts,tsx}'],
    ignores: tests,
    plugins: { pawlight: { rules: { 'table-owners': tableOwners } } },
    rules: { 'pawlight/table-owners': 'error' },
  },
  messageRules,
  { name: 'hooks', files: ['app/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    name: 'tests',
    files: tests,
    extends: [typescript.configs.recommended],
    // Tests are not type-checked, so this is what catches a misspelled name in them.
    languageOptions: {
      globals: { ...globals.browser, NodeJS: 'readonly' },
      parserOptions: { lib: ['dom', 'esnext'] },
    },
    rules: { 'no-undef': 'error', '@typescript-eslint/no-unused-vars': unusedVariables },
  },
);
