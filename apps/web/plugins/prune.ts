import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

type AnyFunction = ESTree.Function | ESTree.ArrowFunctionExpression;

interface Cut {
  readonly start: number;
  readonly end: number;
  readonly instead: string;
}

const THROWS = '{ throw new Error("This code is left out of the page’s build."); }';

/** What a library reaches for and we never use, by file: a `Class`, a `Class.method`, or all methods as `Class.*`. */
const UNUSED: Readonly<Record<string, readonly string[]>> = {
  // A browser only decodes, and our tree has only maps.
  '@colyseus/schema/build/index.mjs': [
    'Encoder',
    'StateView',
    'SetSchema',
    'CollectionSchema',
    'StreamSchema',
    'Schema.debugRefIds',
    'Schema.debugChanges',
  ],
  '@colyseus/sdk/build/input/RoomInput.mjs': ['RoomInput'],
  '@colyseus/sdk/build/transport/H3Transport.mjs': ['H3TransportTransport'],
  // Our own routes reserve a seat.
  '@colyseus/sdk/build/Client.mjs': [
    'ColyseusSDK.createMatchMakeRequest',
    'ColyseusSDK.selectByLatency',
    'ColyseusSDK.getLatency',
  ],
  '@colyseus/sdk/build/Auth.mjs': ['Auth.*'],
  '@colyseus/sdk/build/HTTP.mjs': ['HTTP.*'],
  // We grow only closed shapes, with round corners, and never ask which lies inside which.
  'clipper2-ts/dist/Offset.js': [
    'ClipperOffset.doBevel',
    'ClipperOffset.doSquare',
    'ClipperOffset.doMiter',
    'ClipperOffset.offsetOpenJoined',
    'ClipperOffset.offsetOpenPath',
  ],
  'clipper2-ts/dist/Engine.js': [
    'ClipperBase.buildTree',
    'ClipperBase.checkBounds',
    'ClipperBase.recursiveCheckOwners',
    'ClipperBase.checkSplitOwner',
  ],
  'pure-rand/lib/esm/generator/mersenne.js': ['MersenneTwister.jump'],
};

function isNamed(node: ESTree.Node | undefined, name: string): boolean {
  return node?.type === 'Identifier' && node.name === name;
}

/** The page never has a `Play`, without which no rule can roll, ask or change the world. */
function takesPlay({ params: [first] }: AnyFunction): boolean {
  return isNamed(first, 'play');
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
      const isMission = type?.type === 'TSTypeReference' && isNamed(type.typeName, 'Mission');
      if (!isMission || init?.type !== 'ObjectExpression') return;
      // A board arrives whole, so no browser generates a mission's.
      for (const property of init.properties)
        if (property.type === 'Property' && isNamed(property.key, 'terrain'))
          cuts.push({ start: property.start, end: property.end, instead: `terrain() ${THROWS}` });
    },
  }).visit(program);
  return cuts;
}

function cutsInLibrary(program: ESTree.Program, unused: readonly string[]): Cut[] {
  const classes = new Map<string | undefined, ESTree.Class>();
  const note = (node: ESTree.Class): void => void classes.set(node.id?.name, node);
  new Visitor({ ClassDeclaration: note, ClassExpression: note }).visit(program);
  return unused.flatMap((entry) => {
    const [name, method] = entry.split('.');
    const members = classes.get(name)?.body;
    const bodies = method
      ? members?.body.flatMap((member) =>
          member.type === 'MethodDefinition' &&
          member.kind === 'method' &&
          (method === '*' || isNamed(member.key, method))
            ? (member.value.body ?? [])
            : [],
        )
      : members && [members];
    if (!bodies?.length) throw new Error(`${entry} has moved or gone. Mend the list of what is unused.`);
    return bodies.map(({ start, end }) => ({
      start,
      end,
      instead: method ? THROWS : `{ constructor() ${THROWS} }`,
    }));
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
 * Empties code that the page never runs but tree shaking must keep, because it sits in one object or class with
 * code that it does run: a rule's effect beside its preview, an encoder beside its decoder.
 */
export function prune(): Plugin {
  return {
    name: 'prune',
    apply: 'build',
    enforce: 'pre',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? Object.values(file.modules) : [],
      );
      if (modules.some(({ code }) => code?.includes('function runProcedure')))
        this.error(
          'The page cannot run a procedure, since effects are left out of it. Use a worker, which is built whole.',
        );
    },
    transform: {
      filter: { id: [/packages\/rules\/src\//, new RegExp(`/(${Object.keys(UNUSED).join('|')})$`)] },
      handler(code, id) {
        const unused = UNUSED[id.split('node_modules/').at(-1) ?? ''];
        const { program } = parseSync(id, code, { preserveParens: true });
        return {
          code: applyCuts(code, unused ? cutsInLibrary(program, unused) : cutsInRules(program)),
          map: null,
        };
      },
    },
  };
}
