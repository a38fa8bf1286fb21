import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { describe, expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const filesLike = (...patterns) => globSync(patterns, { cwd: ROOT }).map(normalize);
const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const allOf = (pattern, text) => [...text.matchAll(pattern)].map((match) => match[1]);

const PAGES = filesLike('*.md', 'docs/**/*.md');
const prose = (page) => read(page).replaceAll(/^```.*?^```/gms, '');

function linksOn(page) {
  return allOf(/\]\((?!https?:)([^)]+)\)/g, prose(page)).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

function anchorsOn(page) {
  return allOf(/^#+ (.*)/gm, prose(page)).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

it('links only to files and headings that exist', () => {
  const broken = PAGES.flatMap(linksOn).filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOn(file).includes(anchor)),
  );
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

it('leads from the README to every page', () => {
  const reached = new Set(['README.md']);
  for (const page of reached)
    for (const { file } of linksOn(page)) if (PAGES.includes(file)) reached.add(file);
  expect(PAGES.filter((page) => !reached.has(page))).toEqual([]);
});

describe.each([
  { docs: 'department', game: 'department', ruling: /\b([RH]-\d+)\b/g },
  { docs: 'section-9', game: 'section9', ruling: /\b([RH]\d+)\b/g },
])('$docs', ({ docs, game, ruling }) => {
  /** A name stands for a file, or for those in a folder. */
  function testFiles(name) {
    const stem = name.replace(/\/$|\.test\.ts$/, '').replace(/^rules\//, 'packages/rules/test/');
    const path = /^(apps|packages)\//.test(stem) ? stem : `packages/engine/test/${game}/${stem}`;
    return filesLike(`${path}.test.ts`, `${path}/*.test.ts`);
  }

  it('names test files that carry each rule’s id', () => {
    const rows = [...read(`docs/${docs}/rules.md`).matchAll(/^\| ([DS]-\S+) .*\| (.*) \|$/gm)];
    expect(rows.length).toBeGreaterThan(100);
    const untested = rows.flatMap(([, id, tests]) => {
      const names = allOf(/`(.+?)`/g, tests);
      const carriesId = (name) => testFiles(name).some((file) => new RegExp(`${id}\\b`).test(read(file)));
      return names.length > 0 && names.every(carriesId) ? [] : [`${id}: ${tests.trim()}`];
    });
    expect(untested).toEqual([]);
  });

  it('lists every ruling that the code cites', () => {
    const listed = allOf(ruling, allOf(/^\|(.*?)\|/gm, read(`docs/${docs}/rulings.md`)).join());
    const cited = filesLike(`packages/*/src/${game}/**/*.ts`).flatMap((file) => allOf(ruling, read(file)));
    expect(cited).not.toEqual([]);
    expect([...new Set(cited)].filter((id) => !listed.includes(id))).toEqual([]);
  });
});
