import { department } from '@stakeout/engine/department';

export function withDoc(name, read, game: any = department) {
  return (state, viewer) => {
    const scene = game.view(state, viewer);
    return { ...scene, docs: { ...scene.docs, [name]: read(state) } };
  };
}

export function afterApply(change, game: any = department) {
  return (...args) => {
    const outcome = game.apply(...args);
    return outcome.ok ? { ...outcome, ...change(outcome) } : outcome;
  };
}

// Each of these has a leak planted in it, which the secrecy tests have to catch.

export const showsGmScene = {
  ...department,
  view: (state, viewer) => department.view(state, { ...viewer, role: 'gm' }),
};

export const countsFabricants = {
  ...department,
  view: withDoc(
    'fabricants',
    ({ board }) => Object.values(board?.secrets.humanity ?? {}).filter((kind) => kind === 'fabricant').length,
  ),
};

export const countsGmEvents = {
  ...department,
  apply: afterApply(({ state, events }) => ({
    state: { ...state, revision: (state.revision ?? 0) + events.length },
  })),
  view: withDoc('revision', ({ revision }) => revision ?? 0),
};

export const tellsEveryone = {
  ...department,
  apply: afterApply(({ events }) => ({
    events: events.map(({ event }) => ({ audience: 'everyone', event })),
  })),
};

export const explainsTooMuch = {
  ...department,
  apply(...args: Parameters<typeof department.apply>) {
    const outcome = department.apply(...args);
    return outcome.ok
      ? outcome
      : { ...outcome, reason: `Not with ${JSON.stringify(args[0].board?.secrets)}` };
  },
};
