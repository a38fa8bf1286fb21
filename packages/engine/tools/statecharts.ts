import { globSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { StateMachine, type AnyStateMachine, type AnyStateNode, type AnyTransitionDefinition } from 'xstate';

const PACKAGE = new URL('../', import.meta.url);
export const PAGE = new URL('../../docs/statecharts.md', PACKAGE);

const INTRODUCTION = `# Statecharts

\`npm run statecharts\` writes this page from the xstate machines, and a test fails when it is stale. [Architecture](architecture.md#machines) says how they are run.

An arrow names its events, with any guard in brackets. \`always\` needs no event. Events listed inside a state are accepted there and do not leave it.`;

function nameOf({ path }: AnyStateNode): string {
  return path.join('_');
}

function labelOf({ eventType, guard }: AnyTransitionDefinition): string {
  const event = eventType || 'always';
  if (guard === undefined) return event;
  return `${event} [${typeof guard === 'string' ? guard : 'guarded'}]`;
}

function arrowsFrom(state: AnyStateNode): string[] {
  const labels = new Map<AnyStateNode, string[]>();
  for (const transition of [...[...state.transitions.values()].flat(), ...(state.always ?? [])]) {
    const target = transition.target?.[0] ?? state;
    labels.set(target, [...(labels.get(target) ?? []), labelOf(transition)]);
  }
  return [...labels].map(([target, events]) =>
    // Mermaid cannot put text inside a state that has states of its own.
    target === state && state.type === 'atomic'
      ? `${nameOf(state)} : ${events.join(', ')}`
      : `${nameOf(state)} --> ${nameOf(target)} : ${events.join(', ')}`,
  );
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function statesIn(parent: AnyStateNode): string[] {
  return [
    ...Object.values(parent.states).flatMap((state) => {
      const declaration = `state "${state.key}" as ${nameOf(state)}`;
      return state.type === 'atomic'
        ? [declaration]
        : [`${declaration} {`, ...indented(statesIn(state)), '}'];
    }),
    ...parent.initial.target.map((state) => `[*] --> ${nameOf(state)}`),
  ];
}

function descendantsOf(parent: AnyStateNode): AnyStateNode[] {
  return Object.values(parent.states).flatMap((state) => [state, ...descendantsOf(state)]);
}

export function diagramOf({ root }: AnyStateMachine): string {
  return [
    'stateDiagram-v2',
    ...indented([...statesIn(root), ...descendantsOf(root).flatMap(arrowsFrom)]),
  ].join('\n');
}

/** Every machine exported from a file whose name ends in `machine.ts`. */
export async function statechartsPage(): Promise<string> {
  const sections = [INTRODUCTION];
  const files = globSync('src/**/*machine.ts', { cwd: fileURLToPath(PACKAGE) });
  for (const file of files.map((path) => path.replaceAll('\\', '/')).sort()) {
    const exported: Record<string, unknown> = await import(new URL(file, PACKAGE).href);
    for (const machine of Object.values(exported).filter((value) => value instanceof StateMachine))
      sections.push(
        `## ${machine.id}`,
        `[${file}](../packages/engine/${file})`,
        `\`\`\`mermaid\n${diagramOf(machine)}\n\`\`\``,
      );
  }
  return `${sections.join('\n\n')}\n`;
}

if (import.meta.main) writeFileSync(PAGE, await statechartsPage());
