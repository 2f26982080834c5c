import { relative, sep } from 'node:path';
import { projectRoot } from './project.js';

/** The feature that writes each table of a memorial's content. */
const owners = new Map([
  ['memorials', 'memorials'],
  ['lives', 'memorials'],
  ['media', 'media'],
  ['files', 'media'],
  ['memories', 'tributes'],
]);

/** These hold rows that some viewers must not see, so even their owner reads them through a query builder. */
const tablesWithHiddenRows = ['memorials', 'media', 'memories'];

const queryBuilders = /^app\/features\/(memorials|media)\/queries\//;

/** Export and import, backup, and moderation with its console. They must reach the rows that no viewer sees. */
const exceptions =
  /^app\/features\/(keepsakes\/(export|import)|admin\/(backups|reported-items|health)|moderation\/takedowns)\//;

/** They name the column without querying by it. */
const takenDownDeclarations = /\/(database\/tables|fields\/memorial-row\.server)\.ts$/;

const reads = /^(selectFrom|\w+Join(Lateral)?|from|using)$/;
const writes = /^(insertInto|replaceInto|mergeInto|updateTable|deleteFrom)$/;

/**
 * Keeps code from going round the query builders, which leave out what is taken down, waiting or in another
 * collection.
 * @type {import('eslint').Rule.RuleModule}
 */
export const tableOwners = {
  meta: {
    messages: {
      read: 'Read {{table}} through a query builder in features/memorials/queries or features/media/queries.',
      write: 'Only the {{owner}} feature writes {{table}}.',
      unfiltered: 'Only the {{owner}} feature may use {{name}}.',
      takenDown: 'Leave taken_down to the query builders.',
    },
  },
  create(context) {
    const file = relative(projectRoot, context.filename).replaceAll(sep, '/');
    if (exceptions.test(file)) return {};
    const feature = /^app\/features\/([^/]+)\//.exec(file)?.[1];
    const isQueryBuilder = queryBuilders.test(file);

    /** @type {(node: import('eslint').JSSyntaxElement, table: string, isWrite: boolean) => void} */
    function checkTable(node, table, isWrite) {
      const owner = owners.get(table);
      if (!owner) return;
      const mayRead = isQueryBuilder || (feature === owner && !tablesWithHiddenRows.includes(table));
      if (isWrite ? feature !== owner : !mayRead)
        context.report({ node, messageId: isWrite ? 'write' : 'read', data: { table, owner } });
    }

    /** @type {(node: import('eslint').JSSyntaxElement, text: string) => void} */
    function checkTakenDown(node, text) {
      if (/\btaken_down\b/.test(text) && !isQueryBuilder && !takenDownDeclarations.test(file))
        context.report({ node, messageId: 'takenDown' });
    }

    return {
      CallExpression({ callee, arguments: [first] }) {
        const method = callee.type === 'MemberExpression' && context.sourceCode.getText(callee.property);
        if (!method || !first || !(reads.test(method) || writes.test(method))) return;
        // A callback is a subquery, and is checked when its own calls are visited.
        if (!/^(Literal|TemplateLiteral|ArrayExpression|ConditionalExpression)$/.test(first.type)) return;
        for (const [, table = ''] of context.sourceCode.getText(first).matchAll(/['`](\w+)( as \w+)?['`]/g))
          checkTable(first, table, writes.test(method));
      },
      TaggedTemplateExpression(node) {
        const sql = context.sourceCode.getText(node.quasi);
        for (const [, verb = '', table = ''] of sql.matchAll(
          /\b(delete\s+from|into|update|from|join)\s+"?(\w+)/gi,
        ))
          checkTable(node, table, !/^(from|join)$/i.test(verb));
      },
      ImportSpecifier(node) {
        const name = context.sourceCode.getText(node.imported);
        const owner = owners.get(/^unfiltered\w*(Media|Memories)$/.exec(name)?.[1]?.toLowerCase() ?? '');
        if (owner && feature !== owner)
          context.report({ node, messageId: 'unfiltered', data: { name, owner } });
      },
      Identifier: (node) => checkTakenDown(node, node.name),
      Literal: (node) => checkTakenDown(node, String(node.value)),
      TemplateElement: (node) => checkTakenDown(node, node.value.raw),
    };
  },
};
