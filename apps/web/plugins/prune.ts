import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

type AnyFunction = ESTree.Function | ESTree.ArrowFunctionExpression;

interface Cut {
  readonly start: number;
  readonly end: number;
  readonly instead: string;
}

const THROWS = '{ throw new Error("This code is left out of the browser’s build."); }';

/** Classes that a library reaches for and we never use, by the file that declares them. */
const UNUSED_CLASSES: Readonly<Record<string, readonly string[]>> = {
  // A browser only decodes, and our tree has only maps.
  '@colyseus/schema/build/index.mjs': [
    'Encoder',
    'StateView',
    'SetSchema',
    'CollectionSchema',
    'StreamSchema',
  ],
  '@colyseus/sdk/build/input/RoomInput.mjs': ['RoomInput'],
  '@colyseus/sdk/build/transport/H3Transport.mjs': ['H3TransportTransport'],
};

/** Only the server has a `Play`, without which no rule can roll, ask or change the world. */
function takesPlay({ params: [first] }: AnyFunction): boolean {
  return first?.type === 'Identifier' && first.name === 'play';
}

function cutsInRules(program: ESTree.Program): Cut[] {
  const cuts: Cut[] = [];
  function hollow(node: AnyFunction): void {
    if (node.body && takesPlay(node))
      cuts.push({ start: node.body.start, end: node.body.end, instead: THROWS });
  }
  new Visitor({
    FunctionDeclaration: hollow,
    FunctionExpression: hollow,
    ArrowFunctionExpression: hollow,
    VariableDeclarator({ id, init }) {
      const type = id.typeAnnotation?.typeAnnotation as ESTree.TSType | undefined;
      const name = type?.type === 'TSTypeReference' && type.typeName;
      if (!name || name.type !== 'Identifier' || name.name !== 'Mission' || init?.type !== 'ObjectExpression')
        return;
      // A board arrives whole, so no browser generates a mission's.
      for (const property of init.properties)
        if (
          property.type === 'Property' &&
          property.key.type === 'Identifier' &&
          property.key.name === 'terrain'
        )
          cuts.push({ start: property.start, end: property.end, instead: `terrain() ${THROWS}` });
    },
  }).visit(program);
  return cuts;
}

function cutsInLibrary(program: ESTree.Program, names: readonly string[]): Cut[] {
  return names.map((name) => {
    const found = program.body.find((node) => node.type === 'ClassDeclaration' && node.id?.name === name);
    if (!found) throw new Error(`The class ${name} has moved or gone. Mend UNUSED_CLASSES.`);
    return { start: found.start, end: found.end, instead: `class ${name} { constructor() ${THROWS} }` };
  });
}

/** Lines keep their numbers. A cut within another is already made. */
function applyCuts(code: string, cuts: readonly Cut[]): string {
  let [kept, from] = ['', 0];
  for (const { start, end, instead } of cuts.toSorted((a, b) => a.start - b.start)) {
    if (start < from) continue;
    kept += code.slice(from, start) + instead + code.slice(start, end).replaceAll(/[^\n]/g, '');
    from = end;
  }
  return kept + code.slice(from);
}

/**
 * Empties code that no browser runs but tree shaking must keep, because it sits in one object or class with
 * code that a browser does run: a rule's effect beside its preview, an encoder beside its decoder.
 */
export function prune(): Plugin {
  return {
    name: 'prune',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: [/packages\/rules\/src\/section9\//, /node_modules\/@colyseus\//] },
      handler(code, id) {
        const unused = UNUSED_CLASSES[id.split('node_modules/').at(-1) ?? ''];
        if (!unused && id.includes('node_modules/@colyseus/')) return undefined;
        const { program } = parseSync(id, code, { preserveParens: true });
        return {
          code: applyCuts(code, unused ? cutsInLibrary(program, unused) : cutsInRules(program)),
          map: null,
        };
      },
    },
  };
}
