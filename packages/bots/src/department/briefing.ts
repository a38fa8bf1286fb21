import {
  outfittingOf,
  type BriefingState,
  type DepartmentCommand,
  type DepartmentView,
} from '@stakeout/engine/department';
import type { TableCommand, TableView } from '@stakeout/engine/table';
import { must } from '@stakeout/rules/core';
import { READY_MADE_BUILDS } from '@stakeout/rules/department';
import { workTheCase } from './campaign/index.ts';
import { purchase } from './shopping.ts';

type Command = DepartmentCommand | TableCommand;

/** A case is won at the station as much as in the street, so even a small team takes someone from the lab. */
const CASE_TEAM = ['calloway', 'sato', 'amadi', 'reyes', 'okafor', 'brandt'];

/** Everyone picks an officer. The basket is shared, so the host shops for the whole team and then starts. */
export function prepare(view: TableView, scene: DepartmentView): Command | undefined {
  const { me, control } = view.table;
  const { briefing, step } = scene;
  if (step === 'unopened' || step === 'chooseMission') {
    const short = shortHanded(view, briefing);
    if (short.length > 0) return short.includes(me) ? recruit(view, briefing) : undefined;
  }
  if (briefing.mode === 'campaign' && step !== 'outfit') return workTheCase(view, scene);
  if (!view.seats[me]?.isHost) return undefined;
  return purchase(outfittingOf(briefing, control)) ?? { type: 'start-mission' };
}

/** The book's solo team is 100 points, which is two ready-made officers. */
function shortHanded({ table: { control }, seats }: TableView, briefing: BriefingState): string[] {
  const players = Object.keys(seats).filter((seat) => seats[seat]?.role === 'player');
  const { team, absent } = outfittingOf(briefing, control);
  return players.filter(
    (seat) =>
      [...team, ...absent].filter(({ id }) => control[id] === seat).length < (players.length === 1 ? 2 : 1),
  );
}

/** The dead and the fired stay with their seats, so whoever is free can serve. After them come copies. */
function recruit({ table: { me, control } }: TableView, { mode, roster }: BriefingState): Command {
  const readyMade = mode === 'campaign' ? CASE_TEAM : Object.keys(READY_MADE_BUILDS);
  const free = [...readyMade, ...roster.map(({ id }) => id)].find((id) => !(id in control));
  if (free) return { type: 'assign', character: free, seat: me };
  const build = must(READY_MADE_BUILDS[must(readyMade[roster.length % readyMade.length])]);
  const number = roster.length + 1;
  return {
    type: 'save-officer',
    id: `officer-recruit-${number}`,
    build: { ...build, name: `Recruit ${number}` },
  };
}
